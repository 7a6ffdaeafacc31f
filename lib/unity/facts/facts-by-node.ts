import type { RectTransform, Scene, SceneNode } from "../../index.js";
import type { UnityImport } from "../import-unity.js";
import type { NodeFacts } from "./node-facts.js";

/** Gives the facts of an imported scene to the nodes of `root`, which `fromJSON` has just made of it. */
export function factsByNode(
  { facts }: Pick<UnityImport, "facts">,
  scene: Scene,
  root: RectTransform,
): Map<RectTransform, NodeFacts> {
  const byNode = new Map<RectTransform, NodeFacts>();
  const pair = (saved: SceneNode, node: RectTransform): void => {
    if (facts.has(saved)) byNode.set(node, facts.get(saved)!);
    const children = node.children.value;
    saved.children?.forEach((child, index) => pair(child, children[index]));
  };
  pair(scene.root, root);
  return byNode;
}
