import { untracked } from "@preact/signals-core";
import { countWatchers, epoch, watch } from "../engine/announcements.js";
import type { Outlet } from "../engine/contracts.js";
import { LayoutNode } from "../engine/node.js";
import { observer } from "../engine/observer.js";
import { Trail } from "../engine/trails.js";
import { LayoutError } from "../values/layout-error.js";
import { refusal, type Describable } from "../values/options.js";
import { Affects, doubt, doubted, doubtStored, leaveWay, type Trusted } from "./doubts.js";
import { bell, isIdle, scheduler } from "./scheduler.js";
import { Need, settle, type Demand } from "./settle.js";
import { expireCaches, moveLinks, PulledComputed } from "./signals-core.js";

/** A node, or a component's state, which may be on one. */
export type Owner = LayoutNode | (Describable & { readonly host: LayoutNode | null; outlets: Outlet | null });

/** How a value follows from its owner, once what it needs is settled. */
export interface Derivation<T, O = LayoutNode> extends Demand {
  /** Whether it comes from other signals too, so that no epoch vouches for it. */
  readonly volatile?: boolean;
  /** Returns `old` itself when that is still right. */
  read(owner: O, old: T | undefined): T;
  write?(owner: O, value: T): void;
}

const TRAILS: Partial<Record<Need, Trail>> = {
  [Need.Stored]: Trail.Stored,
  [Need.Inherited]: Trail.Inherited,
  [Need.Width]: Trail.Width,
  [Need.World]: Trail.World,
};

const NEVER = -1;
let versions = 0;
/** The kind of output whose `value` is being asked for, as opposed to one that a computed is checking. */
let asked: object | null = null;

/** Whether anything has been read since computeds' caches last expired. Building a tree spares them that. */
export const outputs: { read: boolean } = { read: false };

/**
 * A field, an option or a result: a computed whose dependencies are the layout engine. Whoever asks whether it has
 * changed settles the layout first. An effect on it is notified when it has changed, and a computed when it may have.
 */
export class Output<T> extends PulledComputed<T> implements Outlet, Trusted {
  readonly kind: Derivation<T, Owner>;
  sibling: Outlet | null;
  isTrusted: boolean = false;
  private readonly owner: Owner;
  private current: T | undefined = undefined;
  private readAt: number = NEVER;
  private failed: boolean = false;
  /** What the application last saw. If inputs pass through other values and come back, so does the version. */
  private shown: T | undefined = undefined;
  private shownVersion: number = 0;
  /** Whether a subscriber answers from a cache, and where on a trail this output is for its sake. */
  private cached: boolean = false;
  private trail: Set<object> | null = null;

  constructor(owner: Owner, kind: Derivation<T, Owner>) {
    super();
    // Preact's bindings let a signal pass for a virtual node, whose `constructor` is undefined.
    if (versions === 0)
      for (const type of [Output, PulledComputed]) Reflect.deleteProperty(type.prototype, "constructor");
    this.owner = owner;
    this.kind = kind;
    this.sibling = owner.outlets;
    owner.outlets = this;
  }

  override get value(): T {
    asked = this.kind;
    return super.value;
  }

  override set value(value: T) {
    const { kind, owner } = this;
    if (kind.write !== undefined) kind.write(owner, value);
    else throw refusal(owner, "read-only", kind.name, `${kind.name} is worked out from others, and cannot be written.`);
  }

  get node(): LayoutNode | null {
    return this.owner instanceof LayoutNode ? this.owner : this.owner.host;
  }

  get looksInside(): boolean {
    return this.kind.need >= Need.MeasureX;
  }

  /** Whether the engine announces its changes. Effects on any other must be told "maybe", as computeds are. */
  private get isAnnounced(): boolean {
    return this.kind.need >= Need.Inputs && this.kind.need <= Need.World && !this.kind.volatile;
  }

  protected refresh(): void {
    const direct = asked === this.kind;
    asked = null;
    outputs.read = true;
    if (this.readAt !== epoch || this.kind.volatile || !isIdle()) this.update(!direct || this.isReadByComputed);
    if (scheduler.passing.size > 0 && scheduler.running.length === 0) this.endPassing();
    if (!this.failed && (scheduler.running.length === 0 || !this.hasSubscribers)) {
      this.shown = this.current;
      this.shownVersion = this.version;
    }
    if (!this.isTrusted && this.hasSubscribers) this.trust();
  }

  private update(mayBeInComputed: boolean): void {
    const { node, kind } = this;
    try {
      const isFinal = node === null || settle(node, kind, mayBeInComputed);
      const isKnown = kind.need === Need.Stored && this.readAt !== NEVER && !kind.volatile && !this.failed;
      const next = isKnown ? (this.current as T) : this.read(this.current);
      this.readAt = isFinal ? epoch : NEVER;
      if (!isFinal) scheduler.provisional.push(this as Output<unknown>);
      if (next !== this.current || this.failed || this.version === 0) this.change(next);
    } catch (error) {
      this.readAt = epoch;
      this.hold(error, this.failed ? this.version : ++versions, true);
      if (!this.failed) this.notify();
      this.failed = true;
    }
  }

