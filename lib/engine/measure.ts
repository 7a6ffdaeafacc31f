import { limit, type Axis } from "../values/geometry.js";
import type { Measure } from "./contracts.js";
import type { LayoutNode } from "./node.js";
import { observer } from "./observer.js";
import { Flag, Slot } from "./slots.js";

/**
 * Resolves a node's min, preferred, flexible and max, if they are out of date. Each is settled separately: the
 * highest priority that sets it, and within that the largest value (for max, the smallest). Returns whether any changed.
 */
export function measure(node: LayoutNode, axis: Axis): boolean {
  if ((node.flags & (Flag.MeasureX << axis)) === 0) return false;
  observer?.("measure", node);
  const { numbers } = node;
  let min = 0;
  let preferred = 0;
  let flexible = 0;
  let max = Infinity;
  let minRank = -Infinity;
  let preferredRank = -Infinity;
  let flexibleRank = -Infinity;
  let maxRank = -Infinity;

  for (const part of node.parts) {
    const offer = part.live ? part.offer(axis, numbers[Slot.Size]) : undefined;
    if (offer === undefined) continue;
    const rank = part.priority;
    const { min: m = -1, preferred: p = -1, flexible: f = -1, max: cap = -1 } = offer;
    if (m >= 0 && beats(rank, minRank, m > min)) {
      min = m;
      minRank = rank;
    }
    if (p >= 0 && beats(rank, preferredRank, p > preferred)) {
      preferred = p;
      preferredRank = rank;
    }
    if (f >= 0 && beats(rank, flexibleRank, f > flexible)) {
      flexible = f;
      flexibleRank = rank;
    }
    if (cap >= 0 && beats(rank, maxRank, cap < max)) {
      max = cap;
      maxRank = rank;
    }
  }
  max = Math.max(max, min);
  preferred = limit(preferred, min, max);

  const changed =
    numbers[Slot.Min + axis] !== min ||
    numbers[Slot.Preferred + axis] !== preferred ||
    numbers[Slot.Flexible + axis] !== flexible ||
    numbers[Slot.Max + axis] !== max;
  numbers[Slot.Min + axis] = min;
  numbers[Slot.Preferred + axis] = preferred;
  numbers[Slot.Flexible + axis] = flexible;
  numbers[Slot.Max + axis] = max;
  node.flags &= ~(Flag.MeasureX << axis);
  return changed;
}

const lent = { min: 0, preferred: 0, flexible: 0, max: 0 };

/** A measure that is good until the next call. Measuring allocates nothing, and so wakes no garbage collector. */
export function lendMeasure(min: number, preferred: number, flexible: number, max: number): Required<Measure> {
  lent.min = min;
  lent.preferred = preferred;
  lent.flexible = flexible;
  lent.max = max;
  return lent;
}

/** The measure as it was last resolved. */
export function measureOf({ numbers }: LayoutNode, axis: Axis): Required<Measure> {
  return {
    min: numbers[Slot.Min + axis],
    preferred: numbers[Slot.Preferred + axis],
    flexible: numbers[Slot.Flexible + axis],
    max: numbers[Slot.Max + axis],
  };
}

/** Marks a measure as out of date, and with it the size that a fitter may take from it. */
export function outdateMeasure(node: LayoutNode, axis: Axis): void {
  node.touch((Flag.MeasureX | Flag.SizeX) << axis);
}

export function beats(rank: number, bestRank: number, betterValue: boolean): boolean {
  return rank > bestRank || (rank === bestRank && betterValue);
}
