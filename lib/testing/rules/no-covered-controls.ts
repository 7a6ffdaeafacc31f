import type { Vector2 } from "../../index.js";
import type { Box } from "../boxes.js";
import { backToFront, visiblePart } from "../draw-order.js";
import { crowded } from "../geometry/crowded.js";
import { overlappingPairs } from "../geometry/overlapping-pairs.js";
import { areaOf, clip } from "../geometry/shape.js";
import { isBackdrop } from "./anchors.js";
import { isControl } from "./controls.js";
import { isSurface, showsAnything } from "./drawn.js";
import { ruleOf, toleranceOf, type Rule, type RuleOptions } from "./rule.js";

/** Less than this share is an overlap, and is left to `noOverlap`. */
const COVERED = 0.25;
/** A control is set on another when this share of it lies there. Placed by eye, it may stick out a little. */
const SET_ON = 0.9;

/** The part of the lower control that shows, and lies under what shows of the upper. */
function hiddenPart(lower: Box, upper: Box): readonly Vector2[] {
  return visiblePart(upper, clip(visiblePart(lower, lower.corners, upper), upper), lower);
}

/** A small control set on a large one, as a close button on a card; or a blocker, which is there to cover others. */
function isMeant(lower: Box, upper: Box): boolean {
  if (lower.isAbove(upper) || upper.isAbove(lower)) return true;
  const seen = visiblePart(upper, upper.corners, lower);
  const isOnIt = areaOf(clip(seen, lower)) >= SET_ON * areaOf(seen);
  if (isOnIt && areaOf(seen) <= lower.area / 2) return true;
  return isBackdrop(upper) && upper.area > 4 * lower.area;
}

/** No control hides a quarter or more of another, wherever the two are in the tree. The amount is how deep they overlap. */
export function noCoveredControls(options: RuleOptions = {}): Rule {
  const tolerance = toleranceOf("noCoveredControls", options);
  return ruleOf("noCoveredControls", options, function* ({ boxes, root }) {
    const all = boxes.filter((box) => isControl(box) && box.area > 0 && showsAnything(box));
    const controls = crowded(all, tolerance).map((index) => all[index]);
    if (controls.length === 0) return;
    const order = backToFront(root);
    const ranks = new Map(order.map((box, rank) => [box, rank]));
    /** A dialog or a menu has come between them, so the lower one is not on offer. */
    const areParted = (lower: Box, upper: Box): boolean => {
      for (let rank = ranks.get(upper)! - 1; rank > ranks.get(lower)!; rank--) {
        const sheet = order[rank];
        if (sheet.ink && isSurface(sheet) && !lower.isAbove(sheet) && sheet.holds(upper, tolerance)) {
          if (sheet.area > 2 * upper.area) return true;
        }
      }
      return false;
    };

    for (const { first, second, depth } of overlappingPairs(controls, tolerance, null)) {
      const [lower, upper] = [controls[first], controls[second]].sort((a, b) => ranks.get(a)! - ranks.get(b)!);
      const share = areaOf(hiddenPart(lower, upper)) / lower.area;
      if (share < COVERED || isMeant(lower, upper) || areParted(lower, upper)) continue;
      const message = `"${upper.path}" covers ${Math.round(100 * share)}% of "${lower.path}", and both are controls`;
      yield { boxes: [lower, upper], amount: depth, message };
    }
  });
}
