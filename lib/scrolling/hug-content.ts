import { signal, type Signal } from "@preact/signals-core";
import type { Measure } from "../engine/contracts.js";
import { LayoutSource } from "../layout/layout-source.js";
import { getPreferredSize } from "../layout/queries.js";
import { defineComponent } from "../transform/define-component.js";
import { layoutEffect } from "../transform/layout-effect.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { DrivenTransformProperties as Driven } from "../transform/tracker.js";
import { along, AXES, limit, type Axis } from "../values/geometry.js";
import { lengthIn, lengthOf, SLACK, stretches } from "./scroll-geometry.js";
import { ScrollRect } from "./scroll-rect.js";

/** The length at which a scroll view shows all its content. */
function wantedLength(node: RectTransform, axis: Axis): number {
  const scroll = node.components.value.find((each) => each instanceof ScrollRect);
  const { viewport = null, content = null } = scroll?.parts.value ?? {};
  if (viewport === null || content === null) return 0;
  // Content such as a picture fits only because a bar has narrowed it. More room may let the bar go.
  const across = (1 - axis) as Axis;
  const narrowed =
    viewport.drivenProperties.value & (Driven.SizeDeltaX << across) && along(viewport.sizeDelta.value, across) < 0;
  const fits = (): boolean => lengthIn(viewport, content, axis) <= lengthOf(viewport.rect.value, axis) + SLACK;
  if (narrowed && viewport.driverOf(Driven.SizeDeltaX << across) === scroll && fits()) return Infinity;
  // Content that takes its size from the view cannot also give it one.
  const follows = stretches(content, axis) && !(content.drivenProperties.value & (Driven.SizeDeltaX << axis));
  let length = follows
    ? getPreferredSize(content, axis) - along(content.sizeDelta.value, axis)
    : lengthIn(viewport, content, axis);
  for (let each = viewport; each !== node; each = each.parent.value!) {
    if (stretches(each, axis)) length -= along(each.sizeDelta.value, axis);
  }
  return length;
}

/** Has a scroll view ask for the size of its content, up to a maximum. An axis whose maximum is negative asks nothing. */
export class HugContent
  extends /* @__PURE__ */ defineComponent(LayoutSource, "HugContent", {
    maxWidth: { kind: "number", default: -1, affects: "nothing" },
    maxHeight: { kind: "number", default: -1, affects: "nothing" },
  })
{
  /** By axis. An effect sets them, since `measure` may not read the layout of another node. */
  readonly #lengths: readonly Signal<number>[] = [signal(-1), signal(-1)];

  override get heightFromWidth(): boolean {
    return false;
  }

  protected measure(axis: Axis): Measure {
    const length = this.#lengths[axis].value;
    return { preferred: length, max: length };
  }

  protected override attached(node: RectTransform): () => void {
    const stops = AXES.map((axis) =>
      layoutEffect(node, () => {
        const max = (axis === 0 ? this.maxWidth : this.maxHeight).value;
        this.#lengths[axis].value = max < 0 || !this.enabled.value ? -1 : limit(wantedLength(node, axis), 0, max);
      }),
    );
    return () => stops.forEach((stop) => stop());
  }
}
