import { Signal } from "@preact/signals-core";
import { roundingOf, snapRect } from "../content/snap.js";
import type { LayoutNode } from "../engine/node.js";
import { outputOf, type Derivation } from "../reactive/output.js";
import { COMPONENTS } from "../transform/attachment.js";
import type { MaybeSignal } from "../transform/component.js";
import { HEIGHT, LAYOUT_MATRIX, SCREEN_RECT, WIDTH, WORLD_MATRIX } from "../transform/derivations.js";
import { stateOf, transformOf } from "../transform/handles.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { PARENT } from "../transform/structure.js";
import type { Rect } from "../values/geometry.js";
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

/** How a node's values are got: through its signals, or straight from the engine. */
export type Read = <T>(node: LayoutNode, kind: Derivation<T>) => T;

/** Only a rectangle that is neither turned nor flipped has edges that can lie on pixels. */
function isUpright(read: Read, node: LayoutNode): boolean {
  const { a, b, c, d } = read(node, WORLD_MATRIX);
  return b === 0 && c === 0 && a > 0 && d > 0 && read(node, WIDTH) >= 0 && read(node, HEIGHT) >= 0;
}

/** Rounds off the noise of a subtraction, so that a row does not seem to move in a parent that scrolls. */
const steady = (value: number): number => Math.round(value * 1e6) / 1e6;

/** Where a renderer puts a node. An effect that calls this follows it. */
export function placementOf(node: RectTransform, options: FollowOptions = {}): Placement {
  return placementWith((each, kind) => outputOf(each, kind).value, stateOf(node), options);
}

export function placementWith(read: Read, node: LayoutNode, options: FollowOptions): Placement {
  return nearOrigin(transformOf(node), read(node, PARENT), wholePlacement(read, node, options));
}

function wholePlacement(read: Read, node: LayoutNode, { snapTo }: FollowOptions): Placement {
  const matrix = read(node, LAYOUT_MATRIX);
  const parent = snapTo === undefined ? null : node.parent;
  if (snapTo === undefined || !isUpright(read, node) || (parent !== null && !isUpright(read, parent))) {
    return { width: read(node, WIDTH), height: read(node, HEIGHT), matrix };
  }
  // On the screen, since edges that were rounded within each parent would leave gaps between cousins.
  const ratio = snapTo instanceof Signal ? (snapTo.value as number) : (snapTo as number);
  const snapped = (each: LayoutNode): Rect =>
    snapRect(read(each, SCREEN_RECT), ratio, roundingOf(read(each, COMPONENTS)));
  const rect = snapped(node);
  const { a, d } = read(node, WORLD_MATRIX);
  const origin = parent === null ? rect : snapped(parent);
  const [tx, ty] = [((rect.x - origin.x) * matrix.a) / a, ((rect.y - origin.y) * matrix.d) / d];
  return {
    width: steady(rect.width / a),
    height: steady(rect.height / d),
    matrix: { ...matrix, tx: steady(tx), ty: steady(ty) },
  };
}
