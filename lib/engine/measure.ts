import { limit, type Axis } from "../values/geometry.js";
import type { Measure, Part, ResolvedMeasure } from "./contracts.js";
import type { LayoutNode } from "./node.js";
import { observer } from "./observer.js";
import { Flag, Slot } from "./slots.js";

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
function baselineAt({ baseline = -1, baselineShift = 0, preferred = 0 }: Measure, height: number = 0): number {
  return baseline < 0 ? -1 : baseline + Math.max(height - preferred, 0) * baselineShift;
}

/** A softMin that only repeats its offer's min must not outlast that, when another source overrides it. */
function isSoft([, { min = 0, softMin = 0 }]: Offer): boolean {
  return softMin > min;
}

function combine(offers: readonly Offer[]): Measure {
  if (offers.length === 1) return offers[0][1];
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

function update(node: LayoutNode, slot: number, value: number): number {
  if (node.get(slot) === value) return 0;
  node.set(slot, value);
  return 1;
}

/** Resolves a node's measure, if that is out of date. Returns whether it changed. */
export function measure(node: LayoutNode, axis: Axis): boolean {
  if ((node.flags & (Flag.MeasureX << axis)) === 0) return false;
  observer?.("measure", node);
  const offer = (node.firstPart?.next === null && node.firstPart.offer(axis)) || combine(offersOf(node, axis));
  const min = Math.max(offer.min ?? 0, 0);
  const max = offer.max === undefined || offer.max < 0 ? Infinity : Math.max(offer.max, min);
  const preferred = limit(offer.preferred ?? 0, min, max);
  const hint = axis === 0 ? limit(offer.softMin ?? 0, min, preferred) : baselineAt(offer, preferred);
  node.flags &= ~(Flag.MeasureX << axis);
  const changes =
    update(node, Slot.Min + axis, min) +
    update(node, Slot.Preferred + axis, preferred) +
    update(node, Slot.Flexible + axis, Math.max(offer.flexible ?? 0, 0)) +
    update(node, Slot.Max + axis, max) +
    update(node, Slot.Hint + axis, hint);
  return changes > 0;
}

/** The measure as it was last resolved. */
export function measureOf(node: LayoutNode, axis: Axis): ResolvedMeasure {
  return {
    min: node.get(Slot.Min + axis),
    preferred: node.get(Slot.Preferred + axis),
    flexible: node.get(Slot.Flexible + axis),
    max: node.get(Slot.Max + axis),
  };
}
