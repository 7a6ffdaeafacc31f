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

/** The rows that have nodes. An update calls `begin`, then `measure`, `keep` and `cover`, and then `show`. */
export class RowWindow<T> {
  /** By index. */
  rows: Map<number, MountedRow<T>> = new Map();
  /** In the order of their indices. The same array until that changes. */
  shown: readonly Row<T>[] = [];
  /** The header that is held away from its own place. */
  stuck: Row<T> | null = null;
  private readonly content: RectTransform;
  private readonly settings: ListSettings<T>;
  private readonly lines: Lines<T>;
  private pass: number = 0;
  private lanes: Lanes = { count: 1, breadth: NaN, mirrored: false };
  /** For a header. */
  private fullLane: Lanes = this.lanes;
  /** The lines that this update keeps wherever they are. */
  private readonly kept: Set<number> = new Set();
  /** What rows in view have lost by collapsing, since none was last waiting. */
  private collapsed: number = 0;

  constructor(content: RectTransform, lines: Lines<T>, settings: ListSettings<T>) {
    this.content = content;
    this.lines = lines;
    this.settings = settings;
  }

  /** Whether a row that has a node has yet to learn its length. */
  get waiting(): boolean {
    for (const { filled, pass } of this.rows.values()) if (!filled && pass === this.pass) return true;
    return false;
  }

  /** Disposes of the rows whose items have gone, before anything can run their callbacks, and renumbers the others. */
  follow(edit: ListEdit<T>): void {
    const old = this.rows;
    this.rows = new Map();
    for (const [index, mounted] of old) {
      const to = edit.destinationOf(index);
      if (to < 0) mounted.dispose();
      else this.rows.set(to, mounted);
    }
    for (const [index, { row }] of this.rows) {
      row.item.value = this.lines.items.at(index);
      row.index.value = index;
    }
  }

  begin(breadth: number, mirrored: boolean): void {
    const { lanesIn, padding } = this.settings;
    this.pass++;
    this.kept.clear();
    if (breadth === this.lanes.breadth && mirrored === this.lanes.mirrored) return;
    this.lanes = { count: lanesIn(breadth - padding.sides), breadth, mirrored };
    this.fullLane = { count: 1, breadth, mirrored };
    this.lines.setLanes(this.lanes.count);
  }

  /** Gives a line's items nodes if they have none, and records its length. Once in each update. */
  measure(line: number): void {
    const { lines, rows } = this;
    if (rows.get(line)?.pass === this.pass) return;
    const lanes = lines.headerOf(line) === line ? this.fullLane : this.lanes;
    const span = this.spanOf(line, (index) => {
      const mounted = rows.get(index) ?? this.add(index, lanes);
      mounted.pass = this.pass;
      mounted.fit(lanes);
      return mounted.measure(() => lines.givenSpanOf(index));
    });
    lines.setSpan(line, span);
  }

  keep({ start, end }: IndexRange): void {
    const { lines } = this;
    const next = (from: number): number => (from < end ? lines.seek(from, 1) : -1);
    for (let line = next(start); line >= 0 && line < end; line = next(lines.endOf(line))) {
      this.kept.add(line);
      this.measure(line);
    }
  }

  /** Makes and measures rows outwards from a line until the view is covered. Measuring may move `offset`. */
  cover(origin: number, offset: () => number, view: number): void {
    const { lines } = this;
    const { overscan } = this.settings;
    const walk = (step: 1 | -1): void => {
      let line = lines.seek(step === 1 ? origin : origin - 1, step);
      for (let left = MOST_LINES; line >= 0 && left > 0; left--) {
        const [start, span, now] = [lines.startOf(line), lines.spanOf(line), offset()];
        const gap = step === 1 ? start - now - view : now - start - span;
        // Rows that are filled late and then collapse are asked for in ever larger lots.
        if (isBeyond(gap, span, overscan + this.collapsed)) return;
        const late = this.rows.get(line)?.filled === false;
        this.measure(line);
        if (late && gap < overscan && lines.spanOf(line) === 0) this.collapsed += span;
        line = lines.seek(step === 1 ? lines.endOf(line) : line - 1, step);
      }
    };
    for (let known = NaN; known !== lines.revision;) {
      known = lines.revision;
      walk(1);
      walk(-1);
      const header = lines.headerOf(lines.lineAt(offset()));
      if (header >= 0) this.keep({ start: header, end: header + 1 });
    }
  }

  /** Places the rows that are still of use, and disposes of the others. */
  show(offset: number, view: number): void {
    const { lines, waiting } = this;
    const { overscan, measured, spacing } = this.settings;
    const header = lines.headerOf(lines.lineAt(offset));
    const shown: Row<T>[] = [];
    let stuck: Row<T> | null = null;
    for (const index of Float64Array.from(this.rows.keys()).sort()) {
      const mounted = this.rows.get(index)!;
      const line = lines.lineOf(index);
      const [start, span] = [lines.startOf(line), lines.spanOf(line)];
      const far = isBeyond(Math.max(start - offset - view, offset - start - span), span, overscan);
      // While some are waiting, those on the way from the anchor have their lengths to give too.
      if (mounted.pass !== this.pass || (far && !waiting && !this.kept.has(line))) {
        this.rows.delete(index);
        mounted.dispose();
        continue;
      }
      const length = Math.max((measured ? span : lines.givenSpanOf(index)) - spacing, 0);
      const held = index === header ? limit(offset, start, Math.max(this.endOfSection(index) - length, start)) : start;
      if (held !== start) stuck = mounted.row;
      mounted.place(held, length, index - line);
      shown.push(mounted.row);
    }
    if (!waiting) this.collapsed = 0;
    const same = shown.length === this.shown.length && shown.every((row, at) => row === this.shown[at]);
    if (same && stuck === this.stuck) return;
    if (!same) this.shown = shown;
    this.stuck = stuck;
    // The last child is drawn over the others.
    showRows(this.content, stuck === null ? shown : [...shown.filter((row) => row !== stuck), stuck], []);
  }

  /** In place of `show`, for an update that has no room to measure in. */
  prune(): void {
    const live = this.shown.filter((row) => this.rows.get(row.index.value)?.row === row);
    if (live.length < this.shown.length) this.shown = live;
    if (this.stuck !== null && !live.includes(this.stuck)) this.stuck = null;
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
    for (const mounted of this.rows.values()) mounted.dispose();
    this.rows.clear();
    this.shown = [];
    this.stuck = null;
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
    const mounted = new MountedRow(createRow(create, this.lines.items.at(index), index, subject), this.settings);
    this.rows.set(index, mounted);
    mounted.fit(lanes);
    this.content.addChild(mounted.row.node);
    return mounted;
  }
}

/** A collapsed row right at the edge keeps its node, which is how it can grow again. */
function isBeyond(gap: number, span: number, reach: number): boolean {
  return span === 0 ? gap > reach : gap >= reach;
}
