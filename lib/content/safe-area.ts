import { CanvasScaler } from "../components/canvas-scaler.js";
import { Fitter } from "../layout/fitter.js";
import { defineComponent } from "../transform/define-component.js";
import type { OptionsOf } from "./options-of.js";
import { rootAbove, stateOf } from "../transform/handles.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { DrivenTransformProperties as Driven, type DrivenRectTransformTracker } from "../transform/tracker.js";
import { along, type Axis } from "../values/geometry.js";

const ON = { kind: "boolean", default: true } as const;
const OFF = { kind: "boolean", default: false } as const;

/** Keeps its node clear of the notch and the system's bars. Its parent should cover the screen. */
export class SafeArea
  extends /* @__PURE__ */ defineComponent(
    Fitter,
    "SafeArea",
    {
      insets: { kind: "edges", default: { left: 0, right: 0, top: 0, bottom: 0 }, min: 0 },
      left: ON,
      right: ON,
      top: ON,
      bottom: ON,
      centerHorizontally: OFF,
      centerVertically: OFF,
    },
    { followsParent: true },
  )
{
  protected claim(tracker: DrivenRectTransformTracker, node: RectTransform): void {
    if (stateOf(node).parent !== null)
      tracker.add(this, node, Driven.Anchors | Driven.AnchoredPosition | Driven.SizeDelta);
  }

  protected override pose(axis: Axis): void {
    const { settings } = this;
    const inset = (edge: keyof typeof settings.insets): number => (settings[edge] ? settings.insets[edge] : 0);
    let low = inset(axis === 0 ? "left" : "bottom");
    let high = inset(axis === 0 ? "right" : "top");
    if (axis === 0 ? settings.centerHorizontally : settings.centerVertically) low = high = Math.max(low, high);
    // Insets that overlap leave an empty area, not one that is inside out.
    const screen = Math.max(this.screenSize(axis), low + high) || 1;
    this.drive(Driven.AnchorMinX << axis, low / screen);
    this.drive(Driven.AnchorMaxX << axis, Math.max(1 - high / screen, low / screen));
    this.drive(Driven.AnchoredPositionX << axis, 0);
    this.drive(Driven.SizeDeltaX << axis, 0);
  }

  /** In the insets' units: screen pixels under a CanvasScaler, and otherwise the parent's own. */
  private screenSize(axis: Axis): number {
    const scaler = rootAbove(this.node!).getComponent(CanvasScaler);
    return scaler === null ? this.parentSize(axis) : along(scaler.screenSize.value, axis);
  }

  override get readsMembers(): boolean {
    return false;
  }

  override get standsAside(): boolean {
    return true;
  }
}

export type SafeAreaOptions = OptionsOf<typeof SafeArea>;
