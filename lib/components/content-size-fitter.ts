import { Fitter } from "../layout/fitter.js";
import { defineComponent } from "../transform/define-component.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { DrivenTransformProperties as Driven, type DrivenRectTransformTracker } from "../transform/tracker.js";
import { AXES, limit, type Axis } from "../values/geometry.js";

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
  private mode(axis: Axis): FitMode {
    return axis === 0 ? this.settings.horizontalFit : this.settings.verticalFit;
  }

  protected claim(tracker: DrivenRectTransformTracker, node: RectTransform): void {
    let fitted: number = Driven.None;
    let clamped: number = Driven.None;
    for (const axis of AXES) {
      if (this.mode(axis) !== "unconstrained") fitted |= Driven.SizeDeltaX << axis;
      if (this.mode(axis) === "clamped") clamped |= Driven.SizeDeltaX << axis;
    }
    tracker.add(this, node, fitted, clamped);
  }

  protected override fit(axis: Axis, size: number): number {
    const { min, preferred, max } = this.measured(axis);
    const mode = this.mode(axis);
    return mode === "preferredSize" ? preferred : mode === "minSize" ? min : limit(size, min, max);
  }

  protected override get tracksSignals(): boolean {
    return false;
  }

  /** @internal */
  override mayRelease(name: string, value: unknown): boolean {
    return value !== "minSize" && value !== "preferredSize" && super.mayRelease(name, value);
  }

  /** @internal */
  static get isInert(): boolean {
    return this === ContentSizeFitter;
  }
}
