/** Members, from `from` up to `to`. */
interface Range {
  readonly from: number;
  readonly to: number;
}

interface Line extends Range {
  /** Its tallest member's. NaN until that is known. */
  height: number;
  /** From the first line's top. */
  top: number;
  /** The top at which its members were placed. NaN until they are. */
  placedAt: number;
}

/** A flow's lines, kept between layouts so that only those which an edit reaches are broken and placed again. */
export class FlowLines {
  private readonly lines: Line[] = [];
  /** The first line that may have changed since they were placed. */
  private firstChanged: number = 0;
  private start: number = NaN;

  /** Breaks lines again with `fill`, which gives the end of one, until a break past the change falls where it did. */
  rebreak(changed: Range, count: number, fill: (from: number) => number): void {
    const { lines } = this;
    // A member that has shrunk may now fit on the line before its own.
    const first = this.lineOf(changed.from - 1);
    const fresh: Line[] = [];
    let old = first;
    let from = lines[first]?.from ?? 0;
    while (from < count && !(from >= changed.to && lines[old]?.from === from)) {
      const to = fill(from);
      fresh.push({ from, to, height: NaN, top: 0, placedAt: NaN });
      from = to;
      while (old < lines.length && lines[old].from < from) old++;
    }
    const kept = from < count ? lines.slice(old) : [];
    lines.length = first;
    for (const line of fresh.concat(kept)) lines.push(line);
    this.firstChanged = Math.min(this.firstChanged, first);
  }

  /** Brings heights and tops up to date, given the members whose heights changed. Returns the height of all. */
  stack(changed: Range, spacing: number, heightOf: (index: number) => number): number {
    const { lines } = this;
    this.firstChanged = Math.min(this.firstChanged, this.lineOf(changed.from));
    for (let at = this.firstChanged; at < lines.length; at++) {
      const line = lines[at];
      if (Number.isNaN(line.height) || (line.from < changed.to && line.to > changed.from)) {
        line.height = 0;
        for (let i = line.from; i < line.to; i++) line.height = Math.max(line.height, heightOf(i));
        line.placedAt = NaN;
      }
      line.top = at === 0 ? 0 : lines[at - 1].top + lines[at - 1].height + spacing;
    }
    const last = lines.at(-1);
    return last === undefined ? 0 : last.top + last.height;
  }

  /** Has each line that changed or moved placed, given the first one's top. */
  place(start: number, placeLine: (line: Line, top: number) => void): void {
    const { lines } = this;
    for (let at = start === this.start ? this.firstChanged : 0; at < lines.length; at++) {
      const line = lines[at];
      if (line.placedAt !== start + line.top) placeLine(line, (line.placedAt = start + line.top));
    }
    this.start = start;
    this.firstChanged = lines.length;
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
