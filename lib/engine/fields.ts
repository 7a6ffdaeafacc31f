import type { Axis } from "../values/geometry.js";
import { announce } from "./announcements.js";
import type { Claim } from "./contracts.js";
import type { LayoutNode } from "./node.js";
import { Fields, Flag, Slot } from "./slots.js";

/** A field's effective value: what its driver gives, or else what is stored. */
export function fieldOf(node: LayoutNode, slot: number): number {
  // The plus tells V8 that both branches give a number, without which it boxes the result.
  return (node.driven & (1 << slot)) === 0 ? node.numbers[slot] : +drivenValue(node, slot);
}

/** The same, for a field that is known to be driven. */
function drivenValue(node: LayoutNode, slot: number): number {
  const { claims } = node;
  const axis = (slot & 1) as Axis;
  if (slot - axis === Slot.SizeDelta) return node.numbers[(claims.length === 0 ? Slot.Size : Slot.DrivenDelta) + axis];
  if (node.flags & Flag.Member && Fields.Placement & (1 << slot)) {
    // Members hang from the top-left corner, (0, 1).
    return slot >= Slot.Position ? node.numbers[Slot.Placed + axis] : axis;
  }
  for (let i = claims.length - 1; i >= 0; i--) {
    const value = claims[i].values?.[slot];
    if (value !== undefined && claims[i].properties !== 0) return value;
  }
  return node.numbers[slot];
}

export function parentSize(node: LayoutNode, axis: Axis): number {
  return node.parent === null ? 0 : node.parent.numbers[Slot.Size + axis];
}

/** The length of the anchor box. A member's is zero, and must not depend on its parent's size. */
export function anchorSpan(node: LayoutNode, axis: Axis): number {
  if (node.flags & Flag.Member) return 0;
  return parentSize(node, axis) * (fieldOf(node, Slot.AnchorMax + axis) - fieldOf(node, Slot.AnchorMin + axis));
}

/** Where the pivot lies, measured from the point at `origin` (0 to 1) across the parent. */
export function pivotFrom(node: LayoutNode, axis: Axis, origin: number): number {
  if (node.flags & Flag.Member) {
    return (origin === axis ? 0 : parentSize(node, axis) * (axis - origin)) + node.numbers[Slot.Placed + axis];
  }
  const min = fieldOf(node, Slot.AnchorMin + axis);
  const anchor = min + (fieldOf(node, Slot.AnchorMax + axis) - min) * fieldOf(node, Slot.Pivot + axis);
  return parentSize(node, axis) * (anchor - origin) + fieldOf(node, Slot.Position + axis);
}

export function localPositionOf(node: LayoutNode, axis: Axis): number {
  return pivotFrom(node, axis, node.parent === null ? 0 : fieldOf(node.parent, Slot.Pivot + axis));
}

/** The point at `fraction` (0 to 1) across a node, in its own space. */
export function edgeOf(node: LayoutNode, axis: Axis, fraction: number): number {
  return (fraction - fieldOf(node, Slot.Pivot + axis)) * node.numbers[Slot.Size + axis];
}

/** From its parent's top-left corner to its own, rightwards or upwards, before scale and rotation. A root's is 0. */
export function cornerOf(node: LayoutNode, axis: Axis): number {
  return node.parent === null ? 0 : pivotFrom(node, axis, axis) + edgeOf(node, axis, axis);
}

/** `offsetMin` for `side` 0 and `offsetMax` for 1. */
export function offsetOf(node: LayoutNode, axis: Axis, side: number): number {
  const reach = (side - fieldOf(node, Slot.Pivot + axis)) * fieldOf(node, Slot.SizeDelta + axis);
  return fieldOf(node, Slot.Position + axis) + reach;
}

/** Sets a stored field, whoever drives it. Returns whether that changed it. */
export function storeField(node: LayoutNode, slot: number, value: number): boolean {
  if (node.numbers[slot] === value) return false;
  node.numbers[slot] = value;
  fieldChanged(node, slot);
  return true;
}

/** Sets a field on behalf of the driver that claimed it. */
export function driveField(claim: Claim, slot: number, value: number): void {
  if ((claim.values ??= [])[slot] === value) return;
  claim.values[slot] = value;
  fieldChanged(claim.node, slot);
}

/** Marks what depends on a field. Moving or turning a node marks no layout work at all. */
function fieldChanged(node: LayoutNode, slot: number): void {
  const axis = (slot & 1) as Axis;
  const field = slot - axis;
  if (slot >= Slot.Scale && slot <= Slot.Rotation) node.flags |= Flag.Transformed;
  announce(node, field === Slot.SizeDelta ? 0 : Flag.Moved);
  if (field === Slot.Position || slot >= Slot.Rotation) return;
  if (field !== Slot.Scale) node.touch(Flag.SizeX << axis);
  if (node.flags & Flag.Member && (field === Slot.Pivot || field === Slot.Scale)) {
    node.parent!.arrangement!.memberChanged(node, axis);
  }
}
