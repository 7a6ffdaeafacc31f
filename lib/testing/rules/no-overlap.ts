import type { Box } from "../boxes.js";
import { formatAmount } from "../format.js";
import { overlappingPairs } from "../geometry/overlapping-pairs.js";
import { frameOf, isBackdrop, isHairline, isHolder, isLayeredInGroup, isScrollPart, isTrim } from "./intent.js";
import { nestingsIn } from "./nesting.js";
import { ruleOf, toleranceOf, type Rule, type StrictRuleOptions } from "./rule.js";

function looksIntended(box: Box): boolean {
  return isHolder(box) || isBackdrop(box) || isHairline(box) || isLayeredInGroup(box) || isScrollPart(box);
}

/** No two of the selected siblings overlap. The amount is the shortest move that would part them. */
export function noOverlap(options: StrictRuleOptions = {}): Rule {
  const tolerance = toleranceOf("noOverlap", options, "strict");
  const { strict = false } = options;
  return ruleOf("noOverlap", options, function* ({ boxes }) {
    const families = new Map<Box | null, Box[]>();
    for (const box of boxes) {
      if (box.area === 0 || (!strict && looksIntended(box))) continue;
      const frame = frameOf(box, strict);
      if (!families.has(frame)) families.set(frame, []);
      families.get(frame)!.push(box);
    }
    for (const [frame, siblings] of families) {
      if (siblings.length < 2) continue;
      const nestings = strict ? null : nestingsIn(frame!, siblings);
      for (const { first, second, depth } of overlappingPairs(siblings, tolerance, nestings)) {
        const [a, b] = [siblings[first], siblings[second]];
        if (!strict && isTrim(a) && isTrim(b)) continue;
        yield { boxes: [a, b], amount: depth, message: `"${a.path}" overlaps "${b.path}" by ${formatAmount(depth)}` };
      }
    }
  });
}
