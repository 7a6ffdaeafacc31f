import { clipsChildren } from "../../index.js";
import type { Box } from "../boxes.js";
import { frameOf, isGauge, isHolder, isPinnedTo, isScrollPart, isStretched } from "./intent.js";
import { describeOverhang, overhangsOf, type Overhang } from "./overhangs.js";
import { eachBox, ruleOf, toleranceOf, type Rule, type StrictRuleOptions } from "./rule.js";

/** Drops the overhangs that the anchors ask for: a bleed, a tooltip hung on an edge, or a badge on a corner. */
function unintended(box: Box, parent: Box, overhangs: Overhang[], tolerance: number): Overhang[] {
  // Nothing is hung on the edge of the screen half showing, but a drawer is parked wholly past it.
  const isScreen = parent.parent === null;
  const pinned = overhangs.filter((overhang) => isPinnedTo(box, overhang));
  if (!isScreen && pinned.length === 2 && box.area <= parent.area / 2) return [];
  if (pinned.some(({ amount, length }) => amount + tolerance >= (isScreen ? length : length / 2))) return [];
  return overhangs.filter((overhang) => !isStretched(box, overhang.axis) && !isGauge(box, overhang));
}

/** Each node lies inside its parent. The amount is how far it reaches past an edge. */
export function withinParent(options: StrictRuleOptions = {}): Rule {
  const tolerance = toleranceOf("withinParent", options, "strict");
  const { strict = false } = options;
  const check = eachBox("withinParent", (_node, box) => {
    const frame = frameOf(box, strict);
    if (frame === null || frame.area === 0 || box.area === 0) return;
    let overhangs = overhangsOf(box, frame, tolerance);
    if (overhangs.length > 0 && !strict) {
      if (isHolder(box) || isScrollPart(box) || clipsChildren(frame.node)) return;
      if (frame === box.parent) overhangs = unintended(box, frame, overhangs, tolerance);
    }
    const [worst] = overhangs;
    return worst && { amount: worst.amount, message: describeOverhang(worst, `"${frame.path}"`) };
  });
  return ruleOf("withinParent", options, check);
}
