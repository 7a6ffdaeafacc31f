import { Precedence, Read, type FitterPart, type ResolvedMeasure } from "../engine/contracts.js";
import { readAhead } from "../engine/feedback.js";
import { driveField, parentSize } from "../engine/fields.js";
import { measure, measureOf } from "../engine/measure.js";
import { rewire } from "../engine/registry.js";
import { Flag, Slot } from "../engine/slots.js";
import type { ComponentOptions } from "../transform/component.js";
import { partOf } from "../transform/handles.js";
import { Method } from "../transform/component-part.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { claimOf } from "../transform/tracker.js";
import type { Axis } from "../values/geometry.js";
import { refusal, show } from "../values/options.js";
import { Controller, ControllerPart } from "./controller.js";

/** A component that drives its own node. Its effect claims fields, and the sweeps call `pose` and `fit` for those. */
export abstract class Fitter extends Controller {
  constructor(options?: ComponentOptions) {
    super(options, Fitting);
  }

  /** Returns the node's size on an axis whose `sizeDelta` it has claimed, given the size that it would otherwise have. */
  protected fit(axis: Axis, size: number): number {
    return size;
  }

  /** Sets, with `drive`, the other fields that it has claimed on an axis. Rotation counts as horizontal. */
  protected pose?(axis: Axis): void;

  /** Of two fitters that claim one size, the higher has the last word. See `FitterPrecedence`. */
  get precedence(): number {
    return Precedence.Content;
  }

  /** Whether its claims lapse for as long as anything else drives the node. */
  get standsAside(): boolean {
    return false;
  }

  /** The node's resolved measure. The other axis than the one being fitted is refused, as it may be out of date. */
  protected measured(axis: Axis): ResolvedMeasure {
    const part = partOf(this) as Fitting;
    if (axis !== part.axis) {
      throw refusal(part, "invalid-layout", "sizeDelta", "it may measure only the axis being fitted. Use crossSize.");
    }
    part.note(Read.MeasureX << axis);
    measure(part.host!, axis);
    return measureOf(part.host!, axis);
  }

  /** The node's final size across `axis`: its height while fitting x, and its width while fitting y. */
  protected crossSize(axis: Axis): number {
    const part = partOf(this) as Fitting;
    if (axis === 0) return readAhead(part.host!, part, 0);
    part.note(Read.OtherAxisX << 1);
    part.host!.flags |= Flag.Coupled;
    return part.host!.numbers[Slot.Size];
  }

  /** The parent's final size, which is 0 for a root. */
  protected parentSize(axis: Axis): number {
    const part = partOf(this) as Fitting;
    return part.host!.flags & Flag.Member ? readAhead(part.host!, part, 1 + axis) : parentSize(part.host!, axis);
  }

  /** Sets one claimed field. Call it from `pose`. */
  protected drive(property: number, value: number): void {
    const { tracker, host } = partOf(this) as Fitting;
    driveField(claimOf(tracker, host!, property, value), 31 - Math.clz32(property), value);
  }
}

class Fitting extends ControllerPart<Fitter> implements FitterPart {
  reads: number = 0;
  assumed: number[] | null = null;
  /** The axis that `pose` or `fit` was last called for. */
  axis: Axis = 0;

  get precedence(): number {
    return this.component.precedence;
  }

  get standsAside(): boolean {
    return this.component.standsAside;
  }

  note(read: number): void {
    if ((this.reads & read) === 0) rewire();
    this.reads |= read;
  }

  override outdate(axis: Axis): void {
    this.host!.touch(Flag.SizeX << axis);
  }

  protected override runClaim(): void {
    this.reads = 0;
    super.runClaim();
  }

  pose(axis: Axis): void {
    this.axis = axis;
    if (!this.tracks) this.component["pose"]?.(axis);
    else if (this.component["pose"]) this.call(Method.PoseX + axis, () => this.component["pose"]!(axis));
  }

  fit(axis: Axis, size: number): number {
    this.axis = axis;
    return this.tracks
      ? (this.call(Method.LayoutX + axis, () => this.fitted(axis, size)) ?? size)
      : this.fitted(axis, size);
  }

  private fitted(axis: Axis, size: number): number {
    const fitted = this.component["fit"](axis, size);
    if (Number.isFinite(fitted)) return fitted;
    throw refusal(this, "invalid-layout", "sizeDelta", `the fitted size must be a finite number, not ${show(fitted)}.`);
  }
}

/** The built-in ranks, for `Fitter.precedence`. A fitter below a group's rank is a fallback, and quietly loses to it. */
export const FitterPrecedence = {
  Group: Precedence.Group,
  Tracker: Precedence.Tracker,
  ContentSizeFitter: Precedence.Content,
  GridWidth: Precedence.GridWidth,
  AspectRatioFitter: Precedence.Aspect,
  CanvasScaler: Precedence.Canvas,
} as const;

/** For whoever is about to write a node's size: a fallback is there only for as long as nothing else gives that. */
export function dismissFallbacks(node: RectTransform): void {
  for (const each of node.components.peek()) {
    // By a member, since `instanceof` would put `Fitter` in every renderer's bundle.
    if ("standsAside" in each && (each as Fitter).precedence < Precedence.Group) each.enabled.value = false;
  }
}
