import { computed, Signal, type ReadonlySignal, type SignalOptions } from "@preact/signals-core";
import type { Outlet } from "../engine/contracts.js";
import { countWatchers } from "../engine/hierarchy.js";
import type { LayoutNode } from "../engine/node.js";
import { observer } from "../engine/observer.js";
import { rebuild, rebuildsInProgress } from "../engine/rebuilder.js";
import { Flag } from "../engine/slots.js";
import { treeOf, type Tree } from "../engine/tree.js";
import { worldEpoch } from "../engine/world.js";
import { refusal } from "../values/options.js";
import { inheritConstructor, setBaseValue } from "./subclassing.js";
import { rehearsing, seesPassingValues, settle } from "./scheduler.js";
import { sessionOf } from "./session.js";

/** How far up the tree a value's inputs lie. */
export const enum Reach {
  /** The node's own numbers. */
  Own,
  /** Its parent's pivot too. */
  Parent,
  /** Every ancestor. */
  World,
}

/** How a value follows from a laid-out node. */
export interface Derivation<T> {
  readonly name: string;
  readonly reach: Reach;
  /** Returns `old` itself when that is still right. */
  read(node: LayoutNode, old: T | undefined): T;
  write?(node: LayoutNode, value: T): void;
}

export function readOnly(node: LayoutNode, name: string): Error {
  return refusal(node, "read-only", name, `${name} is worked out from other fields, and cannot be written.`);
}

let versions = 0;

const NEVER = -1;

const HOOKS: SignalOptions<unknown> = {
  watched() {
    (this as DerivedSignal<unknown>).setWatched(true);
  },
  unwatched() {
    (this as DerivedSignal<unknown>).setWatched(false);
  },
};

/**
 * A computed whose dependency graph is the layout engine: lazy, cached, and silent while its value is unchanged.
 * The base signal holds only a version, by which subscribers are told.
 */
class DerivedSignal<T> extends Signal<T> implements Outlet {
  static {
    inheritConstructor(this);
  }

  readonly kind: Derivation<T>;
  readonly sibling: Outlet | null;
  private readonly node: LayoutNode;
  private current: T | undefined = undefined;
  /** When `current` was worked out: the node's version or, if other nodes bear on it, the world's epoch. */
  private readAt: number = NEVER;
  private steady: ReadonlySignal<T> | null = null;
  /** "Published" is watched and known to be current, as the publisher keeps it from then on. */
  private status: "idle" | "watched" | "published" = "idle";

  constructor(node: LayoutNode, kind: Derivation<T>) {
    super(undefined, HOOKS as SignalOptions<T>);
    this.kind = kind;
    this.node = node;
    this.sibling = node.outlets;
    node.outlets = this;
  }

  override get value(): T {
    if (rehearsing && rebuildsInProgress === 0) {
      rebuild(treeOf(this.node));
      return this.kind.read(this.node, undefined);
    }
    const tree = this.settled();
    return seesPassingValues(tree) ? (this.steady ??= this.makeSteady()).value : this.latest(tree);
  }

  override set value(value: T) {
    if (this.kind.write === undefined) throw readOnly(this.node, this.kind.name);
    this.kind.write(this.node, value);
  }

  private settled(): Tree {
    try {
      return settle(this.node);
    } catch (error) {
      // The reader must hear when the tree recovers, even if to the same numbers.
      this.forget();
      this.depend(treeOf(this.node));
      throw error;
    }
  }

  private latest(tree: Tree): T {
    if (tree.root!.flags & Flag.Queued && !tree.rebuilding) return this.unpublished(tree);
    if (this.status !== "published" || this.current === undefined) {
      // In the middle of a rebuild, numbers change after the news of it.
      const now = tree.rebuilding ? NEVER : this.kind.reach === Reach.Own ? this.node.version : worldEpoch;
      if (now === NEVER || now !== this.readAt || this.current === undefined) {
        this.current = this.kind.read(this.node, this.current);
      }
      this.readAt = now;
    }
    this.depend(tree);
    return this.current;
  }

  /** Reads a tree that was left unfinished. If this is not what subscribers know, all must hear when it is whole. */
  private unpublished(tree: Tree): T {
    const value = this.kind.read(this.node, this.current);
    if (value !== this.current) this.forget();
    this.depend(tree);
    return value;
  }

  private forget(): void {
    this.current = undefined;
    this.node.touch(Flag.Withheld);
  }

  /** A notification cannot be taken back, but a computed passes one on only if its value differs when it is asked. */
  private makeSteady(): ReadonlySignal<T> {
    let last: T | undefined;
    return computed(() => {
      const value = this.latest(this.settled());
      return (this.current = last = last !== undefined && this.kind.read(this.node, last) === last ? last : value);
    });
  }

  private depend(tree: Tree): void {
    void super.value;
    if (this.status === "idle") sessionOf(tree).dependOnEdits();
    else this.status = "published";
  }

  publish(): void {
    if (this.status === "idle") return;
    const next = this.kind.read(this.node, this.current);
    if (next === this.current) return;
    this.current = next;
    observer?.("signal", this.node, this.kind.name);
    setBaseValue.call(this, ++versions);
  }

  setWatched(watched: boolean): void {
    const { node, kind } = this;
    this.status = watched ? "watched" : "idle";
    countWatchers(node, watched ? 1 : -1, kind.reach === Reach.World);
    if (kind.reach === Reach.Parent) {
      node.flags |= Flag.PositionWatched;
      if (node.parent !== null) node.parent.flags |= Flag.ChildPositionWatched;
    }
    // A computed with no subscriber may have read it meanwhile. Nothing will be published now, so it must read again.
    if (!watched) setBaseValue.call(this, ++versions);
  }
}

export function findOutlet(first: Outlet | null, kind: unknown): Outlet | null {
  while (first !== null && first.kind !== kind) first = first.sibling;
  return first;
}

/** A node's signal for a derivation, made on first use. */
export function derived<T>(node: LayoutNode, kind: Derivation<T>): Signal<T> {
  return (findOutlet(node.outlets, kind) as DerivedSignal<T> | null) ?? new DerivedSignal(node, kind);
}
