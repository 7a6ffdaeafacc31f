import { followNode, LayoutError, RectTransform, type FollowOptions, type Stop } from "../index.js";
import { checkElement, claimElement } from "./claim-element.js";
import { ElementView } from "./element-view.js";

/**
 * Gives an element a node's size, place, visibility, clipping and draw order, and lets it scroll if the node has a
 * `ScrollRect`. The element belongs inside its parent node's. Stopping puts its styles back.
 */
export function bindElement(node: RectTransform, element: HTMLElement, options?: FollowOptions): Stop {
  checkElement(element, "bindElement");
  if (!(node instanceof RectTransform))
    throw new LayoutError("invalid-value", `bindElement needs a RectTransform, not ${String(node)}.`);
  const view = new ElementView(node, element, options);
  claimElement(view, node);
  return followNode(node, view, options);
}
