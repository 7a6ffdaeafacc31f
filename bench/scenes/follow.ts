import { type NodeView, type RectTransform, followNode, followTree } from "rect-signals";

const view: NodeView = { resize() {}, transform() {} };

/** Follows a tree as a renderer does. A read lays out only what it needs; under this, a write lays out all that it changes. */
export function follow(root: RectTransform): () => void {
  return followTree(root, view, { create: () => view, bind: followNode, insert() {}, remove() {} });
}
