import type { Measure } from "../engine/contracts.js";
import { measureOf } from "../engine/measure.js";
import { Flag, Slot } from "../engine/slots.js";
import { Component, type ComponentOptions } from "../transform/component.js";
import { ComponentPart, Method } from "../transform/component-part.js";
import type { Axis } from "../values/geometry.js";
import { isRecord, refusal, show, type Subject } from "../values/options.js";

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
  constructor(options?: ComponentOptions) {
    super(options, Measuring);
  }

  /** `width` is the node's final width when `axis` is 1, and means nothing when it is 0. */
  protected abstract measure(axis: Axis, width: number): Measure;

  /** Among a node's sources, the highest priority that sets a number decides it. */
  get priority(): number {
    return 0;
  }

  /** Whether what it offers vertically depends on the node's width. */
  get heightFromWidth(): boolean {
    return true;
  }
}

class Measuring extends ComponentPart<LayoutSource> {
  override get priority(): number {
    return this.component.priority;
  }

  override get heightFromWidth(): boolean {
    return this.enabled && (this.component.heightFromWidth || !this.promises.heightFromWidth);
  }

  override offer(axis: Axis): Measure | undefined {
    if (!this.enabled) return undefined;
    const width = this.host!.numbers[Slot.Size];
    return this.tracks ? this.followOffer(axis, width) : this.component["measure"](axis, width);
  }

  private followOffer(axis: Axis, width: number): Measure {
    // The priority is read here only so that its signals are followed.
    const measure = (): Measure => (void this.priority, checkMeasure(this.component["measure"](axis, width), this));
    return this.call(Method.MeasureX + axis, measure) ?? measureOf(this.host!, axis);
  }

  /** And with the measure, the size that a fitter may take from it. */
  override outdate(axis: Axis): void {
    this.host!.touch((Flag.MeasureX | Flag.SizeX) << axis);
  }
}
