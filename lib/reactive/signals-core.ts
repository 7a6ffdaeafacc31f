import { Computed, computed, Effect, Signal, signal, untracked } from "@preact/signals-core";
import { LayoutError } from "../values/layout-error.js";

// All that we use of signals-core beyond its public API, as @preact/signals does for its own effects. Its build gives
// these members one-letter names, which stand here and nowhere else. A subclass must have no one-letter field.

const enum Bit {
  Running = 1,
  Notified = 2,
  Outdated = 4,
  Failed = 16,
}

/** A signal, computed or effect. */
interface Cell {
  v: unknown; // value
  i: number; // version
  f: number; // flags
  n: Link | undefined; // link to whoever is reading it now
  s: Link | undefined; // first source
  t: Link | undefined; // first subscriber
  h(): boolean; // refresh
  c(): void; // run, of an effect
  N(): void; // notify
  S(link: Link): void; // subscribe
  U(link: Link): void; // unsubscribe
}

export interface Link {
  S: Cell; // source
  t: Cell; // target
  i: number; // the source's version, as the target last saw it
  p?: Link; // the target's previous source
  n?: Link; // the target's next source
  x?: Link; // the source's next subscriber
}

const cell = (value: object): Cell => value as Cell;
const base: Cell = /* @__PURE__ */ cell(Computed.prototype);
const noop = (): void => {};

/** A computed that is worked out by other means than a function of signals. */
export abstract class PulledComputed<T> extends Computed<T> {
  declare private v: Cell["v"];
  declare private i: Cell["i"];
  declare private f: Cell["f"];
  declare private n: Cell["n"];
  declare private t: Cell["t"];

  constructor() {
    super(noop as () => T);
    if (!verified) verify();
  }

  /** Called whenever someone asks whether it has changed. It must not throw. */
  protected abstract refresh(): void;
  /** An effect only needs to hear of a change. Any other subscriber answers from a cache until it is notified. */
  protected abstract subscribed(first: boolean, caches: boolean): void;
  protected abstract abandoned(): void;

  protected get version(): number {
    return this.i;
  }

  protected get hasSubscribers(): boolean {
    return this.t !== undefined;
  }

  protected get isReadByComputed(): boolean {
    return this.n?.t instanceof Computed;
  }

  /** Sets what readers get, or with `failed` what is thrown at them. They compare only its `version`. */
  protected hold(value: unknown, version: number, failed: boolean): void {
    this.v = value;
    this.i = version;
    this.f = failed ? this.f | Bit.Failed : this.f & ~Bit.Failed;
  }

  /** The links of the plain effects that last saw a version. */
  protected effectsAt(version: number): Link[] {
    const links: Link[] = [];
    for (let link = cell(this).t; link !== undefined; link = link.x) {
      if (link.i === version && !caches(link)) links.push(link);
    }
    return links;
  }

  /** Has its subscribers ask whether it has changed. Call inside a batch. */
  notify(): void {
    cell(this).N();
  }

  /** Has a signal's notifications passed on, in place of any other's. */
  relay(source: Signal | null): void {
    const self = cell(this);
    if (self.s !== undefined && this.hasSubscribers) self.s.S.U(self.s);
    self.s = source === null ? undefined : { S: cell(source), t: self, i: 0 };
    if (self.s !== undefined && this.hasSubscribers) self.s.S.S(self.s);
  }

  /** Brings it up to date, as a subscriber's check would. */
  protected pull(): void {
    this.refresh();
    this.f &= ~Bit.Notified;
  }

  protected h(): boolean {
    this.pull();
    return true;
  }

  protected S(link: Link): void {
    const first = !this.hasSubscribers;
    base.S.call(this, link);
    this.subscribed(first, caches(link));
  }

  protected U(link: Link): void {
    const had = this.hasSubscribers;
    base.U.call(this, link);
    if (had && !this.hasSubscribers) this.abandoned();
  }
}

/** An effect that runs when it is told to. A notification only says that it may be out of date. */
export abstract class HeldEffect extends Effect {
  private task: () => unknown = noop;

  constructor() {
    super(runTask);
    if (!verified) verify();
  }

  protected abstract notified(): void;

