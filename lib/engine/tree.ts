import type { LayoutNode } from "./node.js";

/** What the nodes under one root share. */
export class Tree {
  /**
   * Null once a node has left or the root has gained a parent. Every node's cached reference lapses at once, and
   * keeps nothing alive.
   */
  root: LayoutNode | null;
  rebuilding: boolean = false;
  /** Belongs to the reactive layer. */
  session: object | null;

  constructor(root: LayoutNode | null, session: object | null) {
    this.root = root;
    this.session = session;
  }
}

export const NO_TREE: Tree = /* @__PURE__ */ new Tree(null, null);

export function plantTree(root: LayoutNode, session: object | null): Tree {
  return (root.tree = new Tree(root, session));
}

/** Amortised constant time. */
export function treeOf(node: LayoutNode): Tree {
  return node.tree.root !== null ? node.tree : findTree(node);
}

/** The same, but a root that has not needed a tree yet is given none: most are about to be given a parent. */
export function knownTree(node: LayoutNode): Tree {
  return node.parent === null ? node.tree : treeOf(node);
}

/** True only of a root whose subtree has never been read and follows no signal, so that no one need hear of it. */
export function isUnseen(node: LayoutNode): boolean {
  return node.parent === null && node.tree.root === null && node.outlets === null;
}

function findTree(node: LayoutNode): Tree {
  let known = node;
  while (known.tree.root === null && known.parent !== null) known = known.parent;
  const tree = known.tree.root === null ? plantTree(known, null) : known.tree;
  for (; node !== known; node = node.parent!) node.tree = tree;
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
