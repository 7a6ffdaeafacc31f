import type { Measure } from "../engine/contracts.js";
import { totalPadding } from "../layout/layout-group.js";
import { LayoutSource } from "../layout/layout-source.js";
import { defineComponent } from "../transform/define-component.js";
import type { Axis } from "../values/geometry.js";
import { preferredTextHeight, preferredTextWidth } from "./set-text.js";
import { textScaleOf } from "./text-scale.js";
import { TYPESET } from "./typeset.js";

/** Prefers the size of the text that a child shows for it, ahead of its own Image. */
export class UnityInputField
  extends /* @__PURE__ */ defineComponent(LayoutSource, "UnityInputField", {
    text: { kind: "string", default: "" },
    typeset: TYPESET,
    wrap: { kind: "boolean", default: false },
    /** The child's width, at which the text wraps, is this share of the node's plus the offset. */
    textWidthShare: { kind: "number", default: 1 },
    textWidthOffset: { kind: "number", default: 0 },
    padding: { kind: "edges", default: { left: 0, right: 0, top: 0, bottom: 0 } },
    minWidth: { kind: "number", default: 0, min: 0 },
  })
{
  protected measure(axis: Axis, width: number): Measure {
    const { text, typeset, wrap, textWidthShare, textWidthOffset, padding, minWidth } = this.settings;
    if (typeset === null) return {};
    const given = { text, typeset, wrap, scale: textScaleOf(this.node, typeset) };
    if (axis === 0) return { min: minWidth, preferred: preferredTextWidth(given) + totalPadding(0, padding) };
    const height = preferredTextHeight(given, width * textWidthShare + textWidthOffset);
    return { min: 0, preferred: height + totalPadding(1, padding) };
  }

  override get priority(): number {
    return 1;
  }
}
