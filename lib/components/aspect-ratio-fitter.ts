import { Fitter, FitterPrecedence } from "../layout/fitter.js";
import { defineComponent } from "../transform/define-component.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { DrivenTransformProperties as Driven, type DrivenRectTransformTracker } from "../transform/tracker.js";
import type { Axis } from "../values/geometry.js";

const MODES = ["none", "widthControlsHeight", "heightControlsWidth", "fitInParent", "envelopeParent"] as const;

export type AspectMode = (typeof MODES)[number];

/** Keeps its node at a ratio of width to height. */
export class AspectRatioFitter
  extends /* @__PURE__ */ defineComponent(Fitter, "AspectRatioFitter", {
    aspectMode: { kind: "enum", values: MODES, default: "none" },
    aspectRatio: { kind: "number", default: 1, above: 0 },
  })
{
  protected claim(tracker: DrivenRectTransformTracker, node: RectTransform): void {
    const { aspectMode } = this.settings;
    if (aspectMode === "widthControlsHeight") tracker.add(this, node, Driven.SizeDeltaY);
    if (aspectMode === "heightControlsWidth") tracker.add(this, node, Driven.SizeDeltaX);
    if (this.followsParent && node.state.parent !== null) {
      tracker.add(this, node, Driven.Anchors | Driven.AnchoredPosition | Driven.SizeDelta);
    }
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

  protected override get tracksSignals(): boolean {
    return false;
  }

  /** @internal */
  override get followsParent(): boolean {
    return this.settings.aspectMode === "fitInParent" || this.settings.aspectMode === "envelopeParent";
  }

  /** @internal */
  override mayRelease(name: string, value: unknown): boolean {
    return name !== "aspectRatio" && super.mayRelease(name, value);
  }

  /** @internal */
  override optionChanged(name: string): void {
    if (name !== "aspectRatio") return this.sync();
    this.invalidate(0);
    this.invalidate(1);
  }
}
