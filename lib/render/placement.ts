import { Signal } from "@preact/signals-core";
import { snappedScreenRect } from "../content/snap.js";
import type { MaybeSignal } from "../transform/component.js";
import type { RectTransform } from "../transform/rect-transform.js";
import type { Matrix } from "../values/matrix.js";
import { nearOrigin } from "./drawing-origin.js";

export interface FollowOptions {
  /** A pixel ratio. With one, edges are put on device pixels; without, they stay where layout put them. */
  readonly snapTo?: MaybeSignal<number>;
}

/** A node's size, and the matrix from its top-left corner to its parent's. */
export interface Placement {
  readonly width: number;
  readonly height: number;
  readonly matrix: Matrix;
}

/** Only a rectangle that is neither turned nor flipped has edges that can lie on pixels. */
function isUpright(node: RectTransform): boolean {
  const { a, b, c, d } = node.worldMatrix.value;
  const { width, height } = node.layoutRect.value;
  return b === 0 && c === 0 && a > 0 && d > 0 && width >= 0 && height >= 0;
}

/** Rounds off the noise of a subtraction, so that a row does not seem to move in a parent that scrolls. */
const steady = (value: number): number => Math.round(value * 1e6) / 1e6;

/** Where a renderer puts a node. An effect that calls this follows it. */
export function placementOf(node: RectTransform, options: FollowOptions = {}): Placement {
  return nearOrigin(node, wholePlacementOf(node, options));
}

function wholePlacementOf(node: RectTransform, { snapTo }: FollowOptions): Placement {
  const matrix = node.layoutMatrix.value;
  const parent = snapTo === undefined ? null : node.parent.value;
  if (snapTo === undefined || !isUpright(node) || (parent !== null && !isUpright(parent))) {
    const { width, height } = node.layoutRect.value;
    return { width, height, matrix };
  }
  // On the screen, since edges that were rounded within each parent would leave gaps between cousins.
  const ratio = snapTo instanceof Signal ? (snapTo.value as number) : (snapTo as number);
  const rect = snappedScreenRect(node, ratio);
  const { a, d } = node.worldMatrix.value;
  const origin = parent === null ? rect : snappedScreenRect(parent, ratio);
  const [tx, ty] = [((rect.x - origin.x) * matrix.a) / a, ((rect.y - origin.y) * matrix.d) / d];
  return {
    width: steady(rect.width / a),
    height: steady(rect.height / d),
    matrix: { ...matrix, tx: steady(tx), ty: steady(ty) },
  };
}
