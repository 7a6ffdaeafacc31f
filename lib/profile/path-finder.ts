import { listNodes, type RectTransform } from "../index.js";

/** A node's `path` goes through its siblings, so past this many it is cheaper to list the whole tree once. */
const FEW = 32;

/** Gives the paths of any number of nodes, while their trees do not change. */
export function pathFinder(): (node: RectTransform) => string {
  const paths = new Map<RectTransform, string>();
  return (node) => {
    if (paths.has(node)) return paths.get(node)!;
    if (paths.size < FEW) paths.set(node, node.path);
    else for (const entry of listNodes(rootOf(node))) paths.set(entry.node, entry.path);
    return paths.get(node)!;
  };
}

/** Subscribes to nothing. */
export function rootOf(node: RectTransform): RectTransform {
  while (node.parent.peek() !== null) node = node.parent.peek()!;
  return node;
}
