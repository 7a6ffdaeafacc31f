import { DrawOrder } from "../appearance/draw-order.js";
import { TOLERANCE } from "../scrolling/scroll-geometry.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { limit } from "../values/geometry.js";
import type { Lines } from "./lines.js";
import type { ListEdit } from "./list-edit.js";
import type { ListSettings } from "./list-settings.js";
import { MountedRow, type Lanes } from "./mounted-row.js";
import { createRow, showRows, type Row } from "./row.js";

/** Indices from `start` up to `end`, which is left out. */
export interface IndexRange {
  readonly start: number;
  readonly end: number;
}

/** A list whose rows all measure 0 would otherwise make a node for each. */
const MOST_LINES = 10_000;

/**
 * The rows that have nodes. An update calls `begin`, then `measure`, `keep` and `cover`, and then `show`. One that
 * follows nothing but scrolling asks only the rows that it makes, and places only those that have moved.
 */
export class RowWindow<T> {
  /** By index. */
  readonly rows: Map<number, MountedRow<T>> = new Map();
  /** In the order of their indices. The same array until that changes. */
  shown: readonly Row<T>[] = [];
  /** The header that is held away from its own place. */
  stuck: Row<T> | null = null;
  private readonly content: RectTransform;
  private readonly settings: ListSettings<T>;
  private readonly lines: Lines<T>;
  /** Asks for an update, when a row has been edited. */
  private readonly edited: () => void;
  /** The same rows. `show` sorts them. */
  private ordered: MountedRow<T>[] = [];
  /** Has the stuck header drawn over the rows, while it keeps its place in the order of reading. */
  private onTop: DrawOrder | undefined;
  /** Whether the next update must start a round, in which every row is asked again. */
  private stale: boolean = true;
  private round: number = 0;
  /** The first line whose length has changed since `show`. */
  private changedFrom: number = 0;
  private lanes: Lanes = { count: 1, breadth: NaN, mirrored: false };
  /** For a header. */
  private fullLane: Lanes = this.lanes;
  /** The lines that this update keeps wherever they are. */
  private kept: Set<number> | null = null;
  /** What rows in view have lost by collapsing, since none was last waiting. */
  private collapsed: number = 0;

  constructor(content: RectTransform, lines: Lines<T>, settings: ListSettings<T>, edited: () => void) {
    this.edited = edited;
    this.content = content;
    this.lines = lines;
    this.settings = settings;
  }

  /** Whether a row that has a node has yet to learn its length. */
  get waiting(): boolean {
    const { ordered, round } = this;
    for (let at = 0; at < ordered.length; at++) if (!ordered[at].filled && ordered[at].round === round) return true;
    return false;
  }

  /** Disposes of the rows whose items have gone, before anything can run their callbacks, and renumbers the others. */
  follow(edit: ListEdit<T>): void {
    this.stale = true;
    this.rows.clear();
    for (const mounted of this.ordered) mounted.index = edit.destinationOf(mounted.index);
    this.drop((mounted) => mounted.index < 0);
    for (const mounted of this.ordered) this.rows.set(mounted.index, mounted);
    for (const { row, index } of this.ordered) {
      row.item.value = this.lines.items.at(index);
      row.index.value = index;
    }
  }

  /** Asks the rows that have been edited, and has an effect follow those that are waiting. Returns whether that calls for another update. */
  recheck(): boolean {
    let changed = false;
    for (const mounted of this.ordered) changed = mounted.hasChanged() || changed;
    return changed && !this.stale && (this.stale = true);
  }

  /** With `afresh`, every row is asked again even if nothing is known to have changed. */
  begin(breadth: number, mirrored: boolean, afresh: boolean): void {
    const { lanesIn, padding } = this.settings;
    const resized = breadth !== this.lanes.breadth || mirrored !== this.lanes.mirrored;
    if (afresh || this.stale || resized || this.waiting) {
      this.round++;
      this.changedFrom = 0;
    }
    // Until `cover` has finished without an error.
    this.stale = true;
    this.kept = null;
    if (!resized) return;
    this.lanes = { count: lanesIn(breadth - padding.sides), breadth, mirrored };
    this.fullLane = { count: 1, breadth, mirrored };
    this.lines.setLanes(this.lanes.count);
  }

