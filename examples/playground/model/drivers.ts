import { Component, DrivenTransformProperties as Driven, type RectTransform } from "rect-signals";

export type AxisKey = "x" | "y";

export const FLAGS = {
  anchorMin: { x: Driven.AnchorMinX, y: Driven.AnchorMinY },
  anchorMax: { x: Driven.AnchorMaxX, y: Driven.AnchorMaxY },
  pivot: { x: Driven.PivotX, y: Driven.PivotY },
  anchoredPosition: { x: Driven.AnchoredPositionX, y: Driven.AnchoredPositionY },
  sizeDelta: { x: Driven.SizeDeltaX, y: Driven.SizeDeltaY },
  localScale: { x: Driven.ScaleX, y: Driven.ScaleY },
  rotation: { x: Driven.Rotation, y: Driven.Rotation },
};

export type PoseField = keyof typeof FLAGS;
export const POSE_FIELDS = Object.keys(FLAGS) as PoseField[];

/** Names the driver that keeps a field from being written, if there is one. */
export function lockOn(node: RectTransform, field: PoseField, axis: AxisKey = "x"): string | undefined {
  const driver = node.driverOf(FLAGS[field][axis] & node.lockedProperties.value);
  if (!(driver instanceof Component)) return undefined;
  return driver.node === node ? driver.type : `${driver.type} on ${nameOf(driver.node!)}`;
}

export function driversOf(node: RectTransform, fields = POSE_FIELDS): string[] {
  const drivers = fields.flatMap((field) => [lockOn(node, field, "x"), lockOn(node, field, "y")]);
  return [...new Set(drivers.filter((driver) => driver !== undefined))];
}

/** Whether a field takes writes on at least one axis. */
export function isFree(node: RectTransform, field: PoseField): boolean {
  return !lockOn(node, field, "x") || !lockOn(node, field, "y");
}

export function nameOf(node: RectTransform): string {
  return node.name.value || "(unnamed)";
}
