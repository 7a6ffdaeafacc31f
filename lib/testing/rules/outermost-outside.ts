import { isClipped, type Box } from "../boxes.js";
import { contains, type Shape } from "../geometry/shape.js";
import { isHolder, isPinnedTo, isStretched } from "./intent.js";
import { describeOverhang, overhangsOf, type Overhang } from "./overhangs.js";
import type { RuleContext, Violation } from "./rule.js";

interface Region {
  readonly name: string;
  readonly shape: Shape;
  readonly tolerance: number;
  readonly strict: boolean;
  /** Whether a node is meant to cross an edge. Its children are judged all the same. */
  mayCross(box: Box, overhang: Overhang): boolean;
}

/** A drawer or a page that waits wholly off the screen, where its anchors keep it at any size. */
function isParked(box: Box, screen: Box, tolerance: number): boolean {
  const isAway = (overhang: Overhang): boolean =>
    overhang.amount + tolerance >= overhang.length && (isPinnedTo(box, overhang) || isStretched(box, overhang.axis));
  return overhangsOf(box, screen, tolerance).some(isAway) && contains(box.parent!, screen, tolerance);
}

/** The nodes that leave a region of the screen. One that is reported or exempt speaks for its descendants too. */
export function* outermostOutside(context: RuleContext, region: Region): Generator<Violation> {
  const { root, screen, isExempt } = context;
  const { tolerance, strict } = region;
  if (screen.area === 0) return;
  const selected = new Set(context.boxes);
  for (let above = root.parent; above !== null && !strict; above = above.parent) if (isClipped(above)) return;

  const pending = [root];
  for (let box = pending.pop(); box !== undefined; box = pending.pop()) {
    if (!box.shown || isExempt(box) || (!strict && isClipped(box))) continue;
    let overhangs = box.parent === null || box.area === 0 ? [] : overhangsOf(box, region.shape, tolerance);
    if (overhangs.length > 0 && !strict) {
      if (isParked(box, screen, tolerance)) continue;
      overhangs = isHolder(box) ? [] : overhangs.filter((overhang) => !region.mayCross(box, overhang));
    }
    const [worst] = overhangs;
    if (worst && selected.has(box)) {
      yield { boxes: [box], amount: worst.amount, message: `"${box.path}" ${describeOverhang(worst, region.name)}` };
    } else {
      for (let i = box.children.length - 1; i >= 0; i--) pending.push(box.children[i]);
    }
  }
}
