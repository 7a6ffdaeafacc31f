import { LayoutError, type RectTransform, type Stop } from "../index.js";

/** The node that each bound element shows. Null for one that is measured. */
const claims = /* @__PURE__ */ new WeakMap<Element, RectTransform | null>();

export const isClaimed = (element: Element): boolean => claims.has(element);

/** The node that an element is bound to. */
export const nodeOf = (element: Element): RectTransform | undefined => claims.get(element) ?? undefined;

export function isElement(value: unknown): value is HTMLElement {
  // Not instanceof, which fails for an element of another frame.
  return (value as Node | null | undefined)?.nodeType === 1;
}

export function checkElement(value: unknown, caller: string): void {
  if (isElement(value)) return;
  throw new LayoutError("invalid-value", `${caller} needs an element, not ${String(value)}.`, { field: "element" });
}

/** Two writers of one element's size would fight, so the second is refused. */
export function claimElement(element: HTMLElement, node: RectTransform, use: "bound" | "measured"): Stop {
  if (claims.has(element)) {
    const { path } = node;
    const advice = "Stop the other binding first, or measure an element inside the bound one.";
    const message = `"${path}": its <${element.localName}> is already bound or measured. ${advice}`;
    throw new LayoutError("element-in-use", message, { path, field: "element" });
  }
  claims.set(element, use === "bound" ? node : null);
  return () => void claims.delete(element);
}
