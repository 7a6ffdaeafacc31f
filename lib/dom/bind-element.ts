import { computed, effect, type ReadonlySignal } from "@preact/signals-core";
import { followAppearance, isLeaving, startAll, type FollowOptions, type RectTransform, type Stop } from "../index.js";
import { checkElement, claimElement } from "./claim-element.js";
import { ElementView, reversalOf } from "./element-view.js";
import { followParentBorder, NO_BORDER } from "./parent-border.js";

/** One for each parent, so that resizing it wakes none of its children. */
const reversals = /* @__PURE__ */ new WeakMap<RectTransform, ReadonlySignal<number>>();

function reversalSignal(node: RectTransform): ReadonlySignal<number> {
  if (!reversals.has(node)) {
    reversals.set(
      node,
      computed(() => reversalOf(node.width.value, node.height.value)),
    );
  }
  return reversals.get(node)!;
}

function followParent(node: RectTransform, element: HTMLElement, view: ElementView): Stop | undefined {
  const parent = node.parent.value;
  if (isLeaving(node)) return;
  view.setOrigin(parent === null ? 0 : reversalSignal(parent).value, NO_BORDER);
  if (parent !== null) return followParentBorder(element, (border) => view.setOrigin(undefined, border));
}

/**
 * Gives an element a node's size, place, visibility, clipping and draw order, and lets it scroll if the node has a
 * `ScrollRect`. The element belongs inside its parent node's. Stopping puts its styles back.
 */
export function bindElement(node: RectTransform, element: HTMLElement, options?: FollowOptions): Stop {
  checkElement(element, "bindElement");
  let view: ElementView;
  return startAll(
    () => claimElement(element, node, "bound"),
    () => {
      view = new ElementView(node, element, options);
      return () => view.stop();
    },
    () => followAppearance(node, view, options),
    () => effect(() => followParent(node, element, view)),
  );
}
