import type { AbstractText, Container, DOMContainer } from "pixi.js";
import { afterBatch, followNode, type FollowOptions, type Placement, type RectTransform, type Stop } from "../index.js";
import { followSprite, type AnySprite } from "./bind-sprite.js";
import { followText, type TextOptions } from "./bind-text.js";
import { checkView, whileAlive } from "./check-view.js";
import { ContainerView } from "./container-view.js";
import { inside } from "./content.js";
import { followElement } from "./follow-element.js";
import { LeafView } from "./leaf-view.js";

/**
 * Puts a container's origin at a node's top-left corner, shows, hides, clips and orders it with the node, and lets it scroll
 * if the node has a `ScrollRect`. It belongs inside its parent node's container. A sprite or a text may stand in for
 * the container of a node with no children, and is then sized as by `bindSprite` or `bindText`.
 */
export function bindContainer(node: RectTransform, container: Container, options?: FollowOptions & TextOptions): Stop {
  checkView(container, "addChild", "bindContainer", "a Pixi container");
  const isLeaf = "anchor" in container && ("text" in container || "texture" in container);
  const view = new (isLeaf ? LeafView : ContainerView)(node, container, options);
  const followContent = (): Stop | undefined => {
    if ("element" in container)
      return inside(node, options, (placement) => followElement(container as DOMContainer, placement));
    if (!isLeaf) return;
    const placement = (): Placement => (view as LeafView).placement.value;
    return "text" in container
      ? followText(node, container as AbstractText, placement, options)
      : followSprite(node, container as AnySprite, placement);
  };
  return whileAlive(node, container, () => afterBatch(() => followNode(node, view, options)), followContent);
}
