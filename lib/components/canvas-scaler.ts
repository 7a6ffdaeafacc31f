import { fieldOf } from "../engine/fields.js";
import { Slot } from "../engine/slots.js";
import { Fitter, FitterPrecedence } from "../layout/fitter.js";
import { defineComponent, type OptionValues } from "../transform/define-component.js";
import { stateOf } from "../transform/handles.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { DrivenTransformProperties as Driven, type DrivenRectTransformTracker } from "../transform/tracker.js";
import { along, limit, type Axis } from "../values/geometry.js";

const UNITS_PER_INCH = { centimeters: 2.54, millimeters: 25.4, inches: 1, points: 72, picas: 6 } as const;
const FALLBACK_DPI = 96;
const MIN_SCALE_FACTOR = 0.01;

const OPTIONS = {
  screenSize: { kind: "vector", default: { x: 1920, y: 1080 }, min: 0, affects: "layout" },
  screenDpi: { kind: "number", default: FALLBACK_DPI, min: 0, affects: "layout" },
  uiScaleMode: {
    kind: "enum",
    values: ["constantPixelSize", "scaleWithScreenSize", "constantPhysicalSize"],
    default: "constantPixelSize",
    affects: "layout",
  },
  scaleFactor: { kind: "number", default: 1, affects: "layout" },
  referenceResolution: { kind: "vector", default: { x: 800, y: 600 }, above: 0, affects: "layout" },
  screenMatchMode: {
    kind: "enum",
    values: ["matchWidthOrHeight", "expand", "shrink"],
    default: "matchWidthOrHeight",
    affects: "layout",
  },
  matchWidthOrHeight: { kind: "number", default: 0, affects: "layout" },
  physicalUnit: {
    kind: "enum",
    values: ["centimeters", "millimeters", "inches", "points", "picas"],
    default: "points",
    affects: "layout",
  },
} as const;

function factorOf(s: OptionValues<typeof OPTIONS> & { readonly enabled: boolean }): number {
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

/**
 * Makes a root fill the screen, at a scale that suits it, with its bottom-left corner at the world origin. Disabled, it
 * stops scaling but the root still fills the screen, as Unity's canvas does.
 */
export class CanvasScaler
  extends /* @__PURE__ */ defineComponent(Fitter, "CanvasScaler", OPTIONS, {
    followsParent: true,
    claimsWhileDisabled: true,
  })
{
  /** Screen pixels to a unit of the root's. Effects can follow it, and it reads no layout. */
  getScaleFactor(): number {
    for (const name in this.schema.options) void this.option(name).value;
    return factorOf(this.settings);
  }

  protected claim(tracker: DrivenRectTransformTracker, node: RectTransform): () => void {
    const isRoot = stateOf(node).parent === null;
    if (isRoot) tracker.add(this, node, Driven.AnchoredPosition | Driven.SizeDelta | Driven.Scale | Driven.Rotation);
    return () => tracker.clear();
  }

  protected override pose(axis: Axis): void {
    const pivot = fieldOf(stateOf(this.node!), Slot.Pivot + axis);
    this.drive(Driven.AnchoredPositionX << axis, along(this.settings.screenSize, axis) * pivot);
    this.drive(Driven.ScaleX << axis, factorOf(this.settings));
    if (axis === 0) this.drive(Driven.Rotation, 0);
  }

  protected override fit(axis: Axis): number {
    return along(this.settings.screenSize, axis) / factorOf(this.settings);
  }

  override get precedence(): number {
    return FitterPrecedence.CanvasScaler;
  }

  protected override get tracksSignals(): boolean {
    return false;
  }

  override get readsMembers(): boolean {
    return false;
  }

  override get role(): string {
    return "CanvasScaler";
  }
}
