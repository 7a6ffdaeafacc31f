import { computed, effect, Signal, type ReadonlySignal } from "@preact/signals-core";
import { scalerOf, setScreenSize } from "../components/set-screen-size.js";
import { stateOf } from "../transform/handles.js";
import type { RectTransform } from "../transform/rect-transform.js";
import type { Vector2 } from "../values/geometry.js";
import { unsuitable } from "../values/options.js";
import { skipTransitions } from "./run-transition.js";
import type { Stop } from "./stop.js";

/** Calls `setScreenSize` now, whenever the size changes, and when the root gains or loses a `CanvasScaler`. */
export function followScreenSize(root: RectTransform, size: ReadonlySignal<Vector2>): Stop {
  const state = stateOf(root);
  if (!(size instanceof Signal)) throw unsuitable("a signal of { x, y }", size, state, "size");
  const scaler = computed(() => scalerOf(root));
  return effect(() => {
    void scaler.value;
    setScreenSize(root, size.value);
    // Members that lagged behind a window being resized would hang out of it.
    skipTransitions(root);
  });
}
