/** Members or lines, from `from` up to `to`. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

export interface Line extends Range {
  /** NaN until it is known. */
  height: number;
  /** From the first line's top. */
  top: number;
  /** How many rows it has, where a table's cells span several, and how many lie above it. */
  rows: number;
  rowsAbove: number;
  /** The top at which its members were placed. NaN until they are. */
  placedAt: number;
}

export const NO_RANGE: Range = { from: Infinity, to: 0 };

export function spanning(a: Range, b: Range): Range {
  return { from: Math.min(a.from, b.from), to: Math.max(a.to, b.to) };
}

/** A group's members in stacked lines, kept between layouts so that an edit costs only the lines that it reaches. */
export class Lines {
  private lines: Line[] = [];
  /** The lines that may have changed or moved since they were placed. */
  private unplaced: Range = NO_RANGE;
  private start: number = NaN;
  private stretch: number = 0;

  get first(): Readonly<Line> | undefined {
    return this.lines[0];
  }

  /** As of the last `stack`. */
  get rowCount(): number {
    const last = this.lines.at(-1);
    return last === undefined ? 0 : last.rowsAbove + last.rows;
  }

  /**
   * Breaks lines again with `fill`, which gives the end of one, until a break past the change falls where it did.
   * Returns the members of those lines.
   */
  rebreak(changed: Range, count: number, fill: (from: number) => number): Range {
    const { lines } = this;
    // A member that has shrunk may now fit on the line before its own.
    const first = this.lineOf(changed.from - 1);
    const start = lines[first]?.from ?? 0;
    const fresh: Line[] = [];
    let old = first;
    let from = start;
    while (from < count && !(from >= changed.to && lines[old]?.from === from)) {
      const to = fill(from);
      fresh.push({ from, to, height: NaN, top: NaN, rows: 1, rowsAbove: NaN, placedAt: NaN });
      from = to;
      while (old < lines.length && lines[old].from < from) old++;
    }
    const end = first + fresh.length;
    const renumbers = from < count && old !== end;
    if (renumbers) this.lines = lines.slice(0, first).concat(fresh, lines.slice(old));
    else fresh.forEach((line, i) => (lines[first + i] = line));
    if (from >= count) lines.length = end;
    this.unplaced = spanning(this.unplaced, { from: first, to: renumbers ? Infinity : end });
    return { from: start, to: from };
  }

  /** Brings heights and tops up to date, given the members whose heights changed. Returns the height of all. */
  stack(changed: Range, spacing: number, heightOf: (line: Range) => number, rowsOf?: (line: Range) => number): number {
    const { lines } = this;
    const touched = { from: this.lineOf(changed.from), to: this.lineOf(changed.to - 1) + 1 };
    const { from, to } = changed.from < changed.to ? spanning(this.unplaced, touched) : this.unplaced;
    let at = from;
    for (; at < lines.length; at++) {
      const line = lines[at];
      const top = at === 0 ? 0 : lines[at - 1].top + lines[at - 1].height + spacing;
      const rowsAbove = at === 0 ? 0 : lines[at - 1].rowsAbove + lines[at - 1].rows;
      if (at >= to && line.top === top && line.rowsAbove === rowsAbove) break;
      if (line.rowsAbove !== rowsAbove) line.placedAt = NaN;
      line.top = top;
      line.rowsAbove = rowsAbove;
      if (Number.isNaN(line.height) || (line.from < changed.to && line.to > changed.from)) {
        line.height = heightOf(line);
        line.rows = rowsOf?.(line) ?? 1;
        line.placedAt = NaN;
      }
    }
    if (from < at) this.unplaced = { from, to: at };
    const last = lines.at(-1);
    return last === undefined ? 0 : last.top + last.height;
  }

  /** Has each line that changed or moved placed, given the first one's top. A new `stretch` changes them all. */
  place(start: number, placeLine: (line: Readonly<Line>, top: number) => void, stretch: number = 0): void {
    const { lines } = this;
    const all = start !== this.start || stretch !== this.stretch;
    const { from, to } = all ? { from: 0, to: Infinity } : this.unplaced;
    for (let at = from; at < Math.min(to, lines.length); at++) {
      const line = lines[at];
      if (all || line.placedAt !== start + line.top) placeLine(line, (line.placedAt = start + line.top));
    }
    this.start = start;
    this.stretch = stretch;
    this.unplaced = NO_RANGE;
  }

  /** The line that holds a member, or else the nearest. 0 when there is none. */
  private lineOf(index: number): number {
    let low = 0;
    for (let high = this.lines.length - 1; low < high;) {
      const middle = (low + high + 1) >> 1;
      if (this.lines[middle].from <= index) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}
