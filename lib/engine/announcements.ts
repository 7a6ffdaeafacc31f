import type { LayoutNode } from "./node.js";
import { Flag } from "./slots.js";

/** Watched nodes whose numbers may have changed since their signals were last refreshed. */
export const announced: LayoutNode[] = [];

/** `how` is 0, `Flag.Moved`, `Flag.Shifted` or both, and decides how far the news travels down the tree. */
export function announce(node: LayoutNode, how: number): void {
  if (node.watchers === 0) return;
  if ((node.flags & Flag.Announced) === 0) announced.push(node);
  node.flags |= Flag.Announced | how;
}

/** Holds back the news from a half-built tree until it has been rebuilt. */
export function withhold(root: LayoutNode): void {
  for (const node of announced.splice(0)) {
    let top = node;
    while (top.parent !== null) top = top.parent;
    if (top !== root) {
      announced.push(node);
    } else {
      node.flags &= ~Flag.Announced;
      node.touch(Flag.Withheld);
    }
  }
}
