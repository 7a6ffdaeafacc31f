import { fieldOf } from "../engine/fields.js";
import type { LayoutNode } from "../engine/node.js";
import { Slot } from "../engine/slots.js";
import { walk } from "../engine/tree.js";
import { isolate } from "../reactive/batching.js";
import { outputOf } from "../reactive/output.js";
import { settle, WORLD } from "../reactive/settle.js";
import { checkSwitches } from "../values/check-keys.js";
import { AXES, boundsOf, type Rect, type Vector2 } from "../values/geometry.js";
import { keepVector } from "../values/results.js";
import { invert, transformPoint, type Matrix } from "../values/matrix.js";
import { SCREEN_ORIGIN } from "./derivations.js";
import { flattened } from "./in-place.js";
import { stateOf } from "./handles.js";
import type { RectTransform } from "./rect-transform.js";
import { axisOf, commit, type AxisName, type Writes } from "./setters.js";

// Unity's RectTransformUtility. Local space is about the pivot with y up; screen space is in world units, y down from
// the root's top-left corner. All but the flips read signals, so they can be used in computeds and effects.

function worldToLocalMatrix(node: RectTransform): Matrix {
  const inverse = invert(node.worldMatrix.value);
  if (inverse === null) throw flattened(stateOf(node), "map points into its space");
  return inverse;
}

export function localToWorld(node: RectTransform, point: Vector2): Vector2 {
  return transformPoint(node.worldMatrix.value, point.x, point.y);
}

/** The result may lie outside the rectangle. Throws `zero-scale` where there is no answer. */
export function worldToLocal(node: RectTransform, point: Vector2): Vector2 {
  return transformPoint(worldToLocalMatrix(node), point.x, point.y);
}

/** `node` is any node of the tree. */
export function worldToScreen(node: RectTransform, point: Vector2): Vector2 {
  const origin = outputOf(stateOf(node), SCREEN_ORIGIN).value;
  return keepVector(undefined, point.x - origin.x, origin.y - point.y);
}

export function screenToWorld(node: RectTransform, point: Vector2): Vector2 {
  const origin = outputOf(stateOf(node), SCREEN_ORIGIN).value;
  return keepVector(undefined, origin.x + point.x, origin.y - point.y);
}

export function localToScreen(node: RectTransform, point: Vector2): Vector2 {
  return worldToScreen(node, localToWorld(node, point));
}

export function screenToLocal(node: RectTransform, point: Vector2): Vector2 {
  return worldToLocal(node, screenToWorld(node, point));
}

/** Edges count as inside. A node with zero scale contains nothing. */
export function containsWorldPoint(node: RectTransform, point: Vector2): boolean {
  const inverse = invert(node.worldMatrix.value);
  if (inverse === null) return false;
  const local = transformPoint(inverse, point.x, point.y);
  const { x, y, width, height } = node.rect.value;
  return (local.x - x) * (local.x - x - width) <= 0 && (local.y - y) * (local.y - y - height) <= 0;
}

export function containsScreenPoint(node: RectTransform, point: Vector2): boolean {
  return containsWorldPoint(node, screenToWorld(node, point));
}

/** The box, in `space`'s local space, round `node` and its active descendants. */
export function relativeBounds(space: RectTransform, node: RectTransform): Rect {
  const inverse = worldToLocalMatrix(space);
  const points: Vector2[] = [];
  const gather = (each: RectTransform): void => {
    for (const { x, y } of each.worldCorners.value) points.push(transformPoint(inverse, x, y));
    for (const child of each.children.value) if (child.active.value) gather(child);
  };
  gather(node);
  return boundsOf(points);
}

export interface FlipOptions {
  /** Leaves the node's own anchors and position alone. Descendants never keep theirs. */
  readonly keepPositioning?: boolean;
  readonly recursive?: boolean;
}

function flip(root: RectTransform, options: FlipOptions, plan: (node: LayoutNode, position: boolean) => Writes): void {
  const top = stateOf(root);
  checkSwitches(options, ["keepPositioning", "recursive"], top);
  isolate(() => {
    const nodes: LayoutNode[] = [];
    if (options.recursive) walk(top, (node) => nodes.push(node));
    else nodes.push(top);
    for (const node of nodes) settle(node, WORLD);
    for (const node of nodes) commit(node, "flip", plan(node, node !== top || !options.keepPositioning));
  });
}

/** Mirrors a node's layout on one axis. */
export function flipLayoutOnAxis(node: RectTransform, axis: AxisName, options: FlipOptions = {}): void {
  const index = axisOf(axis, stateOf(node));
  flip(node, options, (each, position) => {
    const mirror = (to: number, from: number, about: number): Writes[number] => [
      to + index,
      about - fieldOf(each, from + index),
    ];
    const pivot = mirror(Slot.Pivot, Slot.Pivot, 1);
    if (!position) return [pivot];
    const anchors = [mirror(Slot.AnchorMin, Slot.AnchorMax, 1), mirror(Slot.AnchorMax, Slot.AnchorMin, 1)];
    return [pivot, mirror(Slot.Position, Slot.Position, 0), ...anchors];
  });
}

/** Swaps x and y in a node's layout. */
export function flipLayoutAxes(node: RectTransform, options: FlipOptions = {}): void {
  flip(node, options, (each, position) =>
    [Slot.Pivot, Slot.SizeDelta, ...(position ? [Slot.Position, Slot.AnchorMin, Slot.AnchorMax] : [])].flatMap((slot) =>
      AXES.map((axis): Writes[number] => [slot + axis, fieldOf(each, slot + 1 - axis)]),
    ),
  );
}
