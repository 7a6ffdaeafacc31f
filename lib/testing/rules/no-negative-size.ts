import { formatAmount } from "../format.js";
import { isSurface } from "./drawn.js";
import { eachBox, ruleOf, toleranceOf, type Rule, type RuleOptions } from "./rule.js";

/** Nothing drawn is turned inside out, as happens when its margins outgrow its parent. A flip by scale is fine. */
export function noNegativeSize(options: RuleOptions = {}): Rule {
  const tolerance = toleranceOf("noNegativeSize", options);
  const check = eachBox("noNegativeSize", (_node, box) => {
    const { width, height } = box.rect;
    const least = Math.min(width, height);
    if (least >= -tolerance || !(box.look ? isSurface(box) : box.ink)) return;
    return { amount: -least, message: `has a ${least === width ? "width" : "height"} of ${formatAmount(least)}` };
  });
  return ruleOf("noNegativeSize", options, check);
}
