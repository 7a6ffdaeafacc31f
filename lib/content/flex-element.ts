import { HorizontalOrVerticalLayoutGroup } from "../components/linear-layout-group.js";
import type { Measure } from "../engine/contracts.js";
import { strongest } from "../engine/measure.js";
import { Flag } from "../engine/slots.js";
import { alignmentOn, LayoutGroup } from "../layout/layout-group.js";
import { LayoutSource } from "../layout/layout-source.js";
import type { ComponentPart } from "../transform/component-part.js";
import type { Component } from "../transform/component.js";
import { defineComponent } from "../transform/define-component.js";
import { partOf, partsOf } from "../transform/handles.js";
import type { OptionsOf } from "./options-of.js";
import type { Axis } from "../values/geometry.js";

const WIDTH = { kind: "number", default: -1, affects: "width" } as const;
const HEIGHT = { kind: "number", default: -1, affects: "height" } as const;

export function hasMeasure(component: Component): boolean {
  return component instanceof LayoutSource || component instanceof LayoutGroup;
}

/** Sizes as a CSS flex item has them. A negative one is not set. */
export class FlexElement
  extends /* @__PURE__ */ defineComponent(
    LayoutSource,
    "FlexElement",
    {
      width: WIDTH,
      height: HEIGHT,
      minWidth: WIDTH,
      minHeight: HEIGHT,
      maxWidth: { kind: "number", default: -1, affects: "width", unbounded: true },
      maxHeight: { kind: "number", default: -1, affects: "height", unbounded: true },
      grow: { kind: "number", default: 0, min: 0, affects: "layout" },
      ignoreLayout: { kind: "boolean", default: false, affects: "member" },
      /** Its sizes count only while the node has nothing else to measure. */
      fallback: { kind: "boolean", default: false, affects: "layout" },
    },
    { mindsGroup: true },
  )
{
  protected measure(axis: Axis): Measure {
    const s = this.settings;
    if (s.fallback && this.#others().length > 0) return {};
    const given = axis === 0 ? s.width : s.height;
    const min = axis === 0 ? s.minWidth : s.minHeight;
    const most = axis === 0 ? s.maxWidth : s.maxHeight;
    const max = most === Infinity ? -1 : most;
    if (given < 0) {
      const least = min < 0 && max >= 0 ? Math.min(this.#contentMin(axis), max) : min;
      return { min: least, max, flexible: this.#flexibleOn(axis) };
    }
    const size = Math.max(max < 0 ? given : Math.min(given, max), min);
    const grows = s.grow > 0 && this.#bearing(axis) === "along";
    return { min: size, preferred: size, flexible: grows ? s.grow : 0, max: grows ? max : size };
  }

  /** The least that the node's lesser sources ask for. Left to itself, that would overrule a maximum. */
  #contentMin(axis: Axis): number {
    const lesser = this.#others().filter((part) => part.priority < this.priority);
    return (
      strongest(
        lesser.map((part) => [part, part.offer(axis) ?? {}]),
        "min",
      )?.[1].min ?? -1
    );
  }

  #others(): ComponentPart[] {
    return partsOf(partOf(this).host!).filter(
      ({ component, enabled }) => enabled && component !== this && hasMeasure(component),
    );
  }

  /** Across its group it fills the room if it grows, or else if its content does: -1 leaves that to the content. */
  #flexibleOn(axis: Axis): number {
    const bearing = this.#bearing(axis);
    return bearing === "along" ? this.settings.grow : bearing === "across" ? this.settings.grow || -1 : 0;
  }

  /** How an axis lies to its parent's row or column. What is aligned across one does not fill it. */
  #bearing(axis: Axis): "along" | "across" | "aligned" {
    const { flags, parent } = partOf(this).host!;
    const group = flags & Flag.Member && parent!.arrangement!.group.component;
    if (!(group instanceof HorizontalOrVerticalLayoutGroup) || axis === group["mainAxis"]) return "along";
    return alignmentOn(axis, group.settings.childAlignment) === 0 ? "across" : "aligned";
  }

  override get ignoresLayout(): boolean {
    return this.settings.enabled && this.settings.ignoreLayout;
  }

  override get priority(): number {
    return 1;
  }

  override get heightFromWidth(): boolean {
    return false;
  }

  protected override get tracksSignals(): boolean {
    return false;
  }
}

export type FlexElementOptions = OptionsOf<typeof FlexElement>;
