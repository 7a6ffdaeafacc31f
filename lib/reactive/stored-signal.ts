import { computed, Signal, untracked, type ReadonlySignal } from "@preact/signals-core";
import type { Outlet } from "../engine/contracts.js";
import { inheritConstructor, setBaseValue } from "./subclassing.js";
import { findOutlet } from "./derived-signal.js";

/** A node or a component: whatever keeps a list of the signals made for it. */
export interface Owner {
  outlets: Outlet | null;
}

/** A value that needs no layout, and so behaves as any plain signal does. */
export interface Storage<O, T> {
  /** Takes in writes to the signals that the owner follows. Returns whether a layout effect may undo a write. */
  refresh(owner: O): boolean;
  read(owner: O): T;
  write(owner: O, value: T): void;
}

class StoredSignal<O extends Owner, T> extends Signal<T> implements Outlet {
  static {
    inheritConstructor(this);
  }

  readonly kind: Storage<O, T>;
  readonly sibling: Outlet | null;
  private readonly owner: O;
  /** The value, once read. Lists are dropped here when they change, so that a run of edits builds none. */
  private cached: T | undefined = undefined;
  /** Stands between it and its readers, to keep from them a write that is undone before they ask. */
  private steady: ReadonlySignal<unknown> | null = null;

  constructor(owner: O, kind: Storage<O, T>) {
    super(kind.read(owner));
    this.kind = kind;
    this.owner = owner;
    this.sibling = owner.outlets;
    owner.outlets = this;
  }

  override get value(): T {
    return this.kind.refresh(this.owner) ? this.steadily() : this.latest();
  }

  override set value(value: T) {
    this.kind.write(this.owner, value);
  }

  private latest(): T {
    const value = super.value;
    return typeof value === "symbol" ? (this.cached ??= this.kind.read(this.owner)) : value;
  }

  private steadily(): T {
    this.steady ??= computed(() => {
      this.kind.refresh(this.owner);
      const value = this.latest();
      // A computed holds its value until it is next read, and must not keep a former parent or child alive.
      return Object(value) === value ? Symbol() : value;
    });
    void this.steady.value;
    return untracked(() => this.latest());
  }

  update(lazily: boolean): void {
    this.cached = undefined;
    setBaseValue.call(this, lazily ? Symbol() : this.kind.read(this.owner));
  }

  /** It is updated as it is written, and has nothing to wait for. */
  publish(): void {}
}

/** An owner's signal for a stored value, made on first use. */
export function stored<O extends Owner, T>(owner: O, kind: Storage<O, T>): Signal<T> {
  return (findOutlet(owner.outlets, kind) as StoredSignal<O, T> | null) ?? new StoredSignal(owner, kind);
}

/** Tells that signal, if there is one, of a change. */
export function updateStored<O extends Owner, T>(owner: O, kind: Storage<O, T>, lazily: boolean = false): void {
  (findOutlet(owner.outlets, kind) as StoredSignal<O, T> | null)?.update(lazily);
}
