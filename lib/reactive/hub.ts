import { computed, effect, signal, untracked, type ReadonlySignal, type Signal } from "@preact/signals-core";

/** Something that reads the application's signals on a tree's behalf. */
export interface Subscription {
  hub: Hub<Subscription> | null;
  /** Its place in the hub. */
  index: number;
  /** Whether it has seen a change that has not been applied. */
  stale: boolean;
  /** Whether it is a user's effect, which may read layout and edit the tree. */
  readonly isEffect: boolean;
  /** Reads the signals and reports a change to the hub. Its own value never changes. */
  readonly cell: ReadonlySignal<void>;
}

interface Bucket {
  readonly contents: Signal<number>;
  readonly cell: ReadonlySignal<void>;
}

const BUCKET_SIZE = 16;
const BRANCHES = 8;

/**
 * All of one tree's subscriptions, under a shallow tree of computeds.
 *
 * Inside a batch no effect has run yet, but a computed can be polled: reading the top one visits only the branches
 * that were notified, and costs one check when none was. There is a hub per tree, not one for all, so that a dropped
 * tree is collected along with its signals.
 */
export class Hub<T extends Subscription> {
  readonly members: T[] = [];
  /** Those that reported a change. One may be listed twice, or have been dealt with since. */
  reported: T[] = [];
  private reportedEffects: T[] = [];
  /** Whether any has reported, unless the scheduler has given up on changes that cause each other for ever. */
  ready: boolean = false;
  effects: number = 0;
  /** Laid out as a heap: bucket `i` holds a run of members and the buckets from `BRANCHES * i + 1` on. */
  private readonly buckets: Bucket[] = [];
  private readonly alarm: Signal<number> = signal(0);
  private writes: number = 0;
  private stop: (() => void) | null = null;

  get started(): boolean {
    return this.stop !== null;
  }

  /** Subscribes. From now on `onChange` runs, as an effect does, after a member has reported. */
  start(onChange: () => void): void {
    if (this.started || this.members.length === 0) return;
    while (this.buckets.length * BUCKET_SIZE < this.members.length) this.addBucket();
    // The first run polls, which can lead back here through a user's computed.
    const starting = (this.stop = (): void => {});
    this.stop = effect(() => {
      void this.buckets[0].cell.value;
      void this.alarm.value;
      if (this.stop !== starting) untracked(onChange);
    });
  }

  /** Lets members notice what has been written since they last looked. Returns whether there is anything to apply. */
  poll(): boolean {
    try {
      untracked(this.readTop);
    } catch {
      // Members catch their own errors, so this is signals-core refusing a read from inside the poll itself.
      return false;
    }
    return this.ready;
  }

  private readonly readTop: () => void = () => this.buckets[0].cell.value;

  report(member: T): void {
    (member.isEffect ? this.reportedEffects : this.reported).push(member);
    if (!this.ready) this.alarm.value = ++this.writes;
    this.ready = true;
  }

  take(withEffects: boolean): T[] {
    const taken = this.reported;
    if (withEffects && this.reportedEffects.length > 0)
      for (const each of this.reportedEffects.splice(0)) taken.push(each);
    this.reported = [];
    this.ready = this.reportedEffects.length > 0;
    return taken;
  }

  add(member: T): void {
    member.hub = this;
    if (member.isEffect) this.effects++;
    member.index = this.members.push(member) - 1;
    if (this.started) this.refill(member.index);
    if (member.stale) this.report(member);
  }

  remove(member: T): void {
    const last = this.members.pop()!;
    if (last !== member) this.members[(last.index = member.index)] = last;
    member.hub = null;
    if (member.isEffect) this.effects--;
    if (this.members.length === 0) return void this.clear();
    if (!this.started) return;
    this.refill(member.index);
    this.refill(this.members.length);
  }

  /** Unsubscribes, and hands back all the members. */
  clear(): T[] {
    this.stop?.();
    this.stop = null;
    this.buckets.length = this.effects = 0;
    this.take(true);
    return this.members.splice(0);
  }

  /** Has the bucket that holds a place look at its members again. */
  private refill(place: number): void {
    let index = Math.floor(place / BUCKET_SIZE);
    if (index === this.buckets.length) {
      this.addBucket();
      index = Math.floor((index - 1) / BRANCHES);
    }
    this.buckets[index].contents.value = ++this.writes;
  }

  private addBucket(): void {
    const { members, buckets } = this;
    const index = buckets.length;
    const contents = signal(0);
    const cell = computed(() => {
      void contents.value;
      readCells(members, index * BUCKET_SIZE, BUCKET_SIZE);
      readCells(buckets, index * BRANCHES + 1, BRANCHES);
    });
    buckets.push({ contents, cell });
  }
}

function readCells(items: readonly { readonly cell: ReadonlySignal<void> }[], from: number, count: number): void {
  for (let i = from; i < from + count && i < items.length; i++) void items[i].cell.value;
}
