import { Fitter, FitterPrecedence } from "../layout/fitter.js";
import { defineComponent } from "../transform/define-component.js";
import { stateOf } from "../transform/handles.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { DrivenTransformProperties as Driven, type DrivenRectTransformTracker } from "../transform/tracker.js";
import type { Axis } from "../values/geometry.js";

const MODES = ["none", "widthControlsHeight", "heightControlsWidth", "fitInParent", "envelopeParent"] as const;

export type AspectMode = (typeof MODES)[number];

/** Keeps its node at a ratio of width to height. */
export class AspectRatioFitter
  extends /* @__PURE__ */ defineComponent(
    Fitter,
    "AspectRatioFitter",
    {
      aspectMode: { kind: "enum", values: MODES, default: "none" },
      aspectRatio: { kind: "number", default: 1, above: 0, affects: "layout" },
    },
    { followsParent: true },
  )
{
  protected claim(tracker: DrivenRectTransformTracker, node: RectTransform): () => void {
    const { aspectMode } = this.settings;
    if (aspectMode === "widthControlsHeight") tracker.add(this, node, Driven.SizeDeltaY);
    if (aspectMode === "heightControlsWidth") tracker.add(this, node, Driven.SizeDeltaX);
    if (aspectMode.endsWith("Parent") && stateOf(node).parent !== null) {
      tracker.add(this, node, Driven.Anchors | Driven.AnchoredPosition | Driven.SizeDelta);
    }
    return () => tracker.clear();
  }

  protected override pose(axis: Axis): void {
    this.drive(Driven.AnchorMinX << axis, 0);
    this.drive(Driven.AnchorMaxX << axis, 1);
    this.drive(Driven.AnchoredPositionX << axis, 0);
  }

  protected override fit(axis: Axis): number {
    const { aspectMode, aspectRatio } = this.settings;
    if (axis === 1) return this.crossSize(1) / aspectRatio;
    if (aspectMode === "heightControlsWidth") return this.crossSize(0) * aspectRatio;
    const pick = aspectMode === "fitInParent" ? Math.min : Math.max;
    return pick(this.parentSize(0), this.parentSize(1) * aspectRatio);
  }

  override get precedence(): number {
    return FitterPrecedence.AspectRatioFitter;
  }

  override get readsMembers(): boolean {
    return false;
  }

  protected override get tracksSignals(): boolean {
    return false;
  }
}
