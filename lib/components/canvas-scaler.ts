import { fieldOf } from "../engine/fields.js";
import { Slot } from "../engine/slots.js";
import { Fitter, FitterPrecedence } from "../layout/fitter.js";
import { defineComponent } from "../transform/define-component.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { DrivenTransformProperties as Driven, type DrivenRectTransformTracker } from "../transform/tracker.js";
import { along, limit, type Axis } from "../values/geometry.js";

const UNITS_PER_INCH = { centimeters: 2.54, millimeters: 25.4, inches: 1, points: 72, picas: 6 } as const;
const FALLBACK_DPI = 96;
const MIN_SCALE_FACTOR = 0.01;

/** Makes a root fill the screen, at a scale that suits it, with its bottom-left corner at the world origin. */
export class CanvasScaler
  extends /* @__PURE__ */ defineComponent(Fitter, "CanvasScaler", {
    screenSize: { kind: "vector", default: { x: 1920, y: 1080 }, min: 0 },
    screenDpi: { kind: "number", default: FALLBACK_DPI, min: 0 },
    uiScaleMode: {
      kind: "enum",
      values: ["constantPixelSize", "scaleWithScreenSize", "constantPhysicalSize"],
      default: "constantPixelSize",
    },
    scaleFactor: { kind: "number", default: 1 },
    referenceResolution: { kind: "vector", default: { x: 800, y: 600 }, above: 0 },
    screenMatchMode: {
      kind: "enum",
      values: ["matchWidthOrHeight", "expand", "shrink"],
      default: "matchWidthOrHeight",
    },
    matchWidthOrHeight: { kind: "number", default: 0 },
    physicalUnit: {
      kind: "enum",
      values: ["centimeters", "millimeters", "inches", "points", "picas"],
      default: "points",
    },
  })
{
  private factor(): number {
    const s = this.settings;
    if (!s.enabled) return 1;
    if (s.uiScaleMode === "constantPixelSize") return Math.max(s.scaleFactor, MIN_SCALE_FACTOR);
    if (s.uiScaleMode === "constantPhysicalSize") return (s.screenDpi || FALLBACK_DPI) / UNITS_PER_INCH[s.physicalUnit];
    const wide = s.screenSize.x / s.referenceResolution.x;
    const tall = s.screenSize.y / s.referenceResolution.y;
    const match = limit(s.matchWidthOrHeight, 0, 1);
    const factors = {
      expand: Math.min(wide, tall),
      shrink: Math.max(wide, tall),
      matchWidthOrHeight: wide ** (1 - match) * tall ** match,
    };
    // A collapsed screen, such as a hidden container, has no scale to match.
    return factors[s.screenMatchMode] || 1;
  }

  protected claim(tracker: DrivenRectTransformTracker, node: RectTransform): void {
    if (node.state.parent !== null) return;
    tracker.add(this, node, Driven.AnchoredPosition | Driven.SizeDelta | Driven.Scale | Driven.Rotation);
  }

  protected override pose(axis: Axis): void {
    const pivot = fieldOf(this.asPart.host!, Slot.Pivot + axis);
    this.drive(Driven.AnchoredPositionX << axis, along(this.settings.screenSize, axis) * pivot);
    this.drive(Driven.ScaleX << axis, this.factor());
    if (axis === 0) this.drive(Driven.Rotation, 0);
  }

  protected override fit(axis: Axis): number {
    return along(this.settings.screenSize, axis) / this.factor();
  }

  override get precedence(): number {
    return FitterPrecedence.CanvasScaler;
  }

  protected override get tracksSignals(): boolean {
    return false;
  }

  /** @internal Disabled, it stops scaling but the root still fills the screen, as Unity's canvas does. */
  protected override get claiming(): boolean {
    return this.asPart.hosted;
  }

  /** @internal */
  override get followsParent(): boolean {
    return true;
  }

  /** @internal */
  override get role(): string {
    return "CanvasScaler";
  }

  /** @internal */
  override mayRelease(name: string, value: unknown): boolean {
    return name === "enabled" && super.mayRelease(name, value);
  }

  /** @internal */
  override optionChanged(name: string): void {
    if (name === "enabled") this.sync();
    this.invalidate(0);
    this.invalidate(1);
  }
}
