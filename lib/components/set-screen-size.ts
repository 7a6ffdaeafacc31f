import { batch, untracked } from "@preact/signals-core";
import type { RectTransform } from "../transform/rect-transform.js";
import type { Vector2 } from "../values/geometry.js";
import { CanvasScaler } from "./canvas-scaler.js";
import { FallbackFitter } from "./fallback-fitter.js";

/** Shows a tree on a screen: sets the root's `CanvasScaler.screenSize` or, where it has no scaler, its own size. */
export function setScreenSize(root: RectTransform, size: Vector2): void {
  const scaler = untracked(() => root.getComponent(CanvasScaler));
  const fallback = untracked(() => root.getComponent(FallbackFitter));
  batch(() => {
    (scaler?.screenSize ?? root.sizeDelta).value = size;
    // A shorthand with no size fits its content only until it is given one.
    if (fallback !== null) fallback.enabled.value = false;
  });
}
