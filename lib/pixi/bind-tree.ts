import type { Container } from "pixi.js";
import {
  followTree,
  keepLeavers,
  type TreeRenderer,
  type FollowOptions,
  type RectTransform,
  type Stop,
} from "../index.js";
import { bindContainer } from "./bind-container.js";
import { checkView, nodeOf } from "./check-view.js";
import { restack } from "./stacking.js";

/** Pixi looks for a child from the front, which would make emptying a long list quadratic. */
function takeOut(container: Container): void {
  const { parent } = container;
  if (parent?.children.at(-1) === container) parent.removeChildren(parent.children.length - 1);
  else container.removeFromParent();
}

/** Given any option, even `children`, a Graphics keeps the context that it made. Given `context`, it frees a shared one. */
function destroyAll(container: Container): void {
  if (container.destroyed) return;
  const contents = container.children.slice();
  container.destroy();
  contents.forEach(destroyAll);
}

/**
 * Keeps a bound container for every node of a tree inside `stage`, drawn in the nodes' order and over whatever
 * `create` put in their parent. A container is destroyed with its contents, but not their textures, when its node leaves.
 */
export function bindTree(
  root: RectTransform,
  stage: Container,
  create: (node: RectTransform) => Container,
  options?: FollowOptions,
): Stop {
  checkView(stage, "addChild", "bindTree", "a Pixi container");
  const renderer: TreeRenderer<Container> = {
    create,
    bind: (node, container) => bindContainer(node, container, options),
    insert(container, parent, before) {
      // A lifted container is not in its parent, whose children are then sorted anyway.
      if (before?.parent !== parent) parent.addChild(container);
      else {
        const from = container.parent === parent ? parent.getChildIndex(container) : Infinity;
        const to = parent.getChildIndex(before);
        parent.addChildAt(container, from < to ? to - 1 : to);
      }
      restack(parent);
    },
    remove: takeOut,
    destroy(container) {
      takeOut(container);
      destroyAll(container);
    },
  };
  return followTree(root, stage, keepLeavers(renderer, nodeOf));
}
