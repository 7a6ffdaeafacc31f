import type { RectTransform } from "../index.js";
import type { WorkCounts } from "./report.js";

export type Counter = Exclude<keyof WorkCounts, "work">;
type Counts = Record<keyof WorkCounts, number>;

function noCounts(): Counts {
  return { measured: 0, arranged: 0, placed: 0, resized: 0, callbacks: 0, signals: 0, work: 0 };
}

/** Work, in total and by node. */
export class Tally {
  readonly total: Counts = noCounts();
  readonly byNode: Map<RectTransform, Counts> = new Map();

  add(node: RectTransform, counter: Counter): void {
    let counts = this.byNode.get(node);
    if (counts === undefined) this.byNode.set(node, (counts = noCounts()));
    counts[counter]++;
    counts.work++;
    this.total[counter]++;
    this.total.work++;
  }

  /** Of nodes with equal work, the one that was worked on first comes first. */
  costliest(count: number): [RectTransform, WorkCounts][] {
    return count === 0 ? [] : [...this.byNode].sort(([, a], [, b]) => b.work - a.work).slice(0, count);
  }
}
