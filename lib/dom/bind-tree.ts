import {
  followTree,
  keepLeavers,
  type TreeRenderer,
  type FollowOptions,
  type RectTransform,
  type Stop,
} from "../index.js";
import { bindAfterBatch, bindElement } from "./bind-element.js";
import { checkElement, nodeOf } from "./claim-element.js";

/**
 * Keeps a bound element for every node of a tree inside `container`. The document's order, and so the order of
 * reading and of the Tab key, is the nodes' order.
 */
export function bindTree(
  root: RectTransform,
  container: HTMLElement,
  create?: (node: RectTransform) => HTMLElement,
  options?: FollowOptions,
): Stop {
  checkElement(container, "bindTree");
  const renderer: TreeRenderer<HTMLElement> = {
    create: create ?? (() => container.ownerDocument.createElement("div")),
    // `create` may change layout, as by adding a `DomContent`, so none is read until every element has been made.
    bind: (node, element) => (create ? bindAfterBatch : bindElement)(node, element, options),
    insert: (element, parent, before) => void parent.insertBefore(element, before),
    remove: (element) => element.remove(),
  };
  return followTree(root, container, keepLeavers(renderer, nodeOf));
}
