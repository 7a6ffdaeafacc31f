import { followAppearance, type FollowOptions, type RectTransform, type Stop } from "../index.js";
import { checkElement, claimElement } from "./claim-element.js";
import { ElementView } from "./element-view.js";

/**
 * Gives an element a node's size, place, visibility, clipping and draw order, and lets it scroll if the node has a
 * `ScrollRect`. The element belongs inside its parent node's. Stopping puts its styles back.
 */
export function bindElement(node: RectTransform, element: HTMLElement, options?: FollowOptions): Stop {
  checkElement(element, "bindElement");
  const view = new ElementView(node, element, options);
  claimElement(view, node);
  return followAppearance(node, view, options);
}
