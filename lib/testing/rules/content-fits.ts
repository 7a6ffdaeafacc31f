import {
  AXES,
  DrivenTransformProperties,
  getMinSize,
  getPreferredSize,
  LayoutSource,
  MeasuredElement,
  Text,
  type Axis,
} from "../../index.js";
import { componentOf, type Box } from "../boxes.js";
import { formatAmount } from "../format.js";
import { invalid } from "../options.js";
import { eachBox, ruleOf, toleranceOf, type Rule, type RuleOptions } from "./rule.js";

export interface ContentFitsOptions extends RuleOptions {
  /** What a node must have room for. Default "min": its minimum size, and all the lines of any text. */
  readonly size?: "min" | "preferred";
}

/** Whether less than the preferred size cuts content off. Text wraps to any width, but then needs all of its height. */
function cannotShrink(box: Box, axis: Axis): boolean {
  if (componentOf(box, Text)?.wrap.value === false) return true;
  if (axis === 1) return box.components.some((each) => each instanceof LayoutSource && each.heightFromWidth);
  const measured = componentOf(box, MeasuredElement)?.settings;
  return measured?.preferredWidth !== undefined && !measured.minWidth && !measured.preferredHeight?.length;
}

/** A size of zero that was set by hand: the node is only a point or a line for its content to grow from. */
function isOrigin({ node }: Box, axis: Axis): boolean {
  const key = axis === 0 ? "x" : "y";
  const isFree = node.driverOf(DrivenTransformProperties.SizeDeltaX << axis) === null;
  return isFree && node.sizeDelta.value[key] === 0 && node.anchorMin.value[key] === node.anchorMax.value[key];
}

/** Each node has room for what its components measure. The amount is what it lacks, in its own units. */
export function contentFits(options: ContentFitsOptions = {}): Rule {
  const tolerance = toleranceOf("contentFits", options, "size");
  const { size = "min" } = options;
  if (size !== "min" && size !== "preferred") throw invalid("contentFits", "size", '"min" or "preferred"', size);
  const check = eachBox("contentFits", (node, box) => {
    if (box.components.length === 0) return;
    const { width, height } = node.rect.value;
    for (const axis of AXES) {
      const has = axis === 0 ? width : height;
      const needs = (size === "preferred" || cannotShrink(box, axis) ? getPreferredSize : getMinSize)(node, axis);
      if (needs <= 0 || needs - has <= tolerance || isOrigin(box, axis)) continue;
      const amounts = `${formatAmount(needs - has)} too ${axis === 0 ? "narrow" : "short"}`;
      return { amount: needs - has, message: `is ${amounts} for its content, which needs ${formatAmount(needs)}` };
    }
  });
  return ruleOf("contentFits", options, check);
}
