import type { Rect } from "../values/geometry.js";

/** Sums that reach an edge by different routes differ by about this share. */
const NOISE = 1e-9;

/** Null holds every point, and undefined none. */
type Box = Rect | null | undefined;

/**
 * Finds which of a list of boxes hold a point. Each half of the list has a box round it, and so on down, so a search
 * takes logarithmic time where neighbours in the list are near one another, as in a list or a grid.
 */
export class BoxIndex {
  /** Left, bottom, right and top for each range, with the halves of range i at 2i and 2i + 1. */
  private readonly edges: Float64Array;
  /** How long the list may grow. */
  readonly capacity: number;

  constructor(boxes: readonly Box[]) {
    this.capacity = 2 ** Math.ceil(Math.log2(boxes.length || 1));
    this.edges = new Float64Array(8 * this.capacity);
    for (let i = 0; i < this.capacity; i++) this.write(i, boxes[i]);
    for (let range = this.capacity - 1; range > 0; range--) this.join(range);
  }

  set(position: number, box: Box): void {
    if (position >= this.capacity) return;
    this.write(position, box);
    for (let range = (this.capacity + position) >> 1; range > 0; range >>= 1) this.join(range);
  }

  /** The box round them all and `more`, or null if that has no end. */
  boundsWith(more: Rect): Rect | null {
    const [, , , , left, bottom, right, top] = this.edges;
    const [x, y] = [Math.min(left, more.x), Math.min(bottom, more.y)];
    const [width, height] = [Math.max(right, more.x + more.width) - x, Math.max(top, more.y + more.height) - y];
    return Number.isFinite(width + height) ? { x, y, width, height } : null;
  }

  /** The positions in the list, in order. */
  search(x: number, y: number, range: number = 1, found: number[] = []): number[] {
    const { edges, capacity } = this;
    const at = 4 * range;
    if (x < edges[at] || y < edges[at + 1] || x > edges[at + 2] || y > edges[at + 3]) return found;
    if (range < capacity) return this.search(x, y, 2 * range + 1, this.search(x, y, 2 * range, found));
    found.push(range - capacity);
    return found;
  }

  private write(position: number, box: Box): void {
    const { edges } = this;
    const at = 4 * (this.capacity + position);
    if (!box) {
      const far = box === null ? Infinity : -Infinity;
      return void edges.fill(-far, at, at + 2).fill(far, at + 2, at + 4);
    }
    const slack = NOISE * (1 + Math.abs(box.x) + Math.abs(box.y) + box.width + box.height);
    edges[at] = box.x - slack;
    edges[at + 1] = box.y - slack;
    edges[at + 2] = box.x + box.width + slack;
    edges[at + 3] = box.y + box.height + slack;
  }

  private join(range: number): void {
    const { edges } = this;
    for (let side = 0; side < 4; side++) {
      const [first, second] = [edges[8 * range + side], edges[8 * range + 4 + side]];
      edges[4 * range + side] = side < 2 ? Math.min(first, second) : Math.max(first, second);
    }
  }
}
