import { formatAmount } from "../format.js";
import { eachBox, ruleOf, toleranceOf, type Rule, type RuleOptions } from "./rule.js";

/** No node is turned inside out, as happens when its margins outgrow its parent. A flip by scale is fine. */
export function noNegativeSize(options: RuleOptions = {}): Rule {
  const tolerance = toleranceOf("noNegativeSize", options);
  const check = eachBox("noNegativeSize", (node) => {
    const { width, height } = node.rect.value;
    const least = Math.min(width, height);
    if (least >= -tolerance) return;
    return { amount: -least, message: `has a ${least === width ? "width" : "height"} of ${formatAmount(least)}` };
  });
  return ruleOf("noNegativeSize", options, check);
}
