import type { AbstractText, Container, DOMContainer } from "pixi.js";
import {
  followNode,
  followScrolling,
  placementOf,
  type FollowOptions,
  type Placement,
  type RectTransform,
  type Stop,
} from "../index.js";
import { followSprite, type AnySprite } from "./bind-sprite.js";
import { followText, type TextOptions } from "./bind-text.js";
import { checkView, whileAlive } from "./check-view.js";
import { ContainerView } from "./container-view.js";
import { inside } from "./content.js";
import { followElement } from "./follow-element.js";
import { listenToScrolling } from "./listen-to-scrolling.js";

/**
 * Puts a container's origin at a node's top-left corner, shows, hides and clips it with the node, and lets it scroll
 * if the node has a `ScrollRect`. It belongs inside its parent node's container. A sprite or a text may stand in for
 * the container of a node with no children, and is then sized as by `bindSprite` or `bindText`.
 */
export function bindContainer(node: RectTransform, container: Container, options?: FollowOptions & TextOptions): Stop {
  checkView(container, "addChild", "bindContainer", "a Pixi container");
  if ("anchor" in container && ("text" in container || "texture" in container)) {
    const placement = (): Placement => placementOf(node, options);
    return whileAlive(
      node,
      container,
      () => followNode(node, { show: (visible) => void (container.visible = visible) }),
      () =>
        "text" in container
          ? followText(node, container as AbstractText, placement, options)
          : followSprite(node, container as AnySprite, placement),
    );
  }
  const view = new ContainerView(container);
  return whileAlive(
    node,
    container,
    () => () => view.clip(false),
    () => followNode(node, view, options),
    () => ("element" in container ? followElement(container as DOMContainer, inside(node, options)) : undefined),
    () => followScrolling(node, (input) => listenToScrolling(node, container, input)),
  );
}
