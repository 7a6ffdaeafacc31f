import type { Measure } from "../engine/contracts.js";
import { outdateMeasure } from "../engine/measure.js";
import { Hook } from "../transform/hook-reaction.js";
import { Component } from "../transform/component.js";
import type { Axis } from "../values/geometry.js";
import { isRecord, refusal, show, type Subject } from "../values/options.js";

export const NO_MEASURE: Measure = {};

/** Refuses what a user's callback returned, unless it is a measure. Only `max` may be infinite. */
export function checkMeasure(measure: Measure, subject: Subject): Measure {
  if (!isRecord(measure as unknown)) {
    throw refusal(subject, "invalid-measure", "measure", `measure must return an object, not ${show(measure)}.`);
  }
  for (const key in measure) {
    const value = measure[key as keyof Measure];
    if (value === undefined || Number.isFinite(value) || (key === "max" && value === Infinity)) continue;
    throw refusal(subject, "invalid-measure", key, `its ${key} size must be a finite number, not ${show(value)}.`);
  }
  return measure;
}

/** A component that says how much room its node wants: Unity's `ILayoutElement`. */
export abstract class LayoutSource extends Component {
  /** `width` is the node's final width when `axis` is 1, and means nothing when it is 0. */
  protected abstract measure(axis: Axis, width: number): Measure;

  /** Among a node's sources, the highest priority that sets a number decides it. */
  override get priority(): number {
    return 0;
  }

  override get heightFromWidth(): boolean {
    return true;
  }

  /** @internal */
  override offer(axis: Axis, width: number): Measure {
    return this.tracksSignals ? this.offerTracked(axis, width) : this.measure(axis, width);
  }

  private offerTracked(axis: Axis, width: number): Measure {
    return checkMeasure(
      this.track(Hook.MeasureX + axis, () => this.measure(axis, width), NO_MEASURE),
      this,
    );
  }

  /** @internal */
  override invalidate(axis: Axis): void {
    outdateMeasure(this.asPart.host!, axis);
  }

  /** @internal */
  override sync(): void {
    super.sync();
    this.invalidate(0);
    this.invalidate(1);
  }
}
