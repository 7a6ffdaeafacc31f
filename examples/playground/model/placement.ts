import type { AnchorPreset, AnchorPresetOptions, RectTransform, Vector2 } from "rect-signals";
import { keepInPlace } from "./editor.js";

// The edits that the switch between "keep in place" and raw writes decides.

export function writePivot(node: RectTransform, pivot: Vector2): void {
  if (keepInPlace.value) node.setPivot(pivot);
  else node.pivot.value = pivot;
}

export function writeAnchors(node: RectTransform, min: Vector2, max: Vector2): void {
  if (keepInPlace.value) return node.setAnchors(min, max);
  node.anchorMin.value = min;
  node.anchorMax.value = max;
}

/** Where each preset puts the two anchors on its axis. */
export const SPANS = {
  horizontal: { left: [0, 0], center: [0.5, 0.5], right: [1, 1], stretch: [0, 1] },
  vertical: { top: [1, 1], middle: [0.5, 0.5], bottom: [0, 0], stretch: [0, 1] },
} as const;

export function writePreset(node: RectTransform, preset: Required<AnchorPreset>, options: AnchorPresetOptions): void {
  if (keepInPlace.value || options.setPosition) return node.applyAnchorPreset(preset, options);
  const [left, right] = SPANS.horizontal[preset.horizontal];
  const [bottom, top] = SPANS.vertical[preset.vertical];
  writeAnchors(node, { x: left, y: bottom }, { x: right, y: top });
  if (options.setPivot) writePivot(node, { x: (left + right) / 2, y: (bottom + top) / 2 });
}