  /** Gives a line's items nodes if they have none, and records its length. Once in each round. */
  measure(line: number): void {
    const { lines, rows } = this;
    if (rows.get(line)?.round === this.round) return;
    const lanes = lines.headerOf(line) === line ? this.fullLane : this.lanes;
    const span = this.spanOf(line, (index) => {
      const mounted = rows.get(index) ?? this.add(index, lanes);
      mounted.round = this.round;
      mounted.fit(lanes);
      return mounted.measure(() => lines.givenSpanOf(index));
    });
    rows.get(line)!.span = span;
    if (lines.setSpan(line, span)) this.changedFrom = Math.min(this.changedFrom, line);
  }

  keep({ start, end }: IndexRange): void {
    const { lines } = this;
    const next = (from: number): number => (from < end ? lines.seek(from, 1) : -1);
    for (let line = next(start); line >= 0 && line < end; line = next(lines.endOf(line))) {
      (this.kept ??= new Set()).add(line);
      this.measure(line);
    }
  }

  /** Makes and measures rows outwards from a line until the view is covered. Measuring may move `offset`. */
  cover(origin: number, offset: () => number, view: number): void {
    const { lines } = this;
    // How far the line starts into the view. Measuring changes that only where it meets an end of the list.
    const leadNow = (): number => lines.startOf(origin) - offset();
    for (let lead = leadNow(), last = NaN; !(Math.abs(lead - last) < TOLERANCE); last = lead, lead = leadNow()) {
      this.walk(origin, 1, lead - view);
      this.walk(origin - 1, -1, -lead);
      const header = lines.headerAt(offset());
      if (header >= 0) this.keep({ start: header, end: header + 1 });
    }
    this.stale = false;
  }

  /** Places the rows that are still of use, and disposes of the others. */
  show(offset: number, view: number): void {
    const { lines, waiting } = this;
    const { overscan, measured, spacing } = this.settings;
    const header = lines.headerAt(offset);
    let stuck: Row<T> | null = null;
    this.drop((mounted) => {
      const { index } = mounted;
      if (mounted.round !== this.round) return true;
      const line = lines.lineOf(index);
      const moved = line >= this.changedFrom || Number.isNaN(mounted.start);
      if (moved) mounted.start = lines.startOf(line);
      if (moved) mounted.span = lines.spanOf(line);
      const { start, span } = mounted;
      // While some are waiting, those on the way from the anchor have their lengths to give too.
      const far = isBeyond(Math.max(start - offset - view, offset - start - span), span, overscan);
      if (far && !waiting && !this.kept?.has(line)) return true;
      if (!moved && index !== header && mounted.row !== this.stuck) return false;
      const length = Math.max((measured ? span : lines.givenSpanOf(index)) - spacing, 0);
      const held = index === header ? limit(offset, start, Math.max(this.endOfSection(index) - length, start)) : start;
      if (held !== start) stuck = mounted.row;
      mounted.place(held, length, index - line);
      return false;
    });
    this.changedFrom = Infinity;
    if (!waiting) this.collapsed = 0;
    this.publish(stuck);
  }

  /** In place of `show`, for an update that has no room to measure in. */
  prune(): void {
    // `recheck` asks rows at whatever breadth they have now, which does not hold when the last one comes back.
    this.lanes = { ...this.lanes, breadth: NaN };
    this.publish(this.ordered.some(({ row }) => row === this.stuck) ? this.stuck : null);
  }

