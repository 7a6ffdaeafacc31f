import type { Measure } from "../../engine/contracts.js";
import { fillTo } from "../../arranging/fill-level.js";
import {
  alignmentOn,
  childAlignmentOption,
  LayoutGroup,
  paddingOption,
  totalPadding,
  type LayoutMember,
} from "../../layout/layout-group.js";
import { defineComponent } from "../../transform/define-component.js";
import type { OptionsOf } from "../options-of.js";
import { limit, type Axis } from "../../values/geometry.js";
import { NO_RANGE, spanning, type Line, type Range } from "../../arranging/lines.js";
import { CellGrid, type Cell } from "./cell-grid.js";
import { TrackSizer, type Demand } from "./track-sizer.js";
import { columnRules, isColumns, isFlexible, isTrackList, padded, ruleOf, SLACK, type TrackRule } from "./tracks.js";

const COLUMNS = {
  kind: "data",
  default: [],
  expected: 'a list of up to 10,000 tracks such as [120, "auto", "2fr"], or { autoFill: 100 }',
  accepts: isColumns,
  examples: [["auto", "1fr"], [60, "auto", "auto"], ["2fr", 40, "0.5fr"], { autoFill: 50 }],
} as const;

const ROWS = {
  kind: "data",
  default: [],
  expected: 'a list of up to 10,000 tracks such as [120, "auto", "2fr"]',
  accepts: isTrackList,
  examples: [[30], ["auto", "1fr"], ["1fr", 20, "2fr"]],
} as const;

/** Where each track starts, and where one more would. */
function startsOf(sizes: readonly number[], first: number, gap: number): number[] {
  const starts = [first];
  for (const size of sizes) starts.push((first += size + gap));
  return starts;
}

function lengthOf(sizes: readonly number[], from: number, span: number, gap: number): number {
  let length = sizes[from];
  for (let i = from + 1; i < from + span; i++) length += gap + sizes[i];
  return length;
}

