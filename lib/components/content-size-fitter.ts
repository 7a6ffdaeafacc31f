import { Fitter } from "../layout/fitter.js";
import { defineComponent } from "../transform/define-component.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { DrivenTransformProperties as Driven, type DrivenRectTransformTracker } from "../transform/tracker.js";
import { limit, type Axis } from "../values/geometry.js";

const FIT = {
  kind: "enum",
  values: ["unconstrained", "minSize", "preferredSize", "clamped"],
  default: "unconstrained",
} as const;

export type FitMode = (typeof FIT.values)[number];

/** Sizes its node from the node's own measure. It never moves or sizes children. */
export class ContentSizeFitter
  extends /* @__PURE__ */ defineComponent(Fitter, "ContentSizeFitter", {
    horizontalFit: FIT,
    verticalFit: FIT,
  })
{
  /** The fitter's effect. It claims the axes of `sizeDelta` that it fits; a clamped one still takes writes. */
  protected claim(tracker: DrivenRectTransformTracker, node: RectTransform): () => void {
    const { horizontalFit, verticalFit } = this.settings;
    const axesIn = (mode: FitMode): number =>
      (horizontalFit === mode ? Driven.SizeDeltaX : 0) | (verticalFit === mode ? Driven.SizeDeltaY : 0);
    tracker.add(this, node, Driven.SizeDelta & ~axesIn("unconstrained"), axesIn("clamped"));
    return () => tracker.clear();
  }

  protected override fit(axis: Axis, size: number): number {
    const { min, preferred, max } = this.measured(axis);
    const mode = axis === 0 ? this.settings.horizontalFit : this.settings.verticalFit;
    return mode === "preferredSize" ? preferred : mode === "minSize" ? min : limit(size, min, max);
  }

  protected override get tracksSignals(): boolean {
    return false;
  }
}
