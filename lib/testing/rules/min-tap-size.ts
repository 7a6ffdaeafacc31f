import type { Box } from "../boxes.js";
import { formatAmount, formatSize } from "../format.js";
import { checkLength } from "../options.js";
import { isBackdrop } from "./anchors.js";
import { isControl } from "./controls.js";
import { eachBox, ruleOf, toleranceOf, type Rule, type RuleOptions } from "./rule.js";

/** A control or, with no look to say, an innermost node, not counting what fills a parent. */
function isTarget(box: Box): boolean {
  return box.look ? isControl(box) : box.area > 0 && !isBackdrop(box) && box.children.every(isBackdrop);
}

/** Each target is at least `size` across both ways on the screen, after scale and skew. `only` names the targets. */
export function minTapSize(size: number = 44, options: RuleOptions = {}): Rule {
  checkLength("minTapSize", "size", size);
  const tolerance = toleranceOf("minTapSize", options);
  const check = eachBox("minTapSize", (_node, box) => {
    const [x, y] = box.slabs.map(({ low, high }) => (box.area === 0 ? 0 : high - low));
    const amount = size - Math.min(x, y);
    if (amount <= tolerance) return;
    if (options.only === undefined && !isTarget(box)) return;
    return { amount, message: `is ${formatSize({ x, y })} on the screen, ${formatAmount(amount)} short of ${size}` };
  });
  return ruleOf("minTapSize", options, check);
}
