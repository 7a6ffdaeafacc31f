import { anchorSpan, edgeOf, fieldOf, localPositionOf, parentSize, pivotFrom } from "../engine/fields.js";
import type { LayoutNode } from "../engine/node.js";
import { isLocked } from "../engine/registry.js";
import { Slot } from "../engine/slots.js";
import { poseAt, worldMatrixOf } from "../engine/world.js";
import { isolate } from "../reactive/batching.js";
import { settle, WORLD } from "../reactive/settle.js";
import { along, AXES, type Axis, type Vector2 } from "../values/geometry.js";
import { invert, multiply, transformPoint, type Matrix } from "../values/matrix.js";
import { check, refusal, VECTOR } from "../values/options.js";
import { commit, editAxes, positionFor, type Writes } from "./setters.js";
import { checkMove, setParent } from "./structure.js";

// Edits that keep the rectangle where it is. All but a change of parent work in the parent's space, where the
// ancestors' scale and rotation play no part. Driven axes ignore them, as they ignore any write.

/** How far a field would move if `value` were written to it. */
function stepTo(node: LayoutNode, slot: number, value: number): number {
  return isLocked(node, slot) ? 0 : value - fieldOf(node, slot);
}

export function setPivot(node: LayoutNode, pivot: Vector2): void {
  check(VECTOR, pivot, node, "pivot");
  const step = (axis: Axis): number => stepTo(node, Slot.Pivot + axis, along(pivot, axis));
  const reach = (axis: Axis): number => node.numbers[Slot.Size + axis] * step(axis);
  editAxes(node, "pivot", (axis) => {
    const moved = along(transformPoint(poseAt(node, 0, 0), reach(0), reach(1)), axis);
    // The point that `anchoredPosition` is measured from slides across the anchor box along with the pivot.
    const position = fieldOf(node, Slot.Position + axis) + moved - anchorSpan(node, axis) * step(axis);
    return [
      [Slot.Pivot + axis, along(pivot, axis)],
      [Slot.Position + axis, position],
    ];
  });
}

export function anchorWrites(node: LayoutNode, axis: Axis, min: number, max: number): Writes {
  const low = parentSize(node, axis) * stepTo(node, Slot.AnchorMin + axis, min);
  const growth = parentSize(node, axis) * stepTo(node, Slot.AnchorMax + axis, max) - low;
  return [
    [Slot.AnchorMin + axis, min],
    [Slot.AnchorMax + axis, max],
    // From the stored value, so that a clamped node keeps its unclamped size.
    [Slot.SizeDelta + axis, node.numbers[Slot.SizeDelta + axis] - growth],
    [Slot.Position + axis, fieldOf(node, Slot.Position + axis) - low - growth * fieldOf(node, Slot.Pivot + axis)],
  ];
}

export function setAnchors(node: LayoutNode, min: Vector2, max: Vector2): void {
  check(VECTOR, min, node, "anchorMin");
  check(VECTOR, max, node, "anchorMax");
  editAxes(node, "anchors", (axis) => anchorWrites(node, axis, along(min, axis), along(max, axis)));
}

export function setAnchorsToCorners(node: LayoutNode): void {
  editAxes(node, "anchors", (axis) => {
    const whole = parentSize(node, axis);
    const at = (side: number): number => (pivotFrom(node, axis, 0) + edgeOf(node, axis, side)) / whole;
    return whole === 0 ? [] : anchorWrites(node, axis, at(0), at(1));
  });
}

/**
 * The rotation and scale that give a matrix, choosing the signs that keep `scaleX`'s. Under skew there is none; these
 * then keep the bottom edge's direction and length, and the area.
 */
function decompose({ a, b, c, d }: Matrix, scaleX: number, scaleY: number, rotation: number): Writes {
  const width = Math.hypot(a, b) * (scaleX < 0 ? -1 : 1);
  const height = width === 0 ? Math.hypot(c, d) * (scaleY < 0 ? -1 : 1) : (a * d - b * c) / width;
  const radians = width === 0 ? Math.atan2(-c / height, d / height) : Math.atan2(b / width, a / width);
  const degrees = width === 0 && height === 0 ? rotation : (radians * 180) / Math.PI;
  return [
    [Slot.Scale, width],
    [Slot.Scale + 1, height],
    [Slot.Rotation, degrees + 360 * Math.round((rotation - degrees) / 360)],
  ];
}

export function setParentInPlace(node: LayoutNode, parent: LayoutNode | null): void {
  isolate(() => {
    if (parent !== null) {
      checkMove(node, parent);
      settle(parent, WORLD);
      if (invert(worldMatrixOf(parent)) === null) throw flattened(parent, "take a child in place");
    }
    settle(node, WORLD);
    const own = poseAt(node, localPositionOf(node, 0), localPositionOf(node, 1));
    const world = multiply(worldMatrixOf(node.parent), own);
    const size = AXES.map((axis) => node.numbers[Slot.Size + axis]);

    setParent(node, parent);
    // Leaving a group can move the new parent.
    settle(node, WORLD);
    const local = multiply(invert(worldMatrixOf(parent)) ?? own, world);
    const position = { x: local.tx, y: local.ty };
    commit(node, "parent", [
      ...decompose(local, node.numbers[Slot.Scale], node.numbers[Slot.Scale + 1], node.numbers[Slot.Rotation]),
      ...AXES.flatMap((axis): Writes => [
        [Slot.SizeDelta + axis, size[axis] - anchorSpan(node, axis)],
        [Slot.Position + axis, positionFor(node, axis, along(position, axis))],
      ]),
    ]);
  });
}

export function flattened(node: LayoutNode, action: string): Error {
  return refusal(node, "zero-scale", "localScale", `cannot ${action}, because its scale or an ancestor's is zero.`);
}
