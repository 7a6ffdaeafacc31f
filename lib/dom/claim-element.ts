import { LayoutError, type Stop } from "../index.js";

const claimed = /* @__PURE__ */ new WeakSet<Element>();

export const isClaimed = (element: Element): boolean => claimed.has(element);

export function isElement(value: unknown): value is HTMLElement {
  // Not instanceof, which fails for an element of another frame.
  return (value as Node | null | undefined)?.nodeType === 1;
}

export function checkElement(value: unknown, caller: string): void {
  if (isElement(value)) return;
  throw new LayoutError("invalid-value", `${caller} needs an element, not ${String(value)}.`, { field: "element" });
}

/** Two writers of one element's size would fight, so the second is refused. */
export function claimElement(element: HTMLElement, path: () => string): Stop {
  if (claimed.has(element)) {
    const advice = "Stop the other binding first, or measure an element inside the bound one.";
    const message = `"${path()}": its <${element.localName}> is already bound or measured. ${advice}`;
    throw new LayoutError("element-in-use", message, { path: path(), field: "element" });
  }
  claimed.add(element);
  return () => void claimed.delete(element);
}
