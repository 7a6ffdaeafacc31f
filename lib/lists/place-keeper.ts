import { SLACK, TOLERANCE } from "../scrolling/scroll-geometry.js";
import { limit } from "../values/geometry.js";
import { anchorAt, END, offsetAt, type Anchor } from "./anchor.js";
import type { Lines } from "./lines.js";
import type { ListEdit } from "./list-edit.js";
import type { ListView, Sight } from "./list-view.js";
import type { RowWindow } from "./row-window.js";
import { measuresLate } from "./row-sizing.js";

/** An edit that the anchor has yet to follow. */
interface Step<T> {
  readonly edit: ListEdit<T>;
  readonly before: Lines<T>;
  /** Whether the caller said where the items go, where `setItems` leaves that to be worked out. */
  readonly explicit: boolean;
}

/**
 * Decides which row is held still. An edit only leaves a note here and reads no layout, since that would run the
 * callbacks of rows that are going. Any scrolling came before the notes: a scroll brings the list up to date first.
 */
export class PlaceKeeper<T> {
  anchor: Anchor;
  private readonly lines: Lines<T>;
  private readonly window: RowWindow<T>;
  private readonly steps: Step<T>[] = [];
  /** As the last update left them. */
  private seen: Omit<Sight, "extent" | "shown"> = { offset: 0, view: 0, breadth: NaN, mirrored: false };
  private everScrolled: boolean = false;
  /** Whether the ScrollRect has put the viewport back in range since the last update. */
  private putBack: boolean = false;

  constructor(lines: Lines<T>, window: RowWindow<T>) {
    this.lines = lines;
    this.window = window;
    this.anchor = anchorAt(lines, 0, 0);
  }

  /** Where the last update left the viewport. */
  get offset(): number {
    return this.seen.offset;
  }

  note(step: Step<T>): void {
    this.steps.push(step);
  }

  /** Follows what has happened since the last update. Returns whether that includes scrolling. */
  catchUp({ offset, view, extent, breadth, mirrored }: Sight, scroll: ListView): boolean {
    const { sticks, pinned } = scroll;
    const { seen } = this;
    const steps = this.steps.splice(0);
    const end = Math.max(extent - view, 0);
    // Being put back in range is no scrolling, and nor is being turned round.
    const turned = mirrored !== seen.mirrored && !Number.isNaN(seen.breadth);
    const scrolled =
      !turned && [seen.offset, limit(seen.offset, 0, end)].every((old) => Math.abs(offset - old) > TOLERANCE);
    this.putBack = !turned && !scrolled && Math.abs(offset - seen.offset) > TOLERANCE;
    this.everScrolled ||= scrolled || (steps.length > 0 && scroll.moving);
    const first = steps[0]?.before;
    if (scrolled)
      this.anchor = first ? anchorAt(first, first.lineAt(offset), offset) : this.anchorOnFilled(offset, view);
    steps.forEach((step, at) => this.follow(step, steps[at + 1]?.before ?? this.lines, sticks));

    // Scrolling to the end means the true end, wherever measuring shows that to be.
    const arrived = scrolled && steps.length === 0 && offset > seen.offset && end > 0;
    if ((pinned || arrived) && Math.abs(offset - end) <= SLACK) this.anchor = END;
    else if (breadth !== seen.breadth && this.anchor !== END) this.anchor = { ...this.anchor, reflows: true };
    return scrolled;
  }

  /** The line to measure outwards from: the anchor's, unless a margin has left that far behind. */
  originFor(offset: number, view: number): number {
    const { lines, anchor } = this;
    if (anchor === END) return lines.count;
    const line = lines.lineOf(anchor.index);
    const distance = Math.abs(lines.startOf(line) - offset);
    return line < lines.count && distance <= 3 * view + lines.spanOf(line) ? line : lines.lineAt(offset);
  }

  /**
   * How far an update that ends at `offset` has moved the reader's place. A ScrollRect that has put the viewport in range
   * goes back by itself as far as there is room, so that part is left to it.
   */
  shiftOf(sight: Sight, offset: number): number {
    const { lines, anchor, seen } = this;
    return this.putBack && anchor !== END ? offsetAt(lines, anchor) - seen.offset : offset - sight.offset;
  }

  /** Ends an update. Unless lengths are still to come, the first row in view is held from here on. */
  rest(sight: Sight, offset: number, provisional: boolean): void {
    const { lines, anchor } = this;
    this.seen = { ...sight, offset };
    if (provisional || this.awaitsReflow()) return;
    const line = lines.lineAt(offset);
    // The same item, so that a grid whose lanes change and change back is where it was.
    const same = anchor !== END && lines.lineOf(anchor.index) === line;
    this.anchor = anchorAt(lines, same ? anchor.index : line, offset, true);
  }

  private awaitsReflow(): boolean {
    const { index, length, reflows } = this.anchor;
    const node = this.window.rows.get(index)?.row.node;
    return reflows && !!node && length === this.lines.lengthOf(this.lines.lineOf(index)) && measuresLate(node);
  }

  /** After a scroll, on the first row in view that knows its length, or else on one near by: the others may yet change. */
  private anchorOnFilled(offset: number, view: number): Anchor {
    const { lines } = this;
    const first = lines.lineAt(offset);
    // A header or a focused row that lies before the last view may have rows after it that are not measured yet.
    const from = Math.max(first, lines.lineAt(this.seen.offset));
    let index = Infinity;
    if (offset > 0) for (const [at, { filled }] of this.window.rows) if (filled && at >= from && at < index) index = at;
    const near = index < Infinity && lines.startOf(index) < Math.min(this.seen.offset + view, offset + 2 * view);
    const inView = index < Infinity && lines.startOf(index) < offset + view;
    return near || inView ? anchorAt(lines, index, offset, true) : anchorAt(lines, first, offset);
  }

  private follow({ edit, before, explicit }: Step<T>, after: Lines<T>, sticks: boolean): void {
    const { view } = this.seen;
    const offset = Math.min(offsetAt(before, this.anchor), Math.max(before.extent - view, 0));
    const { start, end } = before.rangeIn(offset, Math.max(view, TOLERANCE));
    // At its start a list shows what comes first, as a browser does, unless the reader has come there for older rows.
    const holds = offset > TOLERANCE || sticks || (explicit && this.everScrolled);
    const index = holds ? edit.anchorAmong(start, end) : -1;
    if (index >= 0) {
      const inset = offset - before.startOf(before.lineOf(index));
      const length = index === this.anchor.index ? this.anchor.length : 0;
      this.anchor = { index: edit.destinationOf(index), inset, length, reflows: length > 0 && this.anchor.reflows };
    } else {
      // The offset stays, unless the rows in view have gone and those after them now lie before it.
      const next = edit.end < before.count && start < edit.end ? after.startOf(after.lineOf(edit.after)) : Infinity;
      const kept = before.count === 0 ? 0 : Math.min(offset, next);
      this.anchor = anchorAt(after, after.lineAt(kept), kept);
    }
  }
}
