import { ListEdit } from "./list-edit.js";
import type { ListSettings } from "./list-settings.js";
import { Lengths, Sequence } from "./sequence.js";

/**
 * Where a list's items lie, as numbers alone. A line is the items that lie side by side: one for each lane, or a header
 * by itself. It goes by the index of its first item. Distances run from the content's start along the list's axis.
 */
export class Lines<T> {
  items: Sequence<T> = new Sequence();
  lanes: number = 1;
  private readonly settings: ListSettings<T>;
  private lastEdit: ListEdit<T> | null = null;
  /** Each item's known or estimated length, with the spacing after it. */
  private given: Lengths = new Lengths();
  /** 1 for a header, and 0 for any other item. */
  private headers: Lengths = new Lengths();
  /** At the first item of each line, what the line takes up, with the spacing after it. 0 at the others. */
  private spans: Lengths = new Lengths();

  constructor(settings: ListSettings<T>) {
    this.settings = settings;
  }

  get count(): number {
    return this.items.count;
  }

  /** The content's length. */
  get extent(): number {
    const { padding, spacing } = this.settings;
    return padding.start + Math.max(this.spans.total - spacing, 0) + padding.end;
  }

  /** In constant time. */
  copy(): Lines<T> {
    return Object.assign(new Lines(this.settings), this);
  }

  keyAt(index: number): unknown {
    return this.settings.key(this.items.at(index));
  }

  /** Follows an item through edits. The function gives its index, or -1 once it has gone. */
  track(index: number): () => number {
    let edit = this.lastEdit!;
    return () => {
      while (edit.next !== null && index >= 0) index = (edit = edit.next).destinationOf(index);
      return index;
    };
  }

  /** The last header at or before an index, or -1. */
  headerOf(index: number): number {
    return this.headers.seek(index, -1);
  }

  /** The header of the section that an offset lies in, or -1. */
  headerAt(offset: number): number {
    return this.headers.total === 0 ? -1 : this.headerOf(this.lineAt(offset));
  }

  /** The first header after an index, or -1. */
  headerAfter(index: number): number {
    return this.headers.seek(index + 1, 1);
  }

  lineOf(index: number): number {
    if (this.lanes === 1) return index;
    const header = this.headerOf(index);
    return header === index ? index : index - ((index - header - 1) % this.lanes);
  }

  /** The index after a line's last item. */
  endOf(line: number): number {
    if (this.lanes === 1) return line + 1;
    const header = this.headerAfter(line - 1);
    return header === line ? line + 1 : Math.min(line + this.lanes, header < 0 ? this.count : header);
  }

  /** The line that covers an offset, or else the nearest. At the start it is the first, even if that has collapsed. */
  lineAt(offset: number): number {
    const { start } = this.settings.padding;
    return offset <= start ? 0 : this.lineOf(this.spans.indexAt(offset - start));
  }

  /** The line of the first item from an index on, going by `step`, that is not known to be 0 long. Or -1. */
  seek(from: number, step: 1 | -1): number {
    const index = this.given.seek(from, step);
    return index < 0 ? -1 : this.lineOf(index);
  }

  /** The line at an offset, and the two on each side. */
  linesAround(offset: number): number[] {
    const lines = this.count === 0 ? [] : [this.lineAt(offset)];
    for (let more = lines.length * 2; more > 0; more--) {
      const [before, after] = [this.seek(lines[0] - 1, -1), this.seek(this.endOf(lines.at(-1)!), 1)];
      if (before >= 0) lines.unshift(before);
      if (after >= 0) lines.push(after);
    }
    return lines;
  }

  /** The items of the lines that lie in a view. */
  rangeIn(offset: number, view: number): { start: number; end: number } {
    if (this.count === 0) return { start: 0, end: 0 };
    const start = this.lineAt(offset);
    const last = this.lineAt(offset + view);
    return { start, end: this.startOf(last) < offset + view ? this.endOf(last) : Math.max(last, start) };
  }

  startOf(line: number): number {
    return this.settings.padding.start + this.spans.startOf(line);
  }

  spanOf(line: number): number {
    return line < this.count ? this.spans.at(line) : 0;
  }

  /** Without the spacing. */
  lengthOf(line: number): number {
    return Math.max(this.spanOf(line) - this.settings.spacing, 0);
  }

  /** How much of the viewport's start is hidden by an item's header, when that is stuck. */
  coverOver(index: number): number {
    const header = this.headerOf(index);
    return header < 0 || header === index ? 0 : this.lengthOf(header);
  }

  givenSpanOf(index: number): number {
    return this.given.at(index);
  }

  /** Returns whether that is a change. */
  setSpan(line: number, span: number): boolean {
    if (span === this.spans.at(line)) return false;
    this.spans = this.spans.with(line, span);
    return true;
  }

  setLanes(lanes: number): void {
    if (lanes === this.lanes) return;
    this.lanes = lanes;
    if (lanes === 1) this.spans = this.given;
    else this.regroup(0, this.count);
  }

  /** Every callback runs before anything changes. Outside a grid, items whose keys return keep their measured lengths. */
  replace(start: number, end: number, items: readonly T[]): ListEdit<T> {
    const { key, length, sticky, measured } = this.settings;
    const edit = new ListEdit(this.items, start, end, items, key);
    const { origins } = edit;
    const lengths = typeof length === "number" ? null : Array.from(items, (item) => length(item));
    const marks = sticky && Array.from(items, (item) => (sticky(item) ? 1 : 0));
    const withGiven = (old: Lengths): Lengths =>
      lengths ? old.replace(start, end, lengths) : old.repeat(start, end, length as number, items.length);

    this.items = this.items.replace(start, end, items);
    this.given = withGiven(this.given);
    if (marks) this.headers = this.headers.replace(start, end, marks);
    if (measured && origins.length > 0) {
      const old = this.spans.slice(start, end);
      const kept = Array.from(origins, (from) => (from < 0 ? (length as number) : old[from]));
      this.spans = this.spans.replace(start, end, kept);
    } else this.spans = withGiven(this.spans);

    if (this.lanes > 1 && this.count > 0) this.regroupAfter(edit);
    if (this.lastEdit !== null) this.lastEdit.next = edit;
    return (this.lastEdit = edit);
  }

  /** The cells that follow an edit change lanes, up to the next header, unless whole lines have come or gone. */
  private regroupAfter({ start, end, after }: ListEdit<T>): void {
    const shifted = this.settings.sticky !== undefined || (after - end) % this.lanes !== 0;
    const last = shifted ? this.headerAfter(after - 1) : this.endOf(this.lineOf(Math.min(after, this.count - 1)));
    this.regroup(this.lineOf(Math.max(start - 1, 0)), last < 0 ? this.count : last);
  }

  /** Gives each line from `from` up to `to` the longest of its items' given lengths. */
  private regroup(from: number, to: number): void {
    const spans = this.given.slice(from, to);
    const headers = this.headers.slice(from, to);
    for (let at = 1, line = 0; at < spans.length; at++) {
      if (at - line === this.lanes || headers[at] || headers[line]) line = at;
      else {
        spans[line] = Math.max(spans[line], spans[at]);
        spans[at] = 0;
      }
    }
    this.spans = this.spans.replace(from, to, spans);
  }
}
