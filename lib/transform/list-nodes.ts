import type { LayoutNode } from "../engine/node.js";
import { pathSteps } from "../engine/paths.js";
import { catchUp } from "../reactive/settle.js";
import { stateOf, transformOf } from "./handles.js";
import type { RectTransform } from "./rect-transform.js";

export interface NodeEntry {
  readonly node: RectTransform;
  readonly path: string;
  /** 0 for the node that the list starts from. */
  readonly depth: number;
}

/** A node and its descendants in pre-order, inactive ones too, with their paths. A snapshot: it subscribes to nothing. */
export function listNodes(root: RectTransform): NodeEntry[] {
  const entries: NodeEntry[] = [];
  const visit = (node: LayoutNode, path: string, depth: number): void => {
    entries.push({ node: transformOf(node), path, depth });
    if (node.first === null) return;
    const children = node.children();
    pathSteps(children).forEach((step, i) => visit(children[i], `${path}/${step}`, depth + 1));
  };
  catchUp(stateOf(root));
  visit(stateOf(root), root.path, 0);
  return entries;
}
