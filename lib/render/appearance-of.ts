import { motionOf } from "../appearance/motion.js";
import { NO_SHIFT, shifted, shiftOf, type Appearance } from "../appearance/shift.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { IDENTITY, multiply, type Matrix } from "../values/matrix.js";
import { placementOf, type FollowOptions } from "./placement.js";

/** A node's placement with its parent's transition applied. An effect that calls this follows it. */
export function appearanceOf(node: RectTransform, options?: FollowOptions): Appearance {
  const pose = motionOf(node)?.shown.value;
  return shifted(placementOf(node, options), pose ? shiftOf(node, pose) : NO_SHIFT);
}

/**
 * For drawing a lifted node beside `top`, an ancestor: where its parent is drawn there, and how opaque. `inner` is
 * applied first. An effect that calls this follows it.
 */
export function liftedInto(
  top: RectTransform,
  node: RectTransform,
  inner: Matrix = IDENTITY,
  options?: FollowOptions,
): Pick<Appearance, "matrix" | "opacity"> {
  let [matrix, opacity] = [inner, 1];
  for (let each = node; each !== top && each.parent.value !== null; each = each.parent.value) {
    const parent = appearanceOf(each.parent.value, options);
    matrix = multiply(parent.matrix, matrix);
    opacity *= each.parent.value.active.value ? parent.opacity : 0;
  }
  return { matrix, opacity };
}
