import { startAll, type IndexRange, type ListRow, type Stop, type VirtualList } from "../index.js";
import { nodeOf } from "./claim-element.js";

export type List = VirtualList<unknown>;
export type Row = ListRow<unknown>;

/** One reason to keep a list's rows mounted. Each `set` takes the place of the last. */
export class RowHold {
  private stop: Stop | undefined;

  set(list: List, ...ranges: (() => IndexRange | null)[]): void {
    const stop = startAll(...ranges.map((range) => () => list.keepMounted(range)));
    this.release();
    this.stop = stop;
  }

  release(): void {
    const { stop } = this;
    this.stop = undefined;
    stop?.();
  }
}

/** A row, and so many before and after it. */
export function around(row: Row, before: number = 0, after: number = 0): () => IndexRange {
  return () => ({ start: Math.max(row.index.value - before, 0), end: row.index.value + after + 1 });
}

/** The rows that have elements in a view, in the document's order. */
export function rowElements(list: List, view: Element): [Element, Row][] {
  const rows = new Map(list.rows.peek().map((row) => [row.node, row]));
  const within = (parent: Element): [Element, Row][] =>
    [...parent.children].flatMap((child) => {
      const row = rows.get(nodeOf(child)!);
      return row ? [[child, row]] : within(child);
    });
  return within(view);
}
