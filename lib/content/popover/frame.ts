import { edgeOf, fieldOf } from "../../engine/fields.js";
import type { LayoutNode } from "../../engine/node.js";
import { Slot } from "../../engine/slots.js";
import { rootOf } from "../../engine/tree.js";
import { poseAt, worldMatrixOf } from "../../engine/world.js";
import { outputOf, type Derivation } from "../../reactive/output.js";
import { Need } from "../../reactive/settle.js";
import { stateOf } from "../../transform/handles.js";
import type { RectTransform } from "../../transform/rect-transform.js";
import type { Axis, Rect, Vector2 } from "../../values/geometry.js";
import { compose, invert, multiply, transformPoint, type Matrix } from "../../values/matrix.js";

/**
 * The space in which a popover is placed: the root's units with y down, and in a mirror under right-to-left. It is one
 * signal, where the nodes' own would be nine, and does not change with the position that the popover is given.
 */
export interface Frame {
  readonly fromWorld: Matrix;
  /** To the `anchoredPosition` that puts the popover's pivot at a point. */
  readonly toPosition: Matrix;
  /** Round the popover, from its pivot. Its VisualTransform is left out, so that it can grow or slide into view. */
  readonly box: Rect;
}

/** The box round a parallelogram, which has a corner at (x, y) and the sides (a, b) and (c, d). */
function boxRound(x: number, y: number, a: number, b: number, c: number, d: number): Rect {
  return {
    x: x + Math.min(a, 0) + Math.min(c, 0),
    y: y + Math.min(b, 0) + Math.min(d, 0),
    width: Math.abs(a) + Math.abs(c),
    height: Math.abs(b) + Math.abs(d),
  };
}

/** The point in its parent's space from which a node's `anchoredPosition` runs. */
function anchorOf(node: LayoutNode, axis: Axis): number {
  const min = fieldOf(node, Slot.AnchorMin + axis);
  const share = min + (fieldOf(node, Slot.AnchorMax + axis) - min) * fieldOf(node, Slot.Pivot + axis);
  return edgeOf(node.parent!, axis, share);
}

function frameAt(node: LayoutNode, mirror: Matrix): Frame | null {
  const fromWorld = node.parent && invert(multiply(worldMatrixOf(rootOf(node)), mirror));
  if (fromWorld === null) return null;
  const fromParent = multiply(fromWorld, worldMatrixOf(node.parent));
  const toParent = invert(fromParent);
  if (toParent === null) return null;
  const { a, b, c, d } = multiply(fromParent, poseAt(node, 0, 0));
  const left = edgeOf(node, 0, 0);
  const bottom = edgeOf(node, 1, 0);
  const width = node.numbers[Slot.Size];
  const height = node.numbers[Slot.Size + 1];
  return {
    fromWorld,
    toPosition: multiply(compose(-anchorOf(node, 0), -anchorOf(node, 1), 0, 1, 1), toParent),
    box: boxRound(a * left + c * bottom, b * left + d * bottom, a * width, b * width, c * height, d * height),
  };
}

const isSameMatrix = (m: Matrix, n: Matrix): boolean =>
  m.a === n.a && m.b === n.b && m.c === n.c && m.d === n.d && m.tx === n.tx && m.ty === n.ty;

function isSame({ fromWorld, toPosition, box }: Frame, other: Frame): boolean {
  const { x, y, width, height } = other.box;
  const isSameBox = box.x === x && box.y === y && box.width === width && box.height === height;
  return isSameBox && isSameMatrix(fromWorld, other.fromWorld) && isSameMatrix(toPosition, other.toPosition);
}

function frameKind(scaleX: number): Derivation<Frame | null> {
  const mirror = compose(0, 0, 0, scaleX, -1);
  return {
    name: "popoverFrame",
    need: Need.World,
    read(node, old) {
      const frame = frameAt(node, mirror);
      return old && frame && isSame(old, frame) ? old : frame;
    },
  };
}

const PLAIN: Derivation<Frame | null> = /* @__PURE__ */ frameKind(1);
const MIRRORED: Derivation<Frame | null> = /* @__PURE__ */ frameKind(-1);

/** Null for a root, and under a scale of zero. An effect that calls this follows it. */
export function frameOf(popover: RectTransform, isMirrored: boolean): Frame | null {
  return outputOf(stateOf(popover), isMirrored ? MIRRORED : PLAIN).value;
}

/** The box round a node. An effect that calls this follows it. */
export function boxIn({ fromWorld: { a, b, c, d, tx, ty } }: Frame, node: RectTransform): Rect {
  const { 0: origin, 1: above, 3: beside } = node.worldCorners.value;
  const [wideX, wideY, tallX, tallY] = [
    beside.x - origin.x,
    beside.y - origin.y,
    above.x - origin.x,
    above.y - origin.y,
  ];
  const x = a * origin.x + c * origin.y + tx;
  const y = b * origin.x + d * origin.y + ty;
  return boxRound(x, y, a * wideX + c * wideY, b * wideX + d * wideY, a * tallX + c * tallY, b * tallX + d * tallY);
}

/** The `anchoredPosition` that puts the top-left corner of the popover's box at a point. */
export function positionFor({ toPosition, box }: Frame, corner: Vector2): Vector2 {
  return transformPoint(toPosition, corner.x - box.x, corner.y - box.y);
}
