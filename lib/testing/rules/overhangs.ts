import { AXES, type Axis } from "../../index.js";
import { formatAmount } from "../format.js";
import type { Patch } from "../geometry/patch.js";
import { project } from "../geometry/shape.js";

/** The part of a shape that lies past one edge of a frame. */
export interface Overhang {
  readonly axis: Axis;
  /** The right or top edge, rather than the left or bottom. */
  readonly high: boolean;
  readonly amount: number;
  /** The shape's whole length across that edge. */
  readonly length: number;
}

/** The largest first. */
export function overhangsOf(shape: Patch, frame: Patch, tolerance: number): Overhang[] {
  const overhangs: Overhang[] = [];
  if (frame.holds(shape, tolerance)) return overhangs;
  for (const axis of AXES) {
    const slab = frame.slabs[axis];
    const { low, high } = project(shape.corners, slab);
    const length = high - low;
    if (slab.low - low > tolerance) overhangs.push({ axis, high: false, amount: slab.low - low, length });
    if (high - slab.high > tolerance) overhangs.push({ axis, high: true, amount: high - slab.high, length });
  }
  return overhangs.sort((a, b) => b.amount - a.amount);
}

export function describeOverhang({ axis, high, amount }: Overhang, frame: string): string {
  return `is ${formatAmount(amount)} past the ${["left", "right", "bottom", "top"][2 * axis + Number(high)]} edge of ${frame}`;
}
