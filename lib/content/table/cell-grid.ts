import type { LayoutMember } from "../../layout/layout-group.js";
import { Lines, type Range } from "../../arranging/lines.js";
import { TableCell } from "./table-cell.js";
import { Tally } from "./tally.js";
import type { Demand } from "./track-sizer.js";

const NO_SPANS = { columnSpan: 1, rowSpan: 1 };

/** A place in a table, and what the member in it asks of its columns. */
export class Cell {
  readonly columnSpan: number;
  readonly rowSpan: number;
  min: number = 0;
  softMin: number = 0;
  preferred: number = 0;
  /** -1 until it has one. */
  column: number = -1;
  /** Where its widths are counted. */
  countedIn: Column | null = null;
  /** Counted from its band's first. */
  row: number = 0;
  /** Its rows' top, from its band's, and their height. */
  top: number = 0;
  height: number = 0;
  /** The area in which it was last placed: left, width, top and height. */
  readonly placed: number[] = [NaN, NaN, NaN, NaN];

  constructor(columnSpan: number, rowSpan: number) {
    this.columnSpan = columnSpan;
    this.rowSpan = rowSpan;
  }

  /** Takes a member's widths. Most cells in a range that has changed keep most of theirs. */
  measure(member: LayoutMember): void {
    const { countedIn, min, softMin, preferred } = this;
    this.min = member.min(0);
    this.softMin = member.softMin(0);
    this.preferred = member.preferred(0);
    countedIn?.min.replace(min, this.min);
    countedIn?.softMin.replace(softMin, this.softMin);
    countedIn?.preferred.replace(preferred, this.preferred);
  }
}

/** The widths of the cells that have the same columns. */
interface Column {
  readonly from: number;
  readonly span: number;
  readonly min: Tally;
  readonly softMin: Tally;
  readonly preferred: Tally;
}

/**
 * Which cell goes where, as in CSS's auto-placement. Cells lie in bands: runs of rows that no cell reaches out of, which
 * is one row unless some span several. An edit is worked through its own band, and the next only if that has changed.
 */
export class CellGrid {
  readonly cells: Cell[] = [];
  readonly bands: Lines = new Lines();
  /** A cell that spans more columns than were declared adds to them. */
  columnCount: number = 0;
  private readonly spans: Tally = new Tally();
  private readonly columns: Map<string | number, Column> = new Map();

  /** The first band has all the declared rows. Returns the cells that may have changed place. */
  update(members: readonly LayoutMember[], changed: Range, declaredColumns: number, declaredRows: number): Range {
    const { cells } = this;
    while (cells.length > members.length) this.forget(cells.pop()!);
    for (let i = changed.from; i < changed.to; i++) {
      const spans = members[i].component(TableCell)?.settings;
      const { columnSpan, rowSpan } = spans?.enabled ? spans : NO_SPANS;
      if (cells[i]?.columnSpan !== columnSpan || cells[i].rowSpan !== rowSpan) {
        this.spans.count(columnSpan, 1);
        if (i < cells.length) this.forget(cells[i]);
        cells[i] = new Cell(columnSpan, rowSpan);
      }
      cells[i].measure(members[i]);
    }
    const count = Math.max(declaredColumns, this.spans.max);
    if (count !== this.columnCount) changed = { from: 0, to: cells.length };
    this.columnCount = count;
    return this.bands.rebreak(changed, cells.length, (from) => this.fillBand(from, from === 0 ? declaredRows : 0));
  }

  demands(): Demand[] {
    return Array.from(this.columns.values(), ({ from, span, min, softMin, preferred }) => ({
      from,
      span,
      min: min.max,
      softMin: softMin.max,
      preferred: preferred.max,
    }));
  }

  /** Gives each cell the first free area after the last one's. Returns the cell that starts the next band. */
  private fillBand(from: number, rows: number): number {
    const { cells, columnCount } = this;
    /** For each column, the first row that is free. */
    const free: number[] = [];
    let row = 0;
    let column = 0;
    for (let i = from; i < cells.length; i++) {
      const { columnSpan, rowSpan } = cells[i];
      for (let clear = 0; clear < columnSpan;) {
        if (column + columnSpan > columnCount) [row, column, clear] = [row + 1, 0, 0];
        else if (free[column + clear] > row) [column, clear] = [column + clear + 1, 0];
        else clear++;
      }
      if (i > from && row >= rows) return i;
      this.move(cells[i], column, row);
      for (const end = column + columnSpan; column < end; column++) free[column] = row + rowSpan;
      rows = Math.max(rows, row + rowSpan);
    }
    return cells.length;
  }

  private move(cell: Cell, column: number, row: number): void {
    cell.row = row;
    if (cell.column === column) return;
    this.count(cell, -1);
    cell.column = column;
    this.count(cell, 1);
  }

  private forget(cell: Cell): void {
    this.spans.count(cell.columnSpan, -1);
    this.count(cell, -1);
  }

  private count(cell: Cell, change: 1 | -1): void {
    const { column: from, columnSpan: span } = cell;
    if (from < 0) return;
    const key = span === 1 ? from : `${from}+${span}`;
    let column = this.columns.get(key);
    if (column === undefined) {
      this.columns.set(key, (column = { from, span, min: new Tally(), softMin: new Tally(), preferred: new Tally() }));
    }
    cell.countedIn = column;
    column.min.count(cell.min, change);
    column.softMin.count(cell.softMin, change);
    column.preferred.count(cell.preferred, change);
    if (column.min.isEmpty) this.columns.delete(key);
  }
}
