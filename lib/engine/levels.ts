import type { LayoutNode } from "./node.js";

/** Levels of nesting, the root included. The rebuilder recurses once a level, which this keeps well within the stack. */
export const MAX_DEPTH = 1024;

/** Tells the ancestors of a node that has just been linked, as far up as it makes any of them deeper. */
export function raiseLevels(node: LayoutNode): void {
  for (let { parent } = node; parent !== null && parent.levels <= node.levels; node = parent, parent = node.parent) {
    parent.levels = node.levels + 1;
  }
}

/** Whether a tree stays within the limit with `child` under `parent`, or `gap` levels further down. */
export function fitsUnder(child: LayoutNode, parent: LayoutNode, gap: number): boolean {
  return hasRoom(parent, gap + 1 + child.levels) || hasRoom(parent, gap + 1 + recountLevels(child));
}

/** Whether a node can have so many levels beneath it. If it may have that many already, it can. */
function hasRoom(node: LayoutNode, levels: number): boolean {
  while (levels > node.levels) {
    if (node.parent === null) return levels < MAX_DEPTH;
    node = node.parent;
    levels++;
  }
  return true;
}

function recountLevels(node: LayoutNode): number {
  let levels = 0;
  for (let child = node.first; child !== null; child = child.next) levels = Math.max(levels, 1 + recountLevels(child));
  return (node.levels = levels);
}
