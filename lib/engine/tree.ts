import type { LayoutNode } from "./node.js";
import { Flag } from "./slots.js";

export function rootOf(node: LayoutNode): LayoutNode {
  while (node.parent !== null) node = node.parent;
  return node;
}

/** The top of a node's island: the nearest at or above it that is no group's member. */
export function topOf(node: LayoutNode): LayoutNode {
  while (node.flags & Flag.Member) node = node.parent!;
  return node;
}

export function isWithin(node: LayoutNode | null, ancestor: LayoutNode): boolean {
  // Each ancestor has more levels than the last, so the climb can stop at the first that has enough.
  while (node !== null && node.levels < ancestor.levels) node = node.parent;
  return node === ancestor;
}

/** Visits a node and its descendants in pre-order. */
export function walk(root: LayoutNode, visit: (node: LayoutNode) => void): void {
  visit(root);
  for (let child = root.first; child !== null; child = child.next) walk(child, visit);
}
