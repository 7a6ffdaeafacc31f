import { limit, type Axis } from "../values/geometry.js";
import type { Measure, Part, ResolvedMeasure } from "./contracts.js";
import type { LayoutNode } from "./node.js";
import { observer } from "./observer.js";
import { Flag, Slot } from "./slots.js";

export const NO_OFFER: Measure = {};

export type Offer = readonly [source: Part, measure: Measure];

/** The offer that decides one number: of the highest priority that sets it, the largest value (for max, the smallest). */
export function strongest(offers: readonly Offer[], key: keyof Measure): Offer | undefined {
  let best: Offer | undefined;
  for (const offer of offers) {
    const value = offer[1][key];
    if (value === undefined || value < 0) continue;
    const lead = best === undefined ? 1 : offer[0].priority - best[0].priority;
    if (lead > 0 || (lead === 0 && (key === "max" ? value < best![1].max! : value > best![1][key]!))) best = offer;
  }
  return best;
}

export function offersOf(node: LayoutNode, axis: Axis): Offer[] {
  const offers: Offer[] = [];
  for (let part = node.firstPart; part !== null; part = part.next) {
    const measure = part.offer(axis);
    if (measure !== undefined) offers.push([part, measure]);
  }
  return offers;
}

/** An offer's baseline in a node of some height, or -1. */
function baselineAt(offer: Measure, height: number = 0): number {
  const { baseline = -1 } = offer;
  return baseline < 0 ? -1 : baseline + Math.max(height - (offer.preferred ?? 0), 0) * (offer.baselineShift ?? 0);
}

/** A softMin that only repeats its offer's min must not outlast that, when another source overrides it. */
function isSoft([, { min = 0, softMin = 0 }]: Offer): boolean {
  return softMin > min;
}

function combine(offers: readonly Offer[]): Measure {
  const best = (key: keyof Measure): number | undefined => strongest(offers, key)?.[1][key];
  const preferred = best("preferred");
  const lettered = strongest(offers, "baseline")?.[1] ?? {};
  return {
    min: best("min"),
    preferred,
    flexible: best("flexible"),
    max: best("max"),
    softMin: strongest(offers.filter(isSoft), "softMin")?.[1].softMin,
    baseline: baselineAt(lettered, preferred),
    baselineShift: lettered.baselineShift,
  };
}

/** What a node's sources ask for together. Most nodes have one, whose offer is taken as it is. */
function offerOf(node: LayoutNode, axis: Axis): Measure {
  let first: Part | null = null;
  let offer = NO_OFFER;
  let offers: Offer[] | null = null;
  for (let part = node.firstPart; part !== null; part = part.next) {
    const next = part.offer(axis);
    if (next === undefined) continue;
    if (first !== null) (offers ??= [[first, offer]]).push([part, next]);
    first = part;
    offer = next;
  }
  return offers === null ? offer : combine(offers);
}

/** Resolves a node's measure, if that is out of date. Returns whether it changed. */
export function measure(node: LayoutNode, axis: Axis): boolean {
  if ((node.flags & (Flag.MeasureX << axis)) === 0) return false;
  observer?.("measure", node);
  const offer = offerOf(node, axis);
  const min = Math.max(offer.min ?? 0, 0);
  const most = offer.max ?? -1;
  const max = most < 0 ? Infinity : Math.max(most, min);
  const preferred = limit(offer.preferred ?? 0, min, max);
  const flexible = Math.max(offer.flexible ?? 0, 0);
  const hint = axis === 0 ? limit(offer.softMin ?? 0, min, preferred) : baselineAt(offer, preferred);
  node.flags &= ~(Flag.MeasureX << axis);
  const { numbers } = node;
  const changed =
    numbers[Slot.Preferred + axis] !== preferred ||
    numbers[Slot.Min + axis] !== min ||
    numbers[Slot.Flexible + axis] !== flexible ||
    numbers[Slot.Max + axis] !== max ||
    numbers[Slot.Hint + axis] !== hint;
  numbers[Slot.Preferred + axis] = preferred;
  numbers[Slot.Min + axis] = min;
  numbers[Slot.Flexible + axis] = flexible;
  numbers[Slot.Max + axis] = max;
  numbers[Slot.Hint + axis] = hint;
  return changed;
}

/** The measure as it was last resolved. */
export function measureOf(node: LayoutNode, axis: Axis): ResolvedMeasure {
  return {
    min: node.numbers[Slot.Min + axis],
    preferred: node.numbers[Slot.Preferred + axis],
    flexible: node.numbers[Slot.Flexible + axis],
    max: node.numbers[Slot.Max + axis],
  };
}
