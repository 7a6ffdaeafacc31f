import { cornerOf, edgeOf, fieldOf, localPositionOf, offsetOf, pivotFrom } from "../engine/fields.js";
import type { LayoutNode } from "../engine/node.js";
import { lockedProperties } from "../engine/registry.js";
import { Flag, Slot } from "../engine/slots.js";
import { rootOf } from "../engine/tree.js";
import { shownAt, worldMatrixOf } from "../engine/world.js";
import type { Derivation } from "../reactive/output.js";
import { Need } from "../reactive/settle.js";
import { boundsOf, type Axis, type Corners, type Rect, type Vector2 } from "../values/geometry.js";
import { keepMatrix, keepRect, keepVector } from "../values/results.js";
import { IDENTITY, transformBox, transformPoint, type Matrix } from "../values/matrix.js";
import { setLocalPosition, setOffset, setSize } from "./setters.js";

function derive<T>(
  name: string,
  need: Need,
  read: Derivation<T>["read"],
  write?: Derivation<T>["write"],
): Derivation<T> {
  return { name, need, read, write };
}

function cornersOf(node: LayoutNode, matrix: Matrix, old?: Corners): Corners {
  return transformBox(old, matrix, edgeOf(node, 0, 0), edgeOf(node, 1, 0), edgeOf(node, 0, 1), edgeOf(node, 1, 1));
}

/** The root's top-left corner in world space, from which screen coordinates run. */
function screenOrigin(node: LayoutNode, old?: Vector2): Vector2 {
  const root = rootOf(node);
  return transformPoint(worldMatrixOf(root), edgeOf(root, 0, 0), edgeOf(root, 1, 1), old);
}

/** From the parent's top-left corner to the node's pivot, along y upwards. A root is measured from its own corner. */
function pivotFromCorner(node: LayoutNode, axis: Axis): number {
  return node.parent === null ? -edgeOf(node, axis, axis) : pivotFrom(node, axis, axis);
}

function size(name: string, axis: Axis): Derivation<number> {
  const read = (node: LayoutNode): number => node.numbers[Slot.Size + axis] + 0;
  return derive(name, Need.Width + axis, read, (node, value) => setSize(node, axis, value, name));
}

function offset(name: string, side: 0 | 1): Derivation<Vector2> {
  const read = (node: LayoutNode, old?: Vector2): Vector2 =>
    keepVector(old, offsetOf(node, 0, side), offsetOf(node, 1, side));
  return derive(name, Need.Place, read, (node, value) => setOffset(node, side, value, name));
}

function localPosition(node: LayoutNode, old?: Vector2): Vector2 {
  return keepVector(old, localPositionOf(node, 0), localPositionOf(node, 1));
}

export const WIDTH: Derivation<number> = size("width", 0);
export const HEIGHT: Derivation<number> = size("height", 1);
export const SCREEN_ORIGIN: Derivation<Vector2> = derive("screenOrigin", Need.World, screenOrigin);

export const LAYOUT_MATRIX: Derivation<Matrix> = derive("layoutMatrix", Need.Place, (node, old) => {
  const shown = shownAt(node, pivotFromCorner(node, 0), pivotFromCorner(node, 1));
  const { x, y } =
    node.parent === null ? { x: 0, y: 0 } : transformPoint(shown, edgeOf(node, 0, 0), edgeOf(node, 1, 1));
  return keepMatrix(old, { a: shown.a, b: -shown.b, c: -shown.c, d: shown.d, tx: x, ty: -y });
});

export const WORLD_MATRIX: Derivation<Matrix> = derive("worldMatrix", Need.World, (node, old) =>
  keepMatrix(old, worldMatrixOf(node)),
);

export const SCREEN_RECT: Derivation<Rect> = derive("screenRect", Need.World, (node, old) => {
  const origin = screenOrigin(node);
  const { x, y, width, height } = boundsOf(cornersOf(node, worldMatrixOf(node)));
  return keepRect(old, x - origin.x, origin.y - (y + height), width, height);
});

/** The signals of a RectTransform that are worked out from its fields. */
export const DERIVED: readonly object[] = [
  ...[WIDTH, HEIGHT, offset("offsetMin", 0), offset("offsetMax", 1), LAYOUT_MATRIX, WORLD_MATRIX, SCREEN_RECT],
  derive("localPosition", Need.World, localPosition, setLocalPosition),
  derive<Rect>("rect", Need.Size, (node, old) =>
    keepRect(old, edgeOf(node, 0, 0), edgeOf(node, 1, 0), node.numbers[Slot.Size], node.numbers[Slot.Size + 1]),
  ),
  derive<Rect>("layoutRect", Need.Place, (node, old) =>
    keepRect(old, cornerOf(node, 0), -cornerOf(node, 1), node.numbers[Slot.Size], node.numbers[Slot.Size + 1]),
  ),
  derive<Corners>("localCorners", Need.Size, (node, old) => cornersOf(node, IDENTITY, old)),
  derive<Corners>("worldCorners", Need.World, (node, old) => cornersOf(node, worldMatrixOf(node), old)),
  derive<Corners>("worldAnchors", Need.World, (node, old) => {
    const { parent } = node;
    const at = (slot: number): number =>
      parent === null ? 0 : edgeOf(parent, (slot & 1) as Axis, fieldOf(node, slot));
    const [min, max] = [Slot.AnchorMin, Slot.AnchorMax];
    return transformBox(old, worldMatrixOf(parent), at(min), at(min + 1), at(max), at(max + 1));
  }),
  derive("drivenProperties", Need.Inputs, (node) => node.driven),
  derive("lockedProperties", Need.Inputs, lockedProperties),
  derive("activeInHierarchy", Need.Inherited, (node) => {
    while (node.parent !== null && node.flags & Flag.Active) node = node.parent;
    return (node.flags & Flag.Active) !== 0;
  }),
];
