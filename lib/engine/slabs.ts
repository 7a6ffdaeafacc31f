// Nodes keep their numbers side by side in shared slabs, as Node's small Buffers do. The garbage collector has nothing
// to copy there, and a sweep reads memory in order. A slab is freed along with the last record in it.

/** Doubles in a slab: 8 KB, which is therefore the most that one surviving record can keep alive. */
const SLAB_LENGTH = 1024;

/** Hands out records of one kind. */
export class Pool {
  /** Where the last record was reserved. */
  slab: Float64Array;
  private readonly blank: Float64Array;
  private readonly recordLength: number;
  private used: number;

  /** Each of `initialPairs` is a slot and the value that it starts with on both axes. The rest start at zero. */
  constructor(recordLength: number, initialPairs: readonly (readonly [slot: number, value: number])[]) {
    this.recordLength = recordLength;
    this.used = SLAB_LENGTH - (SLAB_LENGTH % recordLength);
    this.slab = this.blank = new Float64Array(this.used);
    for (let start = 0; start < this.used; start += recordLength) {
      for (const [slot, value] of initialPairs) this.blank.fill(value, start + slot, start + slot + 2);
    }
  }

  /** Returns where the new record starts in `slab`. */
  reserve(): number {
    if (this.used === this.blank.length) {
      this.slab = this.blank.slice();
      this.used = 0;
    }
    return (this.used += this.recordLength) - this.recordLength;
  }
}

/** Something that keeps its numbers in a pool. */
export class Pooled {
  private readonly start: number;
  private readonly slab: Float64Array;

  constructor(pool: Pool) {
    this.start = pool.reserve();
    this.slab = pool.slab;
  }

  get(slot: number): number {
    return this.slab[this.start + slot];
  }

  set(slot: number, value: number): void {
    this.slab[this.start + slot] = value;
  }
}
