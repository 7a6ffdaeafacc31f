import type { AnchorPreset, AnchorPresetOptions, RectTransform, Vector2 } from "rect-signals";
import { driversOf, type PoseField } from "./drivers.js";
import { keepInPlace, reasonsFor, watchPlaces } from "./keep-in-place.js";
import { tell } from "./notice.js";

// The edits that the switch between "keep in place" and raw writes decides.

/** Makes a change that should leave the node where it is, and says why if it could not. */
function inPlace(node: RectTransform, change: () => void): void {
  const findMoved = watchPlaces([node]);
  change();
  if (findMoved().length === 0) return;
  const { x, y } = node.localScale.value;
  const isTurned =
    (node.rotation.value !== 0 || x !== 1 || y !== 1) && driversOf(node, ["anchoredPosition"]).length > 0;
  const pivot = isTurned
    ? ["It is turned or scaled about its pivot, and a driven position cannot make up for that."]
    : [];
  tell("It could not stay in place", ...reasonsFor([node]), ...pivot);
}

export function writePivot(node: RectTransform, pivot: Vector2): void {
  if (keepInPlace.value) inPlace(node, () => node.setPivot(pivot));
  else node.pivot.value = pivot;
}

export function writeAnchors(node: RectTransform, min: Vector2, max: Vector2): void {
  if (keepInPlace.value) return inPlace(node, () => node.setAnchors(min, max));
  node.anchorMin.value = min;
  node.anchorMax.value = max;
}

/** Where each preset puts the two anchors on its axis. */
export const SPANS = {
  horizontal: { left: [0, 0], center: [0.5, 0.5], right: [1, 1], stretch: [0, 1] },
  vertical: { top: [1, 1], middle: [0.5, 0.5], bottom: [0, 0], stretch: [0, 1] },
} as const;

export function writePreset(node: RectTransform, preset: Required<AnchorPreset>, options: AnchorPresetOptions): void {
  if (options.setPosition) return node.applyAnchorPreset(preset, options);
  const [left, right] = SPANS.horizontal[preset.horizontal];
  const [bottom, top] = SPANS.vertical[preset.vertical];
  writeAnchors(node, { x: left, y: bottom }, { x: right, y: top });
  if (options.setPivot) writePivot(node, { x: (left + right) / 2, y: (bottom + top) / 2 });
}

/** How the inspector writes a field, in either of its views. */
export function writeField(node: RectTransform, field: PoseField, given: unknown): void {
  const value = given as Vector2 & number;
  if (field === "pivot") writePivot(node, value);
  else if (field === "anchorMin") writeAnchors(node, value, node.anchorMax.value);
  else if (field === "anchorMax") writeAnchors(node, node.anchorMin.value, value);
  else node[field].value = value;
}
