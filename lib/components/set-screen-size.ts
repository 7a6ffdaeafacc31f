import { batch, untracked } from "@preact/signals-core";
import { dismissFallbacks } from "../layout/fitter.js";
import type { RectTransform } from "../transform/rect-transform.js";
import type { Vector2 } from "../values/geometry.js";
import { CanvasScaler } from "./canvas-scaler.js";

/** Shows a tree on a screen: sets the root's `CanvasScaler.screenSize` or, where it has no scaler, its own size. */
export function setScreenSize(root: RectTransform, size: Vector2): void {
  const scaler = untracked(() => root.getComponent(CanvasScaler));
  batch(() => {
    dismissFallbacks(root);
    (scaler?.screenSize ?? root.sizeDelta).value = size;
  });
}
