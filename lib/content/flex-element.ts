import { LinearLayoutGroup, HorizontalLayoutGroup } from "../components/linear-layout-group.js";
import type { Measure } from "../engine/contracts.js";
import { alignmentOn } from "../layout/layout-group.js";
import { LayoutSource } from "../layout/layout-source.js";
import { defineComponent } from "../transform/define-component.js";
import type { OptionsOf } from "../transform/options-of.js";
import type { Axis } from "../values/geometry.js";

const UNSET = { kind: "number", default: -1 } as const;

/** Sizes as a CSS flex item has them. A negative one is not set. */
export class FlexElement
  extends /* @__PURE__ */ defineComponent(LayoutSource, "FlexElement", {
    width: UNSET,
    height: UNSET,
    minWidth: UNSET,
    minHeight: UNSET,
    maxWidth: UNSET,
    maxHeight: UNSET,
    grow: { kind: "number", default: 0, min: 0 },
  })
{
  protected measure(axis: Axis): Measure {
    const s = this.settings;
    const [given, min, max] = axis === 0 ? [s.width, s.minWidth, s.maxWidth] : [s.height, s.minHeight, s.maxHeight];
    if (given < 0) return { min, max, flexible: this.flexibleOn(axis) };
    const size = Math.max(max < 0 ? given : Math.min(given, max), min);
    const grows = s.grow > 0 && this.bearing(axis) === "along";
    return { min: size, preferred: size, flexible: grows ? s.grow : 0, max: grows ? max : size };
  }

  /** Across its group it fills the room if it grows, or else if its content does: -1 leaves that to the content. */
  private flexibleOn(axis: Axis): number {
    const bearing = this.bearing(axis);
    return bearing === "along" ? this.settings.grow : bearing === "across" ? this.settings.grow || -1 : 0;
  }

  /** How an axis lies to its parent's row or column. What is aligned across one does not fill it. */
  private bearing(axis: Axis): "along" | "across" | "aligned" {
    const group = this.node!.parent.value?.getComponent(LinearLayoutGroup);
    if (!group || axis === (group instanceof HorizontalLayoutGroup ? 0 : 1)) return "along";
    return alignmentOn(axis, group.childAlignment.value) === 0 ? "across" : "aligned";
  }

  override get priority(): number {
    return 1;
  }

  override get heightFromWidth(): boolean {
    return false;
  }
}

export type FlexElementOptions = OptionsOf<typeof FlexElement>;
