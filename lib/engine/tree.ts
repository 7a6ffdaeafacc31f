import type { LayoutNode } from "./node.js";

/** Levels of nesting, the root included. The rebuilder recurses once a level, which this keeps well within the stack. */
export const MAX_DEPTH = 1024;

/** What the nodes under one root share. */
export interface Tree {
  /**
   * Null once a node has left or the root has gained a parent. Every node's cached reference lapses at once, and
   * keeps nothing alive.
   */
  root: LayoutNode | null;
  /** No node is deeper than this. Removals leave it too high. */
  deepest: number;
  rebuilding: boolean;
  /** Belongs to the reactive layer. */
  session: object | null;
}

export const NO_TREE: Tree = { root: null, deepest: 0, rebuilding: false, session: null };

export function plantTree(root: LayoutNode, deepest: number, session: object | null): Tree {
  root.depth = 0;
  return (root.tree = { root, deepest, rebuilding: false, session });
}

/** Also brings `node.depth` up to date. Amortised constant time. */
export function treeOf(node: LayoutNode): Tree {
  return node.tree.root !== null ? node.tree : findTree(node);
}

function findTree(node: LayoutNode): Tree {
  let known = node;
  let steps = 0;
  for (; known.tree.root === null && known.parent !== null; steps++) known = known.parent;
  const tree = known.tree.root === null ? plantTree(known, 0, null) : known.tree;
  for (; steps > 0; steps--, node = node.parent!) {
    node.tree = tree;
    node.depth = known.depth + steps;
  }
  return tree;
}

/** Visits a node and its descendants in pre-order. */
export function walk(root: LayoutNode, visit: (node: LayoutNode) => void): void {
  visit(root);
  for (let child = root.first; child !== null; child = child.next) walk(child, visit);
}

export function childrenOf(node: LayoutNode): LayoutNode[] {
  const children: LayoutNode[] = [];
  for (let child = node.first; child !== null; child = child.next) children.push(child);
  return children;
}

/** How many levels lie beneath a node. */
export function levelsBelow(node: LayoutNode): number {
  let levels = 0;
  for (let child = node.first; child !== null; child = child.next) levels = Math.max(levels, 1 + levelsBelow(child));
  return levels;
}
