import { afterBatch, followNode, LayoutError, RectTransform, type FollowOptions, type Stop } from "../index.js";
import { checkElement, claimElement, releaseElement } from "./claim-element.js";
import { ElementView } from "./element-view.js";

/**
 * Gives an element a node's size, place, visibility, clipping and draw order, and lets it scroll if the node has a
 * `ScrollRect`. The element belongs inside its parent node's. Stopping puts its styles back.
 */
export function bindElement(node: RectTransform, element: HTMLElement, options?: FollowOptions): Stop {
  return followNode(node, claimView(node, element, options, false), options);
}

/** For an element that nobody will use once it has left the document. Not restoring it halves the cost of unmounting. */
export function bindDisposable(node: RectTransform, element: HTMLElement, options?: FollowOptions): Stop {
  return followNode(node, claimView(node, element, options, true), options);
}

/** Refuses an element at once, but reads no layout until the batch ends. */
export function bindAfterBatch(node: RectTransform, element: HTMLElement, options?: FollowOptions): Stop {
  const view = claimView(node, element, options, false);
  const stop = afterBatch(() => followNode(node, view, options));
  return () => {
    stop();
    releaseElement(view);
  };
}

function claimView(
  node: RectTransform,
  element: HTMLElement,
  options: FollowOptions | undefined,
  disposable: boolean,
): ElementView {
  checkElement(element, "bindElement");
  if (!(node instanceof RectTransform))
    throw new LayoutError("invalid-value", `bindElement needs a RectTransform, not ${String(node)}.`);
  const view = new ElementView(node, element, options, disposable);
  claimElement(view, node);
  return view;
}
