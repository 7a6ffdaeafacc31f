import { edgeOf, fieldOf, localPositionOf, offsetOf, pivotFrom } from "../engine/fields.js";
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

function derivation<T>(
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
  const read = (node: LayoutNode): number => node.get(Slot.Size + axis) + 0;
  return derivation(name, axis === 0 ? Need.Width : Need.Size, read, (node, value) => setSize(node, axis, value, name));
}

function offset(name: string, side: 0 | 1): Derivation<Vector2> {
  return derivation<Vector2>(
    name,
    Need.Place,
    (node, old) => keepVector(old, offsetOf(node, 0, side), offsetOf(node, 1, side)),
    (node, value) => setOffset(node, side, value, name),
  );
}

export const WIDTH: Derivation<number> = size("width", 0);
export const HEIGHT: Derivation<number> = size("height", 1);
export const OFFSET_MIN: Derivation<Vector2> = offset("offsetMin", 0);
export const OFFSET_MAX: Derivation<Vector2> = offset("offsetMax", 1);

export const LOCAL_POSITION: Derivation<Vector2> = derivation<Vector2>(
  "localPosition",
  Need.World,
  (node, old) => keepVector(old, localPositionOf(node, 0), localPositionOf(node, 1)),
  setLocalPosition,
);

export const RECT: Derivation<Rect> = derivation("rect", Need.Size, (node, old) =>
  keepRect(old, edgeOf(node, 0, 0), edgeOf(node, 1, 0), node.get(Slot.Size), node.get(Slot.Size + 1)),
);

export const LAYOUT_RECT: Derivation<Rect> = derivation("layoutRect", Need.Place, (node, old) => {
  const left = pivotFromCorner(node, 0) + edgeOf(node, 0, 0);
  const top = pivotFromCorner(node, 1) + edgeOf(node, 1, 1);
  return keepRect(old, left, -top, node.get(Slot.Size), node.get(Slot.Size + 1));
});

export const LAYOUT_MATRIX: Derivation<Matrix> = derivation("layoutMatrix", Need.Place, (node, old) => {
  const shown = shownAt(node, pivotFromCorner(node, 0), pivotFromCorner(node, 1));
  const { x, y } =
    node.parent === null ? { x: 0, y: 0 } : transformPoint(shown, edgeOf(node, 0, 0), edgeOf(node, 1, 1));
  return keepMatrix(old, { a: shown.a, b: -shown.b, c: -shown.c, d: shown.d, tx: x, ty: -y });
});

export const LOCAL_CORNERS: Derivation<Corners> = derivation("localCorners", Need.Size, (node, old) =>
  cornersOf(node, IDENTITY, old),
);

export const WORLD_MATRIX: Derivation<Matrix> = derivation("worldMatrix", Need.World, (node, old) =>
  keepMatrix(old, worldMatrixOf(node)),
);

export const WORLD_CORNERS: Derivation<Corners> = derivation("worldCorners", Need.World, (node, old) =>
  cornersOf(node, worldMatrixOf(node), old),
);

export const WORLD_ANCHORS: Derivation<Corners> = derivation("worldAnchors", Need.World, (node, old) => {
  const { parent } = node;
  const at = (slot: number): number => (parent === null ? 0 : edgeOf(parent, (slot & 1) as Axis, fieldOf(node, slot)));
  const [min, max] = [Slot.AnchorMin, Slot.AnchorMax];
  return transformBox(old, worldMatrixOf(parent), at(min), at(min + 1), at(max), at(max + 1));
});

export const SCREEN_ORIGIN: Derivation<Vector2> = derivation("screenOrigin", Need.World, screenOrigin);

export const SCREEN_RECT: Derivation<Rect> = derivation("screenRect", Need.World, (node, old) => {
  const origin = screenOrigin(node);
  const { x, y, width, height } = boundsOf(cornersOf(node, worldMatrixOf(node)));
  return keepRect(old, x - origin.x, origin.y - (y + height), width, height);
});

export const DRIVEN_PROPERTIES: Derivation<number> = derivation("drivenProperties", Need.Inputs, (node) => node.driven);

export const LOCKED_PROPERTIES: Derivation<number> = derivation("lockedProperties", Need.Inputs, lockedProperties);

export const ACTIVE_IN_HIERARCHY: Derivation<boolean> = derivation("activeInHierarchy", Need.Inherited, (node) => {
  while (node.parent !== null && node.flags & Flag.Active) node = node.parent;
  return (node.flags & Flag.Active) !== 0;
});
