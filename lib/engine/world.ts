import { compose, IDENTITY, multiply, translate, type Matrix } from "../values/matrix.js";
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
  for (let part = node.firstPart; part !== null; part = part.nextPart) {
    const { visual } = part;
    if (visual === undefined) continue;
    x += visual.offset.x;
    y += visual.offset.y;
    rotation += visual.rotation;
    scaleX *= visual.scale.x;
    scaleY *= visual.scale.y;
  }
  return compose(x, y, rotation, scaleX, scaleY);
}

/** Most nodes are neither scaled nor turned, and only move their parent's matrix. */
export function isOnlyMoved(node: LayoutNode): boolean {
  const unscaled = fieldOf(node, Slot.Scale) === 1 && fieldOf(node, Slot.Scale + 1) === 1;
  return unscaled && fieldOf(node, Slot.Rotation) === 0 && (node.flags & Flag.Special) === 0;
}

export function worldMatrixOf(node: LayoutNode | null): Matrix {
  if (node === null) return IDENTITY;
  if (node.world?.epoch === epoch) return node.world.matrix;
  const outer = worldMatrixOf(node.parent);
  const x = localPositionOf(node, 0);
  const y = localPositionOf(node, 1);
  const matrix = isOnlyMoved(node) ? translate(outer, x, y) : multiply(outer, shownAt(node, x, y));
  if (node.first !== null) node.world = { matrix, epoch };
  return matrix;
}
