import { boundsOf, type Rect, type RectTransform, type Stop, type Vector2 } from "../index.js";

/** Where a point of the page is in the screen space of the tree that a view's element belongs to. */
export function toScreen(node: RectTransform, element: Element, x: number, y: number): Vector2 {
  // The element's own box says where the tree is on the page, and at what zoom.
  const box = element.getBoundingClientRect();
  const rect = node.screenRect.peek();
  const zoom = rect.width / box.width || 1;
  return { x: rect.x + (x - box.left) * zoom, y: rect.y + (y - box.top) * zoom };
}

/** A target's box and its `scroll-margin` in that space, or null if it is not drawn. */
export function screenBoxOf(node: RectTransform, element: Element, target: Element): Rect | null {
  if (target.getClientRects().length === 0) return null;
  const { left, top, right, bottom } = target.getBoundingClientRect();
  const style = getComputedStyle(target);
  const margin = (side: string): number => parseFloat(style.getPropertyValue(`scroll-margin-${side}`)) || 0;
  return boundsOf([
    toScreen(node, element, left - margin("left"), top - margin("top")),
    toScreen(node, element, right + margin("right"), bottom + margin("bottom")),
  ]);
}

export type Listeners = { readonly [Type in keyof HTMLElementEventMap]?: (event: HTMLElementEventMap[Type]) => void };

/** Adds listeners that may cancel their events. */
export function listen(target: EventTarget, listeners: Listeners, capture: boolean = false): Stop {
  const entries = Object.entries(listeners) as [string, EventListener][];
  for (const [type, listener] of entries) target.addEventListener(type, listener, { capture, passive: false });
  return () => entries.forEach(([type, listener]) => target.removeEventListener(type, listener, capture));
}
