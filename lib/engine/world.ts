import { compose, IDENTITY, multiply, type Matrix } from "../values/matrix.js";
import { fieldOf, localPositionOf } from "./fields.js";
import type { LayoutNode } from "./node.js";
import { Flag, Slot } from "./slots.js";

let epoch = 0;

/** Lets every cached world matrix lapse. They are worked out again only where they are read. */
export function outdateWorld(): void {
  epoch++;
}

/** A node's scale and rotation with its pivot put at (x, y), as layout leaves it. */
export function poseAt(node: LayoutNode, x: number, y: number): Matrix {
  return compose(x, y, fieldOf(node, Slot.Rotation), fieldOf(node, Slot.Scale), fieldOf(node, Slot.Scale + 1));
}

/** The same as it is seen: with any visual transform applied about the pivot, in the parent's space. */
export function shownAt(node: LayoutNode, x: number, y: number): Matrix {
  if ((node.flags & Flag.Special) === 0) return poseAt(node, x, y);
  let rotation = fieldOf(node, Slot.Rotation);
  let scaleX = fieldOf(node, Slot.Scale);
  let scaleY = fieldOf(node, Slot.Scale + 1);
  for (const { visual } of node.parts) {
    if (visual === undefined) continue;
    x += visual.offset.x;
    y += visual.offset.y;
    rotation += visual.rotation;
    scaleX *= visual.scale.x;
    scaleY *= visual.scale.y;
  }
  return compose(x, y, rotation, scaleX, scaleY);
}

export function worldMatrixOf(node: LayoutNode | null): Matrix {
  if (node === null) return IDENTITY;
  if (node.world?.epoch === epoch) return node.world.matrix;
  const matrix = multiply(
    worldMatrixOf(node.parent),
    shownAt(node, localPositionOf(node, 0), localPositionOf(node, 1)),
  );
  if (node.first !== null) node.world = { matrix, epoch };
  return matrix;
}
