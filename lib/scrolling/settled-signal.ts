import { computed, Signal, type ReadonlySignal } from "@preact/signals-core";
import { inheritConstructor } from "../reactive/subclassing.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { LayoutError } from "../values/layout-error.js";

/** Brings a node's tree and its layout effects up to date. */
export function settle(node: RectTransform): void {
  try {
    node.rect.peek();
  } catch {
    // Throws again, and now the reader will hear when the tree recovers.
    void node.rect.value;
  }
}

/**
 * A computed over layout that is right even inside a batch, where a plain one would answer from its cache: `settle`
 * runs before every read.
 */
export class SettledSignal<T> extends Signal<T> {
  private readonly settle: () => void;
  private readonly derived: ReadonlySignal<T>;
  private readonly write: ((value: T) => void) | undefined;

  constructor(settle: () => void, read: () => T, write?: (value: T) => void) {
    super();
    // Here and not in a static block, which would keep the class in every bundle.
    inheritConstructor(SettledSignal);
    this.settle = settle;
    this.derived = stableComputed(read);
    this.write = write;
  }

  override get value(): T {
    this.settle();
    return this.derived.value;
  }

  override set value(value: T) {
    if (this.write === undefined)
      throw new LayoutError("read-only", "This signal is worked out from others, and cannot be written.");
    this.write(value);
  }
}

/** A computed whose plain object keeps its identity while its fields are unchanged. */
export function stableComputed<T>(read: () => T): ReadonlySignal<T> {
  let old: T;
  return computed(() => {
    const next = read();
    if (!isPlain(next) || !isPlain(old) || Object.keys(next).some((key) => next[key] !== (old as typeof next)[key])) {
      old = next;
    }
    return old;
  });
}

function isPlain(value: unknown): value is Record<string, unknown> {
  return (value as object | undefined)?.constructor === Object;
}
