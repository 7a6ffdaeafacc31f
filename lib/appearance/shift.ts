import type { RectTransform } from "../transform/rect-transform.js";
import type { Matrix } from "../values/matrix.js";
import type { Pose } from "./motion.js";

/** The same parts, but the rectangle is a difference from the node's `layoutRect`. */
export type Shift = Pose;

export const NO_SHIFT: Shift = { x: 0, y: 0, width: 0, height: 0, opacity: 1, scale: 1 };

/** It follows no signal: an edit to any sibling would otherwise wake the view of every member. */
export function shiftOf(node: RectTransform, pose: Pose): Shift {
  const { x, y, width, height } = node.layoutRect.peek();
  const { opacity, scale } = pose;
  return { x: pose.x - x, y: pose.y - y, width: pose.width - width, height: pose.height - height, opacity, scale };
}

/** A node's size, its matrix from its top-left corner to its parent's, and its opacity, as they are drawn. */
export interface Appearance {
  readonly width: number;
  readonly height: number;
  readonly matrix: Matrix;
  readonly opacity: number;
}

export function shifted(placement: Omit<Appearance, "opacity">, shift: Shift): Appearance {
  const { a, b, c, d, tx, ty } = placement.matrix;
  const { scale, opacity } = shift;
  const width = placement.width + shift.width;
  const height = placement.height + shift.height;
  // About its centre.
  const left = (width * (1 - scale)) / 2;
  const top = (height * (1 - scale)) / 2;
  const matrix = {
    a: a * scale,
    b: b * scale,
    c: c * scale,
    d: d * scale,
    tx: tx + shift.x + a * left + c * top,
    ty: ty + shift.y + b * left + d * top,
  };
  return { width, height, opacity, matrix };
}
