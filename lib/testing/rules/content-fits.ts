import { AXES, DrivenTransformProperties, LayoutGroup, LayoutSource, MeasuredElement } from "../../index.js";
import { peekMeasure, Text, type Axis } from "../../index.js";
import type { Box } from "../boxes.js";
import { formatAmount } from "../format.js";
import { invalid } from "../options.js";
import { isText, showsAnything } from "./drawn.js";
import { eachBox, ruleOf, toleranceOf, type Rule, type RuleOptions } from "./rule.js";

export interface ContentFitsOptions extends RuleOptions {
  /** What a node must have room for. Default "min": its minimum size, and all the lines of any text. */
  readonly size?: "min" | "preferred";
}

/** Whether less than the preferred size cuts content off. Text wraps to any width, but then needs all of its height. */
function cannotShrink(box: Box, axis: Axis): boolean {
  if (box.component(Text)?.settings.wrap === false) return true;
  if (axis === 1) return box.components.some((each) => each instanceof LayoutSource && each.heightFromWidth);
  const measured = box.component(MeasuredElement)?.settings;
  return measured?.preferredWidth !== undefined && !measured.minWidth && !measured.preferredHeight?.length;
}

/** What its text takes up once it has shrunk or been cut, as far as it may. */
function textLength(box: Box, axis: Axis): number {
  const text = box.component(Text);
  if (!text) return Infinity;
  const lines = text.getLines();
  return axis === 0 ? lines.reduce((most, { width }) => Math.max(most, width), 0) : lines.length * text.getLineHeight();
}

function needOf(box: Box, axis: Axis, has: number, size: ContentFitsOptions["size"]): number {
  const { min, preferred } = peekMeasure(box.node, axis);
  if (size === "preferred") return preferred;
  return preferred > has && cannotShrink(box, axis) ? Math.max(min, Math.min(preferred, textLength(box, axis))) : min;
}

/** A size of zero that was set by hand: the node is only a point or a line for its content to grow from. */
function isOrigin({ node }: Box, axis: Axis): boolean {
  const key = axis === 0 ? "x" : "y";
  const isFree = node.driverOf(DrivenTransformProperties.SizeDeltaX << axis) === null;
  return isFree && node.sizeDelta.value[key] === 0 && node.anchorMin.value[key] === node.anchorMax.value[key];
}

/** Whether too little room would show. A picture only shrinks. */
function hasContent(box: Box): boolean {
  if (!box.look) return box.components.length > 0;
  return isText(box) ? !box.look.text!.mayOverflow : box.component(LayoutGroup) !== undefined && showsAnything(box);
}

/** Each node has room for what its components measure. The amount is what it lacks, in its own units. */
export function contentFits(options: ContentFitsOptions = {}): Rule {
  const tolerance = toleranceOf("contentFits", options, "size");
  const { size = "min" } = options;
  if (size !== "min" && size !== "preferred") throw invalid("contentFits", "size", '"min" or "preferred"', size);
  const check = eachBox("contentFits", (_node, box) => {
    if (!hasContent(box)) return;
    const { width, height } = box.rect;
    for (const axis of AXES) {
      const has = axis === 0 ? width : height;
      const needs = needOf(box, axis, has, size);
      if (needs <= 0 || needs - has <= tolerance || isOrigin(box, axis)) continue;
      const amounts = `${formatAmount(needs - has)} too ${axis === 0 ? "narrow" : "short"}`;
      const message = `is ${amounts} for its content, which needs ${formatAmount(needs)}`;
      return { amount: needs - has, message, yieldsTo: "noCollapsedContent" };
    }
  });
  return ruleOf("contentFits", options, check);
}
