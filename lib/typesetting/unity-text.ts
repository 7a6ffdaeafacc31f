import type { TextLine } from "../content/text-measurer.js";
import { Text } from "../content/text.js";
import type { Measure } from "../engine/contracts.js";
import { defineComponent } from "../transform/define-component.js";
import type { Axis } from "../values/geometry.js";
import { fitText, preferredTextHeight, preferredTextWidth, type TextBlock, type TextToSet } from "./set-text.js";
import { textScaleOf } from "./text-scale.js";
import { TYPESET } from "./typeset.js";

/** A Text that is set as Unity sets it, from the metrics in `typeset`. With none, it is measured as any Text is. */
export class UnityText extends /* @__PURE__ */ defineComponent(Text, "UnityText", { typeset: TYPESET }) {
  override getLines(): readonly TextLine[] {
    return this.drawn()?.lines.map(({ text, width }) => ({ text, width })) ?? super.getLines();
  }

  override getLineHeight(): number {
    const block = this.drawn();
    return block ? block.size.y / block.lines.length : super.getLineHeight();
  }

  override getScale(): number {
    const block = this.drawn();
    return block ? block.fontSize / this.typeset.value!.fontSize : super.getScale();
  }

  protected override measure(axis: Axis, width: number): Measure {
    const { text, wrap, typeset, maxWidth } = this.settings;
    if (typeset === null) return super.measure(axis, width);
    const given = { text, wrap, typeset, scale: textScaleOf(this.node, typeset) };
    if (axis === 0) return { min: 0, preferred: preferredTextWidth(given), max: maxWidth };
    return { min: 0, preferred: preferredTextHeight(given, width) };
  }

  private drawn(): TextBlock | undefined {
    const { node } = this;
    const typeset = this.typeset.value;
    if (typeset === null) return undefined;
    const given: TextToSet = {
      text: this.text.value,
      wrap: this.wrap.value,
      typeset,
      scale: textScaleOf(node, typeset),
    };
    return fitText(given, { x: node?.width.value ?? Infinity, y: node?.height.value ?? Infinity });
  }
}
