import { limit, type Axis } from "../values/geometry.js";
import type { Measure, Part, ResolvedMeasure } from "./contracts.js";
import type { LayoutNode } from "./node.js";
import { observer } from "./observer.js";
import { Flag, Slot } from "./slots.js";

export const NO_OFFER: Measure = {};

export type Offer = readonly [source: Part, measure: Measure];

/** Decides one number: of the highest priority that sets it, the largest value, or the smallest. */
class Contest {
  best: number = -1;
  private priority: number = -Infinity;

  /** Returns whether the value now leads. */
  enter(value: number = -1, priority: number, smallest: boolean = false): boolean {
    if (value < 0 || priority < this.priority) return false;
    if (priority === this.priority && this.best >= 0 && (smallest ? value >= this.best : value <= this.best))
      return false;
    this.best = value;
    this.priority = priority;
    return true;
  }
}

/** The offer that decides one number. */
export function strongest(offers: readonly Offer[], key: keyof Measure): Offer | undefined {
  const contest = new Contest();
  return offers.filter(([{ priority }, measure]) => contest.enter(measure[key], priority, key === "max")).at(-1);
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
function baselineAt(offer: Measure, height: number): number {
  const { baseline = -1 } = offer;
  return baseline < 0
    ? -1
    : baseline + Math.max(height - Math.max(offer.preferred ?? 0, 0), 0) * (offer.baselineShift ?? 0);
}

function combine(offers: readonly Offer[]): Measure {
  const min = new Contest();
  const preferred = new Contest();
  const flexible = new Contest();
  const max = new Contest();
  const softMin = new Contest();
  const baseline = new Contest();
  let lettered = NO_OFFER;
  for (const { 0: source, 1: offer } of offers) {
    const { priority } = source;
    min.enter(offer.min, priority);
    preferred.enter(offer.preferred, priority);
    flexible.enter(offer.flexible, priority);
    max.enter(offer.max, priority, true);
    // A softMin that only repeats its offer's min must not outlast that, when another source overrides it.
    if ((offer.softMin ?? 0) > Math.max(offer.min ?? 0, 0)) softMin.enter(offer.softMin, priority);
    if (baseline.enter(offer.baseline, priority)) lettered = offer;
  }
  return {
    min: min.best,
    preferred: preferred.best,
    flexible: flexible.best,
    max: max.best,
    softMin: softMin.best,
    baseline: baselineAt(lettered, Math.max(preferred.best, 0)),
    baselineShift: lettered.baselineShift ?? 0,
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
