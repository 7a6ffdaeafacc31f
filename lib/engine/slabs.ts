/** Doubles in a slab: 8 KB, which is also the most that one surviving node can keep alive. */
const SLAB_LENGTH = 1024;

let current: Float64Array;
let used = SLAB_LENGTH;

/**
 * A run of numbers, all zero at first. Runs lie side by side in shared slabs, as Node's small Buffers do: the garbage
 * collector has nothing to copy there, and a sweep reads memory in order. A slab is freed with the last run in it.
 */
export class Numbers {
  private readonly slab: Float64Array;
  private readonly start: number;

  constructor(count: number) {
    if (used + count > SLAB_LENGTH) {
      current = new Float64Array(SLAB_LENGTH);
      used = 0;
    }
    this.slab = current;
    this.start = used;
    used += count;
  }

  get(slot: number): number {
    return this.slab[this.start + slot];
  }

  set(slot: number, value: number): void {
    this.slab[this.start + slot] = value;
  }

  /** Sets a slot on both axes. */
  protected setPair(slot: number, value: number): void {
    this.set(slot, value);
    this.set(slot + 1, value);
  }
}
