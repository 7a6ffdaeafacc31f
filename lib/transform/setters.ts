import { anchorSpan, fieldOf, localPositionOf, offsetOf } from "../engine/fields.js";
import type { LayoutNode } from "../engine/node.js";
import { groupProperties, writeField } from "../engine/registry.js";
import { Fields, Slot } from "../engine/slots.js";
import { isolate } from "../reactive/batching.js";
import { Affects } from "../reactive/doubts.js";
import { edit, followBeforeWrite } from "../reactive/edit.js";
import { settle, WORLD } from "../reactive/settle.js";
import { along, AXES, type Axis, type Vector2 } from "../values/geometry.js";
import { check, NUMBER, VECTOR, type Subject } from "../values/options.js";

export type AxisName = "horizontal" | "vertical";
export type Edge = "left" | "right" | "top" | "bottom";

/** The position of `value` among `values`, or a LayoutError that lists them. */
export function choose(values: readonly string[], value: unknown, subject: Subject, field: string): number {
  check({ kind: "enum", values, default: values[0] }, value, subject, field);
  return values.indexOf(value as string);
}

export function axisOf(axis: AxisName | Axis, subject: Subject): Axis {
  return axis === 0 || axis === 1 ? axis : (choose(["horizontal", "vertical"], axis, subject, "axis") as Axis);
}

/** Field writes, by slot, that are worked out in full before any is made. */
export type Writes = [slot: number, value: number][];

type Put = typeof writeField;

/** Makes all of the writes or, should any have overflowed, none. */
export function commit(node: LayoutNode, field: string, writes: Writes, put: Put = writeField): void {
  for (const [, value] of writes) check(NUMBER, value, node, field);
  edit(node, field, Affects.Layout | Affects.Position, () => writes.forEach(([slot, value]) => put(node, slot, value)));
}

/** An edit that starts from the node's settled layout, and treats each axis in turn. */
export function editAxes(node: LayoutNode, field: string, plan: (axis: Axis) => Writes): void {
  isolate(() => {
    settle(node, WORLD);
    commit(node, field, AXES.flatMap(plan));
  });
}

/** `sizeDelta` may be driven. Then the size stays, and only the position is taken. */
export function setOffset(node: LayoutNode, side: 0 | 1, offset: Vector2, field: string): void {
  check(VECTOR, offset, node, field);
  editAxes(node, field, (axis) => {
    const min = side === 0 ? along(offset, axis) : offsetOf(node, axis, 0);
    const max = side === 1 ? along(offset, axis) : offsetOf(node, axis, 1);
    return [
      [Slot.SizeDelta + axis, max - min],
      [Slot.Position + axis, min + fieldOf(node, Slot.Pivot + axis) * (max - min)],
    ];
  });
}

export function positionFor(node: LayoutNode, axis: Axis, localPosition: number): number {
  return fieldOf(node, Slot.Position + axis) + (localPosition - localPositionOf(node, axis));
}

export function setLocalPosition(node: LayoutNode, position: Vector2): void {
  check(VECTOR, position, node, "localPosition");
  editAxes(node, "localPosition", (axis) => [[Slot.Position + axis, positionFor(node, axis, along(position, axis))]]);
}

/** `put` is `storeField` for a size that is to be kept even while it is driven. */
export function setSize(node: LayoutNode, axis: Axis, size: number, field: string, put: Put = writeField): void {
  check(NUMBER, size, node, field);
  if (put === writeField) followBeforeWrite(node);
  const isStretched = fieldOf(node, Slot.AnchorMin + axis) !== fieldOf(node, Slot.AnchorMax + axis);
  isolate(() => {
    // Only a node that is stretched, or may be about to be, needs its parent's size.
    if (isStretched || node.driven & (Fields.PoseX << axis) & ~groupProperties(node.flags)) settle(node, WORLD);
    commit(node, field, [[Slot.SizeDelta + axis, size - anchorSpan(node, axis)]], put);
  });
}

export function setInsetAndSize(node: LayoutNode, edge: Edge, inset: number, size: number): void {
  const index = choose(["left", "bottom", "right", "top"], edge, node, "edge");
  check(NUMBER, inset, node, "inset");
  check(NUMBER, size, node, "size");
  const axis = index & 1;
  const side = index >> 1;
  followBeforeWrite(node);
  const pivot = fieldOf(node, Slot.Pivot + axis);
  commit(node, "inset", [
    [Slot.AnchorMin + axis, side],
    [Slot.AnchorMax + axis, side],
    [Slot.SizeDelta + axis, size],
    [Slot.Position + axis, side === 0 ? inset + pivot * size : -inset - (1 - pivot) * size],
  ]);
}
