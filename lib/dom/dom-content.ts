import { computed, type ReadonlySignal } from "@preact/signals-core";
import { defineComponent, layoutEffect, LayoutSource, startAll } from "../index.js";
import type { Axis, CustomOptionSpec, Measure, RectTransform, Stop } from "../index.js";
import { isElement } from "./claim-element.js";
import { Measurement } from "./measurements.js";

const ELEMENT: CustomOptionSpec<HTMLElement | null> = {
  kind: "custom",
  default: null,
  expected: "an element or null",
  accepts: (value): value is HTMLElement | null => value === null || isElement(value),
};

/**
 * Offers the size of real DOM content: its unwrapped width, and its height at the node's width. The element goes
 * inside the node's own, and is given the node's width.
 */
export class DomContent
  extends /* @__PURE__ */ defineComponent(LayoutSource, "DomContent", {
    element: ELEMENT,
    /** Offered until the first measurement. */
    estimatedHeight: { kind: "number", default: 20, min: 0 },
    layoutPriority: { kind: "number", default: 0 },
  })
{
  private readonly measurement: ReadonlySignal<Measurement | null> = computed(
    () => this.element.value && new Measurement(this.element.value),
  );

  /** True until it has been displayed and measured. A virtual list waits for that before it takes a row's height. */
  get pending(): boolean {
    return this.measurement.value?.pending.value ?? false;
  }

  /** For a change that cannot be seen: a style from outside that alters the content's width but not its height. */
  remeasure(): void {
    this.measurement.peek()?.invalidate();
  }

  override get priority(): number {
    return this.settings.layoutPriority;
  }

  protected measure(axis: Axis): Measure {
    const size = this.measurement.value?.[axis === 0 ? "width" : "height"].value;
    return { preferred: size ?? (axis === 0 ? 0 : this.settings.estimatedHeight) };
  }

  protected override effect(node: RectTransform): Stop | undefined {
    const measurement = this.measurement.value;
    if (measurement === null) return;
    return startAll(
      () => measurement.start(node),
      () => layoutEffect(node, () => measurement.wrapAt(node.width.value)),
    );
  }
}