  /** What the content's length would be if the rows that have nodes were measured now, at a breadth. */
  extentAt(breadth: number): number {
    const { lines, rows, settings } = this;
    const spanNow = (index: number): number | null =>
      rows.get(index)?.spanOf(rows.get(index)!.ask(), () => lines.givenSpanOf(index)) ?? null;
    const trial = lines.copy();
    trial.setLanes(settings.lanesIn(breadth - settings.padding.sides));
    if (trial.lanes !== lines.lanes) return trial.extent;
    for (const index of rows.keys())
      if (lines.lineOf(index) === index) trial.setSpan(index, this.spanOf(index, spanNow));
    return trial.extent;
  }

  /** Disposes of every row. */
  clear(): void {
    this.drop(() => true);
    this.publish(null);
  }

  /** Measures lines from an index on, until the `gap` from the view's edge to the next is too wide. */
  private walk(from: number, step: 1 | -1, gap: number): void {
    const { lines, rows } = this;
    const { overscan } = this.settings;
    let reach = overscan;
    for (let line = lines.seek(from, step), left = MOST_LINES; line >= 0 && left > 0; left--) {
      const mounted = rows.get(line);
      const known = mounted?.round === this.round;
      const span = known ? mounted.span : lines.spanOf(line);
      if (isBeyond(gap, span, reach)) return;
      const late = mounted?.filled === false;
      if (!known) this.measure(line);
      const { span: now, filled } = mounted ?? rows.get(line)!;
      // Until the view is covered, rows that are filled late and then collapse are asked for in ever larger lots.
      if (gap < overscan && late && now === 0) this.collapsed += span;
      if (gap < overscan && !filled) reach = overscan + this.collapsed;
      gap += now;
      line = lines.seek(step === 1 ? lines.endOf(line) : line - 1, step);
    }
  }

  private drop(goes: (mounted: MountedRow<T>) => boolean): void {
    this.ordered = this.ordered.filter((mounted) => {
      if (!goes(mounted)) return true;
      this.rows.delete(mounted.index);
      mounted.dispose();
      return false;
    });
  }

  private publish(stuck: Row<T> | null): void {
    if (stuck !== this.stuck) {
      this.onTop?.node?.removeComponent(this.onTop);
      this.onTop = stuck?.node.addComponent(new DrawOrder({ order: 1 }));
      this.stuck = stuck;
    }
    const { ordered, shown } = this;
    // New nodes were added last, as they were here.
    let sorted = true;
    for (let at = 1; at < ordered.length; at++) sorted &&= ordered[at - 1].index < ordered[at].index;
    if (!sorted) ordered.sort((a, b) => a.index - b.index);
    if (ordered.length === shown.length && ordered.every(({ row }, at) => row === shown[at])) return;
    this.shown = ordered.map(({ row }) => row);
    if (!sorted)
      showRows(
        this.content,
        this.shown.map(({ node }) => node),
        [],
      );
  }

  /** That of its longest item. One that does not know yet counts as the line did. */
  private spanOf(line: number, spanOfItem: (index: number) => number | null): number {
    let span = 0;
    for (let index = line, end = this.lines.endOf(line); index < end; index++) {
      span = Math.max(span, spanOfItem(index) ?? this.lines.spanOf(line));
    }
    return span;
  }

  private endOfSection(header: number): number {
    const next = this.lines.headerAfter(header);
    return next < 0 ? Infinity : this.lines.startOf(next);
  }

  private add(index: number, lanes: Lanes): MountedRow<T> {
    const { create, subject } = this.settings;
    const row = createRow(create, this.lines.items.at(index), index, subject);
    const mounted = new MountedRow(row, this.settings, this.edited);
    this.rows.set(index, mounted);
    this.ordered.push(mounted);
    mounted.fit(lanes);
    this.content.addChild(mounted.row.node);
    return mounted;
  }
}

/** A collapsed row right at the edge keeps its node, which is how it can grow again. */
function isBeyond(gap: number, span: number, reach: number): boolean {
  return span === 0 ? gap > reach : gap >= reach;
}
