import { settleTree, type RectTransform, type Work } from "../index.js";
import type { Edit } from "./causes.js";
import { rootOf } from "./path-finder.js";
import { Tally, type Counter } from "./tally.js";

const COUNTERS: Readonly<Partial<Record<Work, Counter>>> = {
  measure: "measured",
  arrange: "arranged",
  resize: "resized",
  callback: "callbacks",
  signal: "signals",
};

/** Listens to the engine, keeping what the edits cost apart from what was already pending. */
export class Recorder {
  tally: Tally = new Tally();
  writes: number = 0;
  readonly edits: Map<RectTransform, Edit> = new Map();
  /** Nodes that are new, or whose trees had nothing pending when they were first edited. */
  private readonly opened: Set<RectTransform> = new Set();
  private arranging: RectTransform | null = null;
  private muted: boolean = false;
  /** Moved on by whatever time is not to be counted. */
  private start: number = performance.now();

  record(work: Work, node: RectTransform, detail: string | undefined): void {
    if (this.muted) return;
    if (work === "write") return this.write(node, detail!);
    if (work === "place") return this.tally.add(this.arranging ?? node, "placed");
    if (work === "create") {
      this.dropEarlierReads();
      this.opened.add(node);
      return;
    }
    if (work === "arrange") this.arranging = node;
    this.tally.add(node, COUNTERS[work]!);
  }

  /** Does the work that trees with no subscriber have put off. Returns the time taken in all, in milliseconds. */
  finish(): number {
    let time = performance.now() - this.start;
    const timed = (work: () => void): void => {
      const before = this.tally.total.work;
      const start = performance.now();
      work();
      // Finding that there is nothing to do is not the edits' cost.
      if (this.tally.total.work > before) time += performance.now() - start;
    };
    const roots = new Set(Array.from(this.opened, rootOf));
    for (const node of this.edits.keys()) timed(() => node.worldMatrix.peek());
    for (const root of roots) timed(() => settleTree(root));
    return time;
  }

  private write(node: RectTransform, field: string): void {
    this.dropEarlierReads();
    if (!this.opened.has(node)) this.open(node);
    this.writes++;
    if (field === "name") return;
    const edit: Edit = { node, field };
    this.edits.set(node, edit);
    const left = field === "parent" ? node.parent.peek() : null;
    if (left !== null) this.edits.set(left, edit);
  }

  /** Work that a read set off before the first edit can only have been pending. */
  private dropEarlierReads(): void {
    if (this.opened.size > 0 || this.tally.total.work === 0) return;
    this.tally = new Tally();
    this.start = performance.now();
  }

  /** Just before a tree's first edit, does its pending work off the record. */
  private open(node: RectTransform): void {
    const start = performance.now();
    let above: RectTransform | null = node;
    for (; above !== null && !this.opened.has(above); above = above.parent.peek()) this.opened.add(above);
    this.muted = true;
    try {
      if (above === null) settleTree(rootOf(node));
    } catch {
      // This edit may be the one that removes a failing callback. If it is not, `finish` throws.
    }
    this.muted = false;
    this.start += performance.now() - start;
  }
}