  /** Runs its last cleanup and then `task`, which may return the next. From now on it follows what `task` read. */
  track(task: () => unknown): void {
    this.task = task;
    try {
      cell(this).c();
    } finally {
      this.task = noop;
    }
  }

  /** Runs `task`, which leaves no cleanup, and returns its result. From now on it follows what that read. */
  follow<T>(task: () => T): T {
    const finish = (this as object as { S(): () => void }).S();
    try {
      return task();
    } finally {
      finish();
    }
  }

  protected N(): void {
    this.notified();
  }
}

function runTask(this: unknown): void {
  return (this as HeldEffect)["task"]() as void;
}

function caches(link: Link): boolean {
  return link.t instanceof Computed || link.t instanceof HeldEffect;
}

/** Has the subscribers that last saw one version take it that they saw another. */
export function moveLinks(links: readonly Link[] = [], from: number, to: number): void {
  for (const link of links) if (link.i === from) link.i = to;
}

export function hasSources(reader: object): boolean {
  return cell(reader).s !== undefined;
}

/** What an effect or a computed read when it last ran. */
export function sourcesOf(reader: object): Signal[] {
  const sources: object[] = [];
  for (let link = cell(reader).s; link !== undefined; link = link.n) sources.push(link.S);
  return sources as Signal[];
}

/** Whether any of those has changed since. They are brought up to date in order, as far as the first that has. */
export function sourcesChanged(reader: object): boolean {
  let link = cell(reader).s;
  while (link !== undefined && link.i === link.S.i && link.S.h() && link.i === link.S.i) link = link.n;
  return link !== undefined;
}

/** Has a reader take its sources as they are now, without running. */
export function acceptSources(reader: object): void {
  for (let link = cell(reader).s; link !== undefined; link = link.n) if (link.S.h()) link.i = link.S.i;
}

/** Whether a reader depends on a computed that is running, which refuses to be read. */
export function isBlocked(reader: object, seen?: Set<Cell>): boolean {
  for (let link = cell(reader).s; link !== undefined; link = link.n) {
    const source = link.S;
    if (source.f & Bit.Running) return true;
    if (!(source.f & Bit.Outdated) || source.s === undefined || seen?.has(source)) continue;
    if (isBlocked(source, (seen ??= new Set()).add(source))) return true;
  }
  return false;
}

/** What a running computed throws when it is read. It has no class or code. */
export function isRefusal(error: unknown): boolean {
  return error instanceof Error && error.message === "Cycle detected";
}

/** A computed that met a refusal never subscribed to its cause, and would keep the error for good. This has it run again. */
export function forgetRefusals(reader: object): void {
  for (let link = cell(reader).s; link !== undefined; link = link.n) {
    const source = link.S;
    if (!(source.f & Bit.Failed) || !isRefusal(source.v)) continue;
    source.v = undefined;
    forgetRefusals(source);
    if (source instanceof PulledComputed) continue;
    const changed: Link = { S: cell(signal(0)), t: source, i: -2, n: source.s };
    if (source.s !== undefined) source.s.p = changed;
    source.s = changed;
    source.f |= Bit.Outdated;
    expireCaches();
  }
}

let anything: Signal<number> | undefined;
let writes = 0;

/** A computed skips its sources if no signal at all has been written since it last asked them. This writes one. */
export function expireCaches(): void {
  (anything ??= signal(0)).value = ++writes;
}

let verified = false;

/** Throws unless the installed version behaves as this file takes it to. */
function verify(): void {
  let heard = 0;
  let works = false;
  const source = signal(1);
  const reader: object = untracked(() => new Effect(() => void double.value));
  const double = computed(() => ((works = isBlocked(reader)), source.value * 2));
  try {
    cell(reader).N = () => heard++;
    cell(reader).c();
    source.value = 2;
    const held = (): boolean => cell(double).v === 4 && cell(source).t?.t === cell(double);
    verified = heard === 1 && sourcesChanged(reader) && works && held() && typeof base.U === "function";
  } catch {
    // Reported below.
  }
  if (verified) return;
  throw new LayoutError("unsupported-signals", "This version of @preact/signals-core is not supported. Install 1.15.");
}
