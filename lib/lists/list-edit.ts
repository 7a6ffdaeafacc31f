import type { Sequence } from "./sequence.js";

/** One replacement of a range of items: where each old item has gone, and which of them still follow one another. */
export class ListEdit<T = unknown> {
  readonly start: number;
  readonly end: number;
  /** For each new item, the old one with its key, from `start`, or -1. Empty if either side has none. */
  readonly origins: Int32Array;
  /** The index after the new items. */
  readonly after: number;
  /** The list's next edit, once there is one. */
  next: ListEdit<T> | null = null;
  private readonly count: number;
  private readonly destinations: Int32Array;

  /** `items` take the place of those of `old` from `start` to `end`. Keys that repeat are paired in order. */
  constructor(old: Sequence<T>, start: number, end: number, items: readonly T[], key: (item: T) => unknown) {
    this.start = start;
    this.end = end;
    this.after = start + items.length;
    this.count = old.count;
    const keysOf = (some: readonly T[]): unknown[] => some.map((item) => key(item));
    const [oldKeys, keys] = end > start && items.length > 0 ? [old.slice(start, end), items].map(keysOf) : [[], []];
    this.origins = new Int32Array(keys.length).fill(-1);
    this.destinations = new Int32Array(oldKeys.length).fill(-1);
    const firsts = new Map<unknown, number>();
    const repeats = new Int32Array(oldKeys.length);
    for (let from = oldKeys.length - 1; from >= 0; from--) {
      repeats[from] = firsts.get(oldKeys[from]) ?? -1;
      firsts.set(oldKeys[from], from);
    }
    for (let to = 0; to < keys.length; to++) {
      const from = firsts.get(keys[to]) ?? -1;
      if (from < 0) continue;
      firsts.set(keys[to], repeats[from]);
      this.origins[to] = from;
      this.destinations[from] = to;
    }
  }

  /** The new index of an old item, or -1 if it has gone. */
  destinationOf(index: number): number {
    if (index < this.start) return index;
    if (index >= this.end) return index + this.after - this.end;
    const to = this.destinations[index - this.start] ?? -1;
    return to < 0 ? -1 : this.start + to;
  }

  /**
   * Of the old indices from `start` to `end`, the one to hold still: the first of those that stay together, if they are
   * at least half of those that stay at all. A row that has left both its neighbours is never chosen. Or else -1.
   */
  anchorAmong(start: number, end: number): number {
    const staying: number[] = [];
    for (let index = start; index < end; index++) if (this.destinationOf(index) >= 0) staying.push(index);
    const { runOf, sizes } = this.runs();
    const votes = sizes.map(() => 0);
    for (const index of staying) votes[runOf(index)]++;
    let [anchor, best] = [-1, -1];
    for (const index of staying) {
      const run = runOf(index);
      if (votes[run] * 2 < staying.length || (sizes[run] === 1 && sizes.length > 1)) continue;
      if (best < 0 || (votes[run] - votes[best] || sizes[run] - sizes[best]) > 0) [anchor, best] = [index, run];
    }
    return anchor;
  }

  /** Parts the items that stay into runs, within which nothing has come between them but new items. */
  private runs(): { runOf(index: number): number; sizes: number[] } {
    const { start, end, origins, destinations } = this;
    let kept = 0;
    const ranks = origins.map((from) => (from < 0 ? -1 : kept++));
    const sizes = [start];
    let last = -1;
    const join = (rank: number, count: number): number => {
      if (rank !== last + 1) sizes.push(0);
      last = rank;
      sizes[sizes.length - 1] += count;
      return sizes.length - 1;
    };
    const runs = destinations.map((to) => (to < 0 ? -1 : join(ranks[to], 1)));
    const tail = join(kept, this.count - end);
    return { runOf: (index) => (index < start ? 0 : index < end ? runs[index - start] : tail), sizes };
  }
}
