import { batch, untracked } from "@preact/signals-core";
import { dismissFallbacks } from "../layout/fitter.js";
import type { RectTransform } from "../transform/rect-transform.js";
import type { Vector2 } from "../values/geometry.js";
import type { CanvasScaler } from "./canvas-scaler.js";

/** By a member, so that a renderer bundles `CanvasScaler` only if the application does. Effects can follow it. */
export const scalerOf = (root: RectTransform): CanvasScaler | undefined =>
  root.components.value.find((each): each is CanvasScaler => "uiScaleMode" in each && "screenSize" in each);

/** Shows a tree on a screen: sets the root's `CanvasScaler.screenSize` or, where it has no scaler, its own size. */
export function setScreenSize(root: RectTransform, size: Vector2): void {
  const scaler = untracked(() => scalerOf(root));
  batch(() => {
    dismissFallbacks(root);
    (scaler?.screenSize ?? root.sizeDelta).value = size;
  });
}
