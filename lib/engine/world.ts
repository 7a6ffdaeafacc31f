import { compose, IDENTITY, multiply, type Matrix } from "../values/matrix.js";
import { epoch } from "./announcements.js";
import { fieldOf, localPositionOf } from "./fields.js";
import type { LayoutNode } from "./node.js";
import { Flag, Slot } from "./slots.js";

/** A node's scale and rotation with its pivot put at (x, y), as layout leaves it. */
export function poseAt(node: LayoutNode, x: number, y: number): Matrix {
  return compose(x, y, fieldOf(node, Slot.Rotation), fieldOf(node, Slot.Scale), fieldOf(node, Slot.Scale + 1));
}

/** The same as it is seen: with any visual transform applied about the pivot, in the parent's space. */
export function shownAt(node: LayoutNode, x: number, y: number): Matrix {
  if (isOnlyMoved(node)) return compose(x, y, 0, 1, 1);
  let rotation = fieldOf(node, Slot.Rotation);
  let scaleX = fieldOf(node, Slot.Scale);
  let scaleY = fieldOf(node, Slot.Scale + 1);
  for (let part = node.firstPart; part !== null; part = part.next) {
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
  return (node.flags & Flag.Transformed) === 0;
}

/** A world matrix that is worked out again in place, so that moving a tree allocates none. */
export class WorldMatrix implements Matrix {
  a: number = NaN;
  b: number = NaN;
  c: number = NaN;
  d: number = NaN;
  tx: number = NaN;
  ty: number = NaN;
  epoch: number = -1;

  /** Becomes `outer`, moved by (x, y) in its own space. */
  translate({ a, b, c, d, tx, ty }: Matrix, x: number, y: number): void {
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
    this.tx = a * x + c * y + tx;
    this.ty = b * x + d * y + ty;
  }
}

/** No other node builds on a leaf's matrix, so leaves share one. */
const leafMatrix = /* @__PURE__ */ new WorldMatrix();

/** The result is lent: it is good until the next call. */
export function worldMatrixOf(node: LayoutNode | null): Matrix {
  if (node === null) return IDENTITY;
  const world = node.first === null ? leafMatrix : (node.world ??= new WorldMatrix());
  if (world.epoch === epoch) return world;
  const outer = worldMatrixOf(node.parent);
  const x = localPositionOf(node, 0);
  const y = localPositionOf(node, 1);
  if (isOnlyMoved(node)) world.translate(outer, x, y);
  else world.translate(multiply(outer, shownAt(node, x, y)), 0, 0);
  if (world !== leafMatrix) world.epoch = epoch;
  return world;
}
