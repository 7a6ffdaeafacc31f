/** The largest of some numbers that come and go. */
export class Tally {
  private readonly counts: Map<number, number> = new Map();
  /** NaN when it has gone, until someone asks. */
  private largest: number = 0;

  get isEmpty(): boolean {
    return this.counts.size === 0;
  }

  /** At least 0. */
  get max(): number {
    if (Number.isNaN(this.largest)) {
      this.largest = 0;
      for (const value of this.counts.keys()) this.largest = Math.max(this.largest, value);
    }
    return this.largest;
  }

  replace(old: number, value: number): void {
    if (value === old) return;
    this.count(value, 1);
    this.count(old, -1);
  }

  /** Counts a number in (1) or out (-1). */
  count(value: number, change: 1 | -1): void {
    const count = (this.counts.get(value) ?? 0) + change;
    if (count > 0) this.counts.set(value, count);
    else this.counts.delete(value);
    if (value >= this.largest) this.largest = count > 0 ? value : NaN;
  }
}
