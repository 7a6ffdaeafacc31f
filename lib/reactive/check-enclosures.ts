import { NONE, type LayoutNode } from "../engine/node.js";
import { busy } from "../engine/rebuilder.js";
import { Flag } from "../engine/slots.js";
import { resized, Trail, unchecked } from "../engine/trails.js";
import { rootOf } from "../engine/tree.js";
import { doubtEnclosed, doubtWithin, tellDoubts } from "./doubts.js";
import { holdingEffects } from "./scheduler.js";
import { Need, settle, writersOf, type Demand } from "./settle.js";

const SIZE: Demand = { name: "", need: Need.Size };
const MEMBERS: Demand = { name: "", need: Need.MeasureX + 1 };
const PARENT: Demand = { name: "parent", need: Need.Stored };

/** Lays out the edited islands of a tree, or of all trees, and doubts the enclosures that turn out to be resized. */
export function checkEnclosures(root: LayoutNode | null): void {
  for (const top of unchecked) {
    const tree = rootOf(top);
    if ((root !== null && tree !== root) || busy.some((each) => rootOf(each) === tree)) continue;
    if (!layOut(top)) doubtEnclosed(top);
    unchecked.delete(top);
    for (const node of resized) {
      doubtWithin(node);
      // Members have been laid out with it. The others follow their anchors, when they are asked to.
      const steps = node.trails![Trail.Enclosures] as Set<LayoutNode>;
      for (const child of node.arrangement === null ? steps : (node.arrangement.outsiders ?? NONE)) {
        if (steps.has(child) && !(child.flags & Flag.Member)) unchecked.add(child);
      }
    }
    resized.clear();
    tellDoubts();
  }
}

/** Returns false for a row that its list may be about to dispose, and for an error, which is the readers' to meet. */
function layOut(top: LayoutNode): boolean {
  if (writersOf(top, PARENT).some(({ waiting }) => waiting)) return false;
  try {
    return holdingEffects(() => settle(top, top.arrangement === null ? SIZE : MEMBERS, false), top);
  } catch {
    return false;
  }
}
