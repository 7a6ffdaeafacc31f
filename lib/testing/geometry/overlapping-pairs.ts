import type { Vector2 } from "../../index.js";
import { contains, overlapDepth, project, shapeWithin, type Shape, type Slab } from "./shape.js";

interface Item {
  readonly index: number;
  readonly shape: Shape;
  /** Centre and size, which the tree splits by. Size tells concentric shapes apart. */
  readonly key: readonly [number, number, number];
  /** Its place by area, smallest first. A pair is found from its larger shape, and so only once. */
  readonly rank: number;
}

/** A node of a bounding-volume tree. Its bounds are turned like one of its shapes, so they stay tight under rotation. */
interface Branch {
  readonly bounds: Shape;
  readonly lowestRank: number;
  /** A leaf's index among the shapes. */
  readonly index: number;
  readonly halves: readonly Branch[];
}

export interface Pair {
  /** Indices into the shapes, with `first < second`. */
  readonly first: number;
  readonly second: number;
  readonly depth: number;
}

/** Past this depth the keys are so unevenly spread that the tree splits by count, which bounds its height. */
const MAX_SPLITS_BY_KEY = 48;

function split(items: readonly Item[], depth: number): Item[][] {
  let widest = { axis: 0, spread: 0, middle: 0 };
  for (let axis = 0; axis < 3 && depth < MAX_SPLITS_BY_KEY; axis++) {
    let [low, high] = [Infinity, -Infinity];
    for (const { key } of items) {
      low = Math.min(low, key[axis]);
      high = Math.max(high, key[axis]);
    }
    if (high - low > widest.spread) widest = { axis, spread: high - low, middle: (low + high) / 2 };
  }
  const halves: Item[][] = [[], []];
  for (const item of items) halves[item.key[widest.axis] < widest.middle ? 0 : 1].push(item);
  if (widest.spread > 0 && halves.every((half) => half.length > 0)) return halves;
  return [items.slice(0, items.length >> 1), items.slice(items.length >> 1)];
}

function grow(items: readonly Item[], depth: number): Branch {
  const { shape, rank, index } = items[items.length >> 1];
  if (items.length === 1) return { bounds: shape, lowestRank: rank, index, halves: [] };
  const halves = split(items, depth).map((half) => grow(half, depth + 1));
  // From the shapes themselves: bounds round bounds would grow looser at each level where the angles differ.
  const corners: Vector2[] = [];
  for (const item of items) corners.push(...item.shape.corners);
  const around = (slab: Slab): Slab => project(corners, slab);
  const bounds = shapeWithin(around(shape.slabs[0]), around(shape.slabs[1]));
  return { bounds, lowestRank: Math.min(halves[0].lowestRank, halves[1].lowestRank), index: -1, halves };
}

/**
 * The pairs of shapes that overlap by more than `tolerance`, found lazily so that the caller can stop early. Unless
 * `nested` is on, a shape that lies wholly inside another makes no pair with it. Every shape must have an area.
 */
export function* overlappingPairs(shapes: readonly Shape[], tolerance: number, nested: boolean): Generator<Pair> {
  if (shapes.length < 2) return;
  const items: Item[] = new Array(shapes.length);
  const byArea = [...shapes.keys()].sort((a, b) => shapes[a].area - shapes[b].area || b - a);
  byArea.forEach((index, rank) => {
    const shape = shapes[index];
    const [a, , c] = shape.corners;
    items[index] = { index, shape, rank, key: [(a.x + c.x) / 2, (a.y + c.y) / 2, Math.sqrt(shape.area) / 2] };
  });
  const top = grow(items, 0);

  for (const { index, shape, rank } of items) {
    const pending = [top];
    for (let branch = pending.pop(); branch !== undefined; branch = pending.pop()) {
      if (branch.lowestRank >= rank) continue;
      const depth = overlapDepth(shape, branch.bounds);
      if (depth <= tolerance || (!nested && contains(shape, branch.bounds, tolerance))) continue;
      if (branch.index < 0) pending.push(branch.halves[1], branch.halves[0]);
      else yield { first: Math.min(index, branch.index), second: Math.max(index, branch.index), depth };
    }
  }
}
