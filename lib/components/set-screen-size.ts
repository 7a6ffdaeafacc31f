import { batch, untracked } from "@preact/signals-core";
import { Fitter, FitterPrecedence } from "../layout/fitter.js";
import type { RectTransform } from "../transform/rect-transform.js";
import type { Vector2 } from "../values/geometry.js";
import { CanvasScaler } from "./canvas-scaler.js";

/** Shows a tree on a screen: sets the root's `CanvasScaler.screenSize` or, where it has no scaler, its own size. */
export function setScreenSize(root: RectTransform, size: Vector2): void {
  const scaler = untracked(() => root.getComponent(CanvasScaler));
  batch(() => {
    // A fallback fitter is there for as long as nothing else gives the size.
    for (const each of root.components.peek()) {
      if (each instanceof Fitter && each.precedence < FitterPrecedence.Group) each.enabled.value = false;
    }
    (scaler?.screenSize ?? root.sizeDelta).value = size;
  });
}
