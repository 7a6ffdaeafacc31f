import type { Rect } from "../values/geometry.js";

/** Sums that reach an edge by different routes differ by about this share. */
const NOISE = 1e-9;

/**
 * Finds which of a list of boxes hold a point. Each half of the list has a box round it, and so on down, so a search
 * takes logarithmic time where neighbours in the list are near one another, as in a list or a grid.
 */
export class BoxIndex {
  /** Left, bottom, right and top for each range, with the halves of range i at 2i and 2i + 1. */
  private readonly edges: Float64Array;
  private readonly leaves: number;

  /** Null stands for a box that holds every point. */
  constructor(boxes: readonly (Rect | null)[]) {
    const leaves = (this.leaves = 2 ** Math.ceil(Math.log2(boxes.length || 1)));
    const edges = (this.edges = new Float64Array(8 * leaves));
    for (let i = 0; i < leaves; i++) {
      const box = boxes[i];
      const at = 4 * (leaves + i);
      if (box) {
        const slack = NOISE * (1 + Math.abs(box.x) + Math.abs(box.y) + box.width + box.height);
        edges[at] = box.x - slack;
        edges[at + 1] = box.y - slack;
        edges[at + 2] = box.x + box.width + slack;
        edges[at + 3] = box.y + box.height + slack;
      } else {
        const far = box === null ? Infinity : -Infinity;
        edges.fill(-far, at, at + 2).fill(far, at + 2, at + 4);
      }
    }
    for (let at = 4 * leaves - 1; at >= 4; at--) {
      const half = 2 * at - (at & 3);
      edges[at] = (at & 2 ? Math.max : Math.min)(edges[half], edges[half + 4]);
    }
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
    const { edges, leaves } = this;
    const at = 4 * range;
    if (x < edges[at] || y < edges[at + 1] || x > edges[at + 2] || y > edges[at + 3]) return found;
    if (range < leaves) return this.search(x, y, 2 * range + 1, this.search(x, y, 2 * range, found));
    found.push(range - leaves);
    return found;
  }
}
