import type { Vector2 } from "../../index.js";
import { contains, overlapDepth, project, shapeWithin, type Shape, type Slab } from "./shape.js";

/** Per axis, from the lowest value to the highest. */
export type Ranges = readonly (readonly [low: number, high: number])[];

/** Says where a shape belongs: inside any shape whose `shelter` takes in its `footing`. */
export interface Nesting {
  readonly footing: Ranges;
  readonly shelter: Ranges;
}

interface Item {
  readonly index: number;
  readonly shape: Shape;
  /** Centre and size, which the tree splits by. Size tells concentric shapes apart. */
  readonly key: readonly [number, number, number];
  /** Its place by area, smallest first. A pair is found from its larger shape, and so only once. */
  readonly rank: number;
  readonly footing: Ranges;
}

/** A node of a bounding-volume tree. Its bounds are turned like one of its shapes, so they stay tight under rotation. */
interface Branch {
  readonly bounds: Shape;
  readonly lowestRank: number;
  /** Takes in those of all its shapes. */
  readonly footing: Ranges;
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
  const { shape, rank, footing, index } = items[items.length >> 1];
  if (items.length === 1) return { bounds: shape, lowestRank: rank, footing, index, halves: [] };
  const halves = split(items, depth).map((half) => grow(half, depth + 1));
  // From the shapes themselves: bounds round bounds would grow looser at each level where the angles differ.
  const corners: Vector2[] = [];
  for (const item of items) corners.push(...item.shape.corners);
  const around = (slab: Slab): Slab => project(corners, slab);
  const bounds = shapeWithin(around(shape.slabs[0]), around(shape.slabs[1]));
  const [a, b] = halves;
  const lowestRank = Math.min(a.lowestRank, b.lowestRank);
  return { bounds, lowestRank, footing: union(a.footing, b.footing), index: -1, halves };
}

function union(a: Ranges, b: Ranges): Ranges {
  return takesIn(a, b) ? a : a.map(([low, high], axis) => [Math.min(low, b[axis][0]), Math.max(high, b[axis][1])]);
}

function takesIn(outer: Ranges, inner: Ranges): boolean {
  return outer.every(([low, high], axis) => low <= inner[axis][0] && high >= inner[axis][1]);
}

/**
 * The pairs of shapes that overlap by more than `tolerance`, found lazily so that the caller can stop early. Given a
 * nesting for each, a shape that lies wholly inside one where it belongs makes no pair with it. Every shape must have
 * an area.
 */
export function* overlappingPairs(
  shapes: readonly Shape[],
  tolerance: number,
  nestings: readonly Nesting[] | null,
): Generator<Pair> {
  if (shapes.length < 2) return;
  const items: Item[] = new Array(shapes.length);
  const byArea = [...shapes.keys()].sort((a, b) => shapes[a].area - shapes[b].area || b - a);
  byArea.forEach((index, rank) => {
    const shape = shapes[index];
    const [a, , c] = shape.corners;
    const key = [(a.x + c.x) / 2, (a.y + c.y) / 2, Math.sqrt(shape.area) / 2] as const;
    items[index] = { index, shape, rank, key, footing: nestings?.[index].footing ?? [] };
  });
  const top = grow(items, 0);
  const holds = (index: number, inner: Shape, footing: Ranges): boolean =>
    nestings !== null && contains(shapes[index], inner, tolerance) && takesIn(nestings[index].shelter, footing);

  for (const { index, shape, rank, footing } of items) {
    const pending = [top];
    for (let branch = pending.pop(); branch !== undefined; branch = pending.pop()) {
      if (branch.lowestRank >= rank) continue;
      const depth = overlapDepth(shape, branch.bounds);
      if (depth <= tolerance || holds(index, branch.bounds, branch.footing)) continue;
      if (branch.index < 0) pending.push(branch.halves[1], branch.halves[0]);
      // Of two shapes that coincide, either may be the one that holds the other.
      else if (!holds(branch.index, shape, footing)) {
        yield { first: Math.min(index, branch.index), second: Math.max(index, branch.index), depth };
      }
    }
  }
}
