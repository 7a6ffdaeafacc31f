import { Precedence, Read, type Measure } from "../engine/contracts.js";
import { readAhead } from "../engine/feedback.js";
import { parentSize } from "../engine/fields.js";
import { measure, measureOf } from "../engine/measure.js";
import { rewire } from "../engine/registry.js";
import { Flag, Slot } from "../engine/slots.js";
import { Hook } from "../transform/hook-reaction.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { DrivenRectTransformTracker } from "../transform/tracker.js";
import type { Axis } from "../values/geometry.js";
import { refusal, show } from "../values/options.js";
import { Controller } from "./controller.js";

/**
 * A component that drives its own node.
 *
 * It is an effect in two halves. `claim` runs whenever its settings change: it claims fields with the tracker, which
 * is cleared first, and queues the fitter. The rebuilder then calls `pose` and `fit` for what was claimed, in order.
 */
export abstract class Fitter extends Controller {
  /** @internal */
  reads: number = 0;
  /** @internal */
  assumed: number[] | null = null;
  /** The axis that `pose` or `fit` was last called for. */
  private fitting: Axis = 0;
  private readonly tracker: DrivenRectTransformTracker = new DrivenRectTransformTracker();

  protected abstract claim(tracker: DrivenRectTransformTracker, node: RectTransform): void;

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
  protected measured(axis: Axis): Required<Measure> {
    if (axis !== this.fitting) {
      throw refusal(this, "invalid-layout", "sizeDelta", "it may measure only the axis being fitted. Use crossSize.");
    }
    this.note(Read.MeasureX << axis);
    measure(this.asPart.host!, axis);
    return measureOf(this.asPart.host!, axis);
  }

  /** The node's final size across `axis`: its height while fitting x, and its width while fitting y. */
  protected crossSize(axis: Axis): number {
    const host = this.asPart.host!;
    if (axis === 0) return readAhead(host, this, 0);
    this.note(Read.OtherAxisX << 1);
    host.flags |= Flag.Coupled;
    return host.get(Slot.Size);
  }

  /** The parent's final size, which is 0 for a root. */
  protected parentSize(axis: Axis): number {
    const host = this.asPart.host!;
    return host.flags & Flag.Member ? readAhead(host, this, 1 + axis) : parentSize(host, axis);
  }

  /** Sets one claimed field. Call it from `pose`. */
  protected drive(property: number, value: number): void {
    this.tracker.set(this.asPart.host!, property, value);
  }

  private note(read: number): void {
    if ((this.reads & read) === 0) rewire();
    this.reads |= read;
  }

  /** @internal */
  protected get claiming(): boolean {
    return this.live;
  }

  /** @internal */
  override mayRelease(name: string, value: unknown): boolean;
  override mayRelease(): boolean {
    return this.asPart.host?.claims.some((claim) => claim.fitter === this) ?? false;
  }

  /** @internal */
  override invalidate(axis: Axis): void {
    this.asPart.host!.touch(Flag.SizeX << axis);
  }

  /** @internal */
  override sync(): void {
    super.sync();
    this.reads = 0;
    if (this.followsParent || this.standsAside) this.asPart.host!.flags |= Flag.Special;
    this.tracker.renew(this);
  }

  /** @internal */
  runClaim(): void {
    if (this.claiming) this.trackClaim();
  }

  /** @internal */
  protected stakeClaim(): number {
    this.claim(this.tracker, this.node!);
    return 0;
  }

  /** @internal */
  runPose(axis: Axis): void {
    this.fitting = axis;
    if (this.pose !== undefined) this.track(Hook.PoseX + axis, () => this.pose!(axis), undefined);
  }

  /** @internal */
  runFit(axis: Axis, size: number): number {
    this.fitting = axis;
    const fitted = this.tracksSignals ? this.fitTracked(axis, size) : this.fit(axis, size);
    if (Number.isFinite(fitted)) return fitted;
    throw refusal(this, "invalid-layout", "sizeDelta", `the fitted size must be a finite number, not ${show(fitted)}.`);
  }

  private fitTracked(axis: Axis, size: number): number {
    return this.track(Hook.LayoutX + axis, () => this.fit(axis, size), size);
  }
}

/** The built-in ranks, for `Fitter.precedence`. A fitter below a group's rank loses to it. */
export const FitterPrecedence = {
  Group: Precedence.Group,
  Tracker: Precedence.Tracker,
  ContentSizeFitter: Precedence.Content,
  GridWidth: Precedence.GridWidth,
  AspectRatioFitter: Precedence.Aspect,
  CanvasScaler: Precedence.Canvas,
} as const;