  private read(old: T | undefined): T {
    try {
      return this.kind.volatile ? readUntracked(this.kind, this.owner, old) : this.kind.read(this.owner, old);
    } catch (error) {
      const nameless = error instanceof LayoutError && error.code === "overflow" && error.path === undefined;
      throw nameless ? refusal(this.owner, error.code, this.kind.name, error.message) : error;
    }
  }

  private change(next: T): void {
    const { shown, shownVersion, version } = this;
    const isBack = shownVersion !== version && shown !== undefined && this.read(shown) === shown;
    this.current = isBack ? shown : next;
    this.failed = false;
    this.hold(this.current, isBack ? shownVersion : ++versions, false);
    if (version === 0 || !this.hasSubscribers) return;
    if (this.isAnnounced) observer?.("signal", this.node!, this.kind.name);
    this.tell();
    const { passing, running } = scheduler;
    if (running.length > 0 && !passing.has(this)) passing.set(this, this.effectsAt(shownVersion));
    if (passing.size > 0) moveLinks(passing.get(this), version, this.version);
    if (running.length > 0) bell.ring();
  }

  /**
   * An effect that finds a new version runs without asking for a refresh, which might bring the old one back. So effects
   * are carried along through the versions that only inputs see, and are put back here to compare with the last.
   */
  private endPassing(): void {
    moveLinks(scheduler.passing.get(this), this.version, this.shownVersion);
    scheduler.passing.delete(this);
  }

  /** A computed that is notified while it runs must not think that nothing has been written since it began. */
  private tell(): void {
    this.notify();
    if (this.cached) expireCaches();
  }

  private trust(): void {
    const { node } = this;
    const { need } = this.kind;
    // The engine announces the rest, or their formulas relay the news.
    const isUnheard = need === Need.Inherited || need >= Need.MeasureX;
    if (node === null || !(this.cached || this.failed || isUnheard)) return;
    const trail = leaveWay(node, TRAILS[need] ?? Trail.Layout);
    if (trail !== this.trail) {
      this.distrust();
      this.trail = trail.add(this);
    }
    this.isTrusted = true;
  }

  distrust(): void {
    this.isTrusted = false;
    this.trail?.delete(this);
    this.trail = null;
  }

  doubt(): void {
    this.isTrusted = false;
    doubted.push(this);
  }

  doubtMoved(turned: boolean): void {
    const { need, fields, name } = this.kind;
    const moves = fields === undefined || name === "anchoredPosition" || (turned && name === "rotation");
    if (this.isTrusted && moves && (need === Need.Place || need === Need.Inputs)) this.doubt();
  }

  confirm(): boolean {
    const { need } = this.kind;
    if (need > Need.Inherited || this.readAt === NEVER || this.failed) return false;
    if (need === Need.Inherited && this.read(this.current) !== this.current) return false;
    if (!this.isTrusted && this.hasSubscribers) this.trust();
    return true;
  }

  /** A layout effect that may write it is waiting. */
  doubtWritten(): void {
    if (this.isTrusted) this.doubt();
    const { node, kind } = this;
    if (node === null) return;
    if (this.isAnnounced || kind.name === "active") doubt(node, this.isAnnounced ? Affects.Layout : Affects.Everything);
    if (kind.name !== "children") return;
    doubt(node, Affects.Layout);
    // Rows may go, or be given other items.
    doubtStored(node, true);
    for (let child = node.first; child !== null; child = child.next) doubt(child, Affects.Membership);
  }

  /** Call when a stored value has been written. */
  changed(): void {
    this.readAt = NEVER;
    // A component that has left its node is not kept by it.
    if (this.trail !== null) this.distrust();
    if (this.hasSubscribers) return this.doubt();
    // It may never be read again, and must not keep a former parent, child or component alive.
    if (typeof this.current !== "object" || this.kind.write !== undefined) return;
    this.current = this.shown = undefined;
    this.hold(undefined, this.version, false);
  }

  publish(): void {
    if (this.hasSubscribers) this.pull();
  }

  protected subscribed(first: boolean, caches: boolean): void {
    if (first && this.isAnnounced) watch(this.node!, this.kind.need === Need.World);
    this.cached ||= caches;
    if (!this.isTrusted) this.trust();
  }

  protected abandoned(): void {
    if (this.isAnnounced) countWatchers(this.node!, -1, this.kind.need === Need.World);
    this.cached = false;
    this.distrust();
  }
}

function readUntracked<T>(kind: Derivation<T, Owner>, owner: Owner, old: T | undefined): T {
  return untracked(() => kind.read(owner, old));
}

export function findOutput<T, O extends Owner>(owner: O, kind: Derivation<T, O>): Output<T> | null {
  let outlet = owner.outlets;
  while (outlet !== null && (outlet as Output<T>).kind !== kind) outlet = outlet.sibling;
  return outlet as Output<T> | null;
}

/** An owner's output of a kind, made on first use. */
export function outputOf<T, O extends Owner>(owner: O, kind: Derivation<T, O>): Output<T> {
  return findOutput(owner, kind) ?? new Output(owner, kind as Derivation<T, Owner>);
}
