import type { Box } from "../boxes.js";
import type { Patch } from "../geometry/patch.js";
import { overlapDepth } from "../geometry/shape.js";
import { bleeds, isLifted, isPinnedTo, isScrollPart, marksAnchor } from "./anchors.js";
import { controlOf, isHandle } from "./controls.js";
import { bodyOf, isText, surfaceUnder } from "./drawn.js";
import { describeOverhang, overhangsOf, type Overhang } from "./overhangs.js";
import { eachBox, ruleOf, toleranceOf, type Rule, type StrictRuleOptions } from "./rule.js";

/** It hangs on its parent's edge: a tooltip that is at least half past it, or a badge on a corner. */
function isHung(box: Box, tolerance: number): boolean {
  const parent = box.parent!;
  const pinned = overhangsOf(box, parent, tolerance).filter((overhang) => isPinnedTo(box, overhang));
  // Nothing is hung on the edge of the screen half showing, but a drawer is parked wholly past it.
  const isScreen = parent.parent === null;
  if (!isScreen && pinned.length === 2 && box.area <= parent.area / 2) return true;
  return pinned.some(({ amount, length }) => amount + tolerance >= (isScreen ? length : length / 2));
}

/** A control's picture may stick out of it, if it stays on it and is of its size. */
function isPartOf(frame: Box, box: Box, body: Patch): boolean {
  const control = controlOf(box);
  if (!control?.isAbove(frame)) return false;
  const longest = ({ slabs: [x, y] }: Patch): number => Math.max(x.high - x.low, y.high - y.low);
  return overlapDepth(control, body) > 0 && longest(body) <= 2 * longest(control);
}

/** Drops the overhangs that are meant, by the node or by the containers between it and the frame, which draw nothing. */
function unintended(box: Box, body: Patch, frame: Box, overhangs: Overhang[], tolerance: number): Overhang[] {
  if (frame.clipsChildren || isHandle(box) || isPartOf(frame, box, body)) return [];
  for (let each = box; each !== frame; each = each.parent!) {
    if (isLifted(each) || isScrollPart(each) || (each.area > 0 && each.parent!.area > 0 && isHung(each, tolerance)))
      return [];
  }
  // Anchors account for how far it reaches past its parent, and not for where that parent is.
  if (isText(box) || !frame.holds(box.parent!, tolerance) || box.parent!.area === 0) return overhangs;
  return overhangs.filter((each) => !bleeds(box, each) && (frame.parent === null || !marksAnchor(box, each.axis)));
}

/** Each node lies inside what it is drawn on. The amount is how far it reaches past an edge. */
export function withinParent(options: StrictRuleOptions = {}): Rule {
  const tolerance = toleranceOf("withinParent", options, "strict");
  const { strict = false } = options;
  const check = eachBox("withinParent", (_node, box, { screen }) => {
    const body = bodyOf(box, strict);
    const frame = body && surfaceUnder(box, strict);
    if (!frame || frame.area === 0 || frame.holds(body, tolerance)) return;
    const overhangs = overhangsOf(body, frame, tolerance);
    const [worst] = strict ? overhangs : unintended(box, body, frame, overhangs, tolerance);
    if (!worst) return;
    const yieldsTo = frame.look && frame.holds(screen, tolerance) ? "onScreen" : undefined;
    return { amount: worst.amount, message: describeOverhang(worst, `"${frame.path}"`), yieldsTo };
  });
  return ruleOf("withinParent", options, check);
}
