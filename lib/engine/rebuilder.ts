import { AXES } from "../values/geometry.js";
import { announce, withhold } from "./announcements.js";
import { resolveFeedback } from "./feedback.js";
import { anchorSpan } from "./fields.js";
import { measure } from "./measure.js";
import type { LayoutNode } from "./node.js";
import { Flag, Slot } from "./slots.js";
import { sweep } from "./sweep.js";
import type { Tree } from "./tree.js";
import { outdateWorld } from "./world.js";

/** How many trees are being rebuilt. More than one, when a measure callback reads another tree. */
export let rebuildsInProgress: number = 0;

const postponed: (() => void)[] = [];

/**
 * Call when a callback cannot answer yet. The rebuild carries on without it, and then `redo` marks its work again: the
 * tree is left unfinished, and subscribers hear nothing until it is whole.
 */
export function postpone(redo: () => void): void {
  postponed.push(redo);
}

/** Does all the work that is marked in a tree, and visits nothing else. */
export function rebuild(tree: Tree): void {
  const root = tree.root!;
  if ((root.flags & Flag.Queued) === 0 || tree.rebuilding) return;
  tree.rebuilding = true;
  rebuildsInProgress++;
  const earlier = postponed.length;
  try {
    visit(root);
  } catch (error) {
    withhold(root);
    throw error;
  } finally {
    if (postponed.length > earlier) {
      for (const redo of postponed.splice(earlier)) redo();
      withhold(root);
    }
    tree.rebuilding = false;
    rebuildsInProgress--;
    outdateWorld();
  }
}

/** Islands go from the top down: a child that is no member needs its parent's size, and tells its parent nothing. */
function visit(node: LayoutNode): void {
  if ((node.flags & Flag.Member) === 0) {
    sweep(node);
    if (node.flags & Flag.Feedback) resolveFeedback(node);
  }
  if (node.flags & Flag.Resized) {
    if (node.arrangement !== null) node.arrangement.outsiders?.forEach(reanchor);
    else for (let child = node.first; child !== null; child = child.next) reanchor(child);
  }
  if (node.flags & Flag.Queried) {
    for (const axis of AXES) measure(node, axis);
    announce(node, 0);
  }
  if (node.flags & Flag.Withheld) announce(node, Flag.Moved | Flag.Shifted);
  node.flags &= ~(Flag.Resized | Flag.Withheld);
  while (node.firstDirty !== null) visit(node.firstDirty);
  node.retire();
}

function reanchor(child: LayoutNode): void {
  announce(child, Flag.Moved);
  if (child.claims.length > 0) return child.touch(Flag.Size);
  child.setSize(0, anchorSpan(child, 0) + child.get(Slot.SizeDelta));
  child.setSize(1, anchorSpan(child, 1) + child.get(Slot.SizeDelta + 1));
}
