import type { Box } from "../boxes.js";
import type { Patch } from "../geometry/patch.js";
import { isPinnedTo, isStretched } from "./anchors.js";
import { bodyOf } from "./drawn.js";
import { describeOverhang, overhangsOf, type Overhang } from "./overhangs.js";
import type { RuleContext, Violation } from "./rule.js";

interface Region {
  readonly name: string;
  readonly shape: Patch;
  readonly tolerance: number;
  readonly strict: boolean;
  /** Whether a node is meant to cross an edge. Its children are judged all the same. */
  mayCross(box: Box, overhang: Overhang): boolean;
}

/** A drawer or a page that waits wholly off the screen, where its anchors keep it at any size. */
function isParked(box: Box, screen: Box, tolerance: number): boolean {
  const isAway = (overhang: Overhang): boolean =>
    overhang.amount + tolerance >= overhang.length && (isPinnedTo(box, overhang) || isStretched(box, overhang.axis));
  return overhangsOf(box, screen, tolerance).some(isAway) && box.parent!.holds(screen, tolerance);
}

/** The nodes that leave a region of the screen. One that is reported or exempt speaks for its descendants too. */
export function* outermostOutside(context: RuleContext, region: Region): Generator<Violation> {
  const { root, screen, isExempt } = context;
  const { shape, tolerance, strict } = region;
  if (screen.area === 0) return;
  let selected: Set<Box> | undefined;

  const pending = [root];
  for (let box = pending.pop(); box !== undefined; box = pending.pop()) {
    if (!box.shown || isExempt(box)) continue;
    // What is clipped cannot be seen to leave, but something lifted out of it can.
    const isJudged = box.parent !== null && (strict || box.clip === null);
    if (isJudged && !strict && !screen.holds(box, tolerance) && isParked(box, screen, tolerance)) continue;
    const body = isJudged ? bodyOf(box, strict) : null;
    const worst = body && overhangsOf(body, shape, tolerance).find((each) => strict || !region.mayCross(box, each));
    if (worst && (selected ??= new Set(context.boxes)).has(box)) {
      yield { boxes: [box], amount: worst.amount, message: `"${box.path}" ${describeOverhang(worst, region.name)}` };
    } else {
      for (let i = box.children.length - 1; i >= 0; i--) pending.push(box.children[i]);
    }
  }
}
