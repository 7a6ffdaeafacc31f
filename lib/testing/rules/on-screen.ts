import type { Box } from "../boxes.js";
import { isStretched } from "./anchors.js";
import { outermostOutside } from "./outermost-outside.js";
import type { Overhang } from "./overhangs.js";
import { ruleOf, toleranceOf, type Rule, type StrictRuleOptions } from "./rule.js";

function isBleed(box: Box, { axis }: Overhang): boolean {
  return isStretched(box, axis);
}

/** Each node lies inside the top of its tree, which stands for the screen. */
export function onScreen(options: StrictRuleOptions = {}): Rule {
  const tolerance = toleranceOf("onScreen", options, "strict");
  const { strict = false, only } = options;
  // A stretched node is excused because its parent is judged instead, which `only` may have left out.
  const mayCross = only === undefined ? isBleed : (): boolean => false;
  return ruleOf("onScreen", options, (context) =>
    outermostOutside(context, { name: "the screen", shape: context.screen, tolerance, strict, mayCross }),
  );
}
