import { formatAmount, formatSize } from "../format.js";
import { checkLength } from "../options.js";
import { isBackdrop } from "./intent.js";
import { eachBox, ruleOf, toleranceOf, type Rule, type RuleOptions } from "./rule.js";

/**
 * Each target is at least `size` across both ways on the screen, after scale and skew. A tree does not say what can be
 * tapped, so name the targets with `only`. Without it they are the innermost nodes, not counting what fills a parent.
 */
export function minTapSize(size: number = 44, options: RuleOptions = {}): Rule {
  checkLength("minTapSize", "size", size);
  const tolerance = toleranceOf("minTapSize", options);
  const check = eachBox("minTapSize", (_node, box) => {
    const [x, y] = box.slabs.map(({ low, high }) => (box.area === 0 ? 0 : high - low));
    const amount = size - Math.min(x, y);
    if (amount <= tolerance) return;
    if (options.only === undefined && (box.area === 0 || isBackdrop(box) || !box.children.every(isBackdrop))) return;
    return { amount, message: `is ${formatSize({ x, y })} on the screen, ${formatAmount(amount)} short of ${size}` };
  });
  return ruleOf("minTapSize", options, check);
}
