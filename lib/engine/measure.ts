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
  const alone = node.firstPart?.next === null;
  let min = 0;
  let preferred = 0;
  let flexible = 0;
  let max = Infinity;
  let minRank = -Infinity;
  let preferredRank = -Infinity;
  let flexibleRank = -Infinity;
  let maxRank = -Infinity;

  for (let part = node.firstPart; part !== null; part = part.next) {
    const offer = part.live ? part.component.offer(axis, node.get(Slot.Size)) : undefined;
    if (offer === undefined) continue;
    const rank = alone ? 0 : part.component.priority;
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
    node.get(Slot.Min + axis) !== min ||
    node.get(Slot.Preferred + axis) !== preferred ||
    node.get(Slot.Flexible + axis) !== flexible ||
    node.get(Slot.Max + axis) !== max;
  node.set(Slot.Min + axis, min);
  node.set(Slot.Preferred + axis, preferred);
  node.set(Slot.Flexible + axis, flexible);
  node.set(Slot.Max + axis, max);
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
export function measureOf(node: LayoutNode, axis: Axis): Required<Measure> {
  return {
    min: node.get(Slot.Min + axis),
    preferred: node.get(Slot.Preferred + axis),
    flexible: node.get(Slot.Flexible + axis),
    max: node.get(Slot.Max + axis),
  };
}

/** Marks a measure as out of date, and with it the size that a fitter may take from it. */
export function outdateMeasure(node: LayoutNode, axis: Axis): void {
  // Nothing in an inactive subtree acts on a measure, so there it can wait until someone asks.
  if (node.flags & (Flag.Live | Flag.Queried)) node.touch((Flag.MeasureX | Flag.SizeX) << axis);
  else node.flags |= Flag.MeasureX << axis;
}

export function beats(rank: number, bestRank: number, betterValue: boolean): boolean {
  return rank > bestRank || (rank === bestRank && betterValue);
}