/** Puts its members in columns and rows, which are sized as those of a CSS grid. */
export class TableLayoutGroup
  extends /* @__PURE__ */ defineComponent(LayoutGroup, "TableLayoutGroup", {
    columns: COLUMNS,
    rows: ROWS,
    spacing: { kind: "vector", default: { x: 0, y: 0 }, min: 0, uniform: true },
    padding: paddingOption,
    childAlignment: childAlignmentOption,
    childForceExpandHeight: { kind: "boolean", default: true },
  })
{
  readonly #grid: CellGrid = new CellGrid();
  /** Under `autoFill`, the cells in a single column. What the table asks for cannot depend on what it gets. */
  #narrowest: CellGrid | null = null;
  /** The cells that may have changed columns since they were placed. */
  #unplaced: Range = NO_RANGE;
  /** The columns as `measure` last sized them. */
  #measured: TrackSizer[] = [];
  #widths: readonly number[] = [];

  protected controlsSize(): boolean {
    return true;
  }

  protected measure(axis: Axis, members: readonly LayoutMember[]): Measure {
    const { columns, rows, spacing, padding } = this.settings;
    const pad = totalPadding(axis, padding);
    if (axis === 1) {
      const height = pad + this.#stackBands(members);
      return { min: height, preferred: height, flexible: Number(rows.some(isFlexible)) };
    }
    this.#narrowest = "autoFill" in columns ? (this.#narrowest ?? new CellGrid()) : null;
    this.#measured = this.#sizeColumns(this.#narrowest ?? this.#grid, members, columnRules(columns, 0, spacing.x));
    const [hard, soft] = this.#measured;
    return {
      min: pad + hard.lengthOf(hard.bases),
      softMin: pad + soft.lengthOf(soft.bases),
      preferred: pad + soft.lengthOf(soft.preferredSizes()),
      flexible: Number("autoFill" in columns || columns.some(isFlexible)),
    };
  }

  protected arrange(axis: Axis, members: readonly LayoutMember[], size: number): void {
    const room = size - totalPadding(axis, this.settings.padding);
    if (axis === 0) this.#arrangeColumns(members, room);
    else this.#arrangeRows(members, room);
  }

  /** Brings a grid up to date. Returns its columns as the cells' minimums size them, and as their longest words do. */
  #sizeColumns(grid: CellGrid, members: readonly LayoutMember[], declared: TrackRule[]): TrackSizer[] {
    const { rows, spacing } = this.settings;
    const moved = grid.update(members, this.changedMembers(0), declared.length, rows.length);
    if (grid === this.#grid) this.#unplaced = spanning(this.#unplaced, moved);
    const [rules, demands] = [padded(declared, grid.columnCount), grid.demands()];
    return [new TrackSizer(rules, demands, spacing.x, "min"), new TrackSizer(rules, demands, spacing.x, "softMin")];
  }

  #arrangeColumns(members: readonly LayoutMember[], room: number): void {
    const { columns, spacing, padding } = this.settings;
    const [hard, soft] =
      "autoFill" in columns
        ? this.#sizeColumns(this.#grid, members, columnRules(columns, room, spacing.x))
        : this.#measured;
    const whole = soft.bases.map((base, i) => Math.max(base, hard.bases[i]));
    const fits = soft.lengthOf(soft.bases) <= room;
    const widths = fits ? soft.sizesIn(room) : fillTo(room - spacing.x * (whole.length - 1), hard.bases, whole);

    const same = widths.length === this.#widths.length && widths.every((width, i) => width === this.#widths[i]);
    const changed = spanning(this.#unplaced, this.#forgetPlaces(0));
    const { from, to } = same ? changed : { from: 0, to: Infinity };
    const lefts = startsOf(widths, padding.left, spacing.x);
    for (let i = from; i < Math.min(to, members.length); i++) {
      const cell = this.#grid.cells[i];
      this.#fill(0, members[i], cell, lefts[cell.column], lengthOf(widths, cell.column, cell.columnSpan, spacing.x));
    }
    this.#widths = widths;
    this.#unplaced = NO_RANGE;
  }

  /** Returns the height that the rows prefer. */
  #stackBands(members: readonly LayoutMember[]): number {
    if (members.length === 0) return this.#sizeRows(members, { from: 0, to: 0 });
    return this.#grid.bands.stack(
      this.changedMembers(1),
      this.settings.spacing.y,
      (band) => this.#sizeRows(members, band),
      (band) => this.#countRows(band),
    );
  }

  #countRows({ from, to }: Range): number {
    const { cells } = this.#grid;
    let count = from === 0 ? this.settings.rows.length : 0;
    for (let i = from; i < to; i++) count = Math.max(count, cells[i].row + cells[i].rowSpan);
    return count;
  }

  /** Gives each cell of a band its top and height, and returns the band's. Only `fr` rows heed the `room`. */
  #sizeRows(members: readonly LayoutMember[], { from, to }: Range, room?: number): number {
    const { cells } = this.#grid;
    const gap = this.settings.spacing.y;
    const declared = from === 0 ? this.settings.rows : [];
    const count = this.#countRows({ from, to });
    let tallest = 0;
    for (let i = from; i < to; i++) tallest = Math.max(tallest, members[i].preferred(1));

    let heights = [tallest];
    if (count !== 1 || declared.length > 0) {
      const demands = cells.slice(from, to).map(({ row, rowSpan }, i): Demand => {
        const [min, preferred] = [members[from + i].min(1), members[from + i].preferred(1)];
        return { from: row, span: rowSpan, min, softMin: preferred, preferred };
      });
      const sizer = new TrackSizer(padded(declared.map(ruleOf), count), demands, gap, "softMin");
      heights = room === undefined ? sizer.preferredSizes() : sizer.sizesIn(room);
    }
    const tops = startsOf(heights, 0, gap);
    for (let i = from; i < to; i++) {
      cells[i].top = tops[cells[i].row];
      cells[i].height = lengthOf(heights, cells[i].row, cells[i].rowSpan, gap);
    }
    return count === 0 ? 0 : lengthOf(heights, 0, count, gap);
  }

  #arrangeRows(members: readonly LayoutMember[], room: number): void {
    const { rows, padding } = this.settings;
    const { cells, bands } = this.#grid;
    this.#forgetPlaces(1);

    // Only the first band can have flexible rows. They take what the others leave, and so move those.
    const spare = room - this.#stackBands(members);
    const { first } = bands;
    const flexes = first !== undefined && rows.some(isFlexible);
    const growth = flexes ? this.#sizeRows(members, first, first.height + spare) - first.height : 0;

    // The auto rows share what is still left.
    const others = startsOf(
      rows.map((track) => Number(track !== "auto")),
      0,
      0,
    );
    const autoAbove = (row: number): number => row - others[Math.min(row, rows.length)];
    const autoCount = autoAbove(bands.rowCount);
    const stretch = autoCount > 0 && spare - growth > SLACK ? (spare - growth) / autoCount : 0;

    const placeBand = ({ from, to, rowsAbove }: Readonly<Line>, bandTop: number): void => {
      for (let i = from; i < to; i++) {
        const { row, rowSpan, top, height } = cells[i];
        const above = autoAbove(rowsAbove + row);
        const spanned = autoAbove(rowsAbove + row + rowSpan) - above;
        this.#fill(1, members[i], cells[i], bandTop + top + above * stretch, height + spanned * stretch);
      }
    };
    if (flexes) placeBand(first, padding.top);
    bands.place(padding.top + growth, (band, top) => placeBand(band, band === first ? padding.top : top), stretch);
  }

  /** Has the members that changed placed again, even in the areas that they had. Returns them. */
  #forgetPlaces(axis: Axis): Range {
    const { from, to } = this.changedMembers(axis);
    for (let i = from; i < to; i++) this.#grid.cells[i].placed[2 * axis] = NaN;
    return from < to ? { from, to } : NO_RANGE;
  }

  /** Has a member fill its area, as far as its minimum and maximum let it. */
  #fill(axis: Axis, member: LayoutMember, { placed }: Cell, start: number, room: number): void {
    if (placed[2 * axis] === start && placed[2 * axis + 1] === room) return;
    const fills = axis === 0 || this.settings.childForceExpandHeight;
    const length = limit(room, member.min(axis), fills ? member.max(axis) : member.preferred(axis));
    member.place(axis, start + Math.max(room - length, 0) * alignmentOn(axis, this.settings.childAlignment), length);
    placed[2 * axis] = start;
    placed[2 * axis + 1] = room;
  }

  protected override get tracksSignals(): boolean {
    return false;
  }
}

export type TableLayoutGroupOptions = OptionsOf<typeof TableLayoutGroup>;
