import { AXES, type Axis, type Edges } from "../../index.js";
import type { Box } from "../boxes.js";
import { project } from "../geometry/shape.js";
import { safeShape, toInsets } from "../insets.js";
import { isBackdrop } from "./anchors.js";
import { outermostOutside } from "./outermost-outside.js";
import { ruleOf, toleranceOf, type Rule, type StrictRuleOptions } from "./rule.js";

export interface SafeAreaRuleOptions extends StrictRuleOptions {
  /** By default, those of the screen that is being tried. */
  readonly insets?: Partial<Edges>;
}

/** Backgrounds are meant to run under a notch, and so are bars from edge to edge, as long as their content does not. */
function isFullBleed(box: Box, screen: Box, tolerance: number): boolean {
  const spans = (axis: Axis): boolean => {
    const slab = screen.slabs[axis];
    const { low, high } = project(box.corners, slab);
    return low <= slab.low + tolerance && high >= slab.high - tolerance;
  };
  if (box.children.length > 0) return AXES.some(spans) || isBackdrop(box);
  return AXES.every(spans) || (isBackdrop(box) && (box.parent === screen || box.parent!.children.length > 1));
}

/** Each node keeps clear of the notch, the rounded corners and the system's bars. */
export function withinSafeArea(options: SafeAreaRuleOptions = {}): Rule {
  const tolerance = toleranceOf("withinSafeArea", options, "strict", "insets");
  const { strict = false, only } = options;
  const insets = options.insets && toInsets("withinSafeArea", options.insets);
  return ruleOf("withinSafeArea", options, (context) => {
    const shape = safeShape(context.screen, insets ?? context.insets);
    const mayCross = (box: Box): boolean => only === undefined && isFullBleed(box, context.screen, tolerance);
    return outermostOutside(context, { name: "the safe area", shape, tolerance, strict, mayCross });
  });
}
