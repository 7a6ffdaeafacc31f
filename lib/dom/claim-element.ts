import { LayoutError, type Edges, type RectTransform } from "../index.js";

/** Whoever writes an element's size. */
export interface Claim {
  readonly element: HTMLElement;
  /** The node that it shows. Measured content has none. */
  readonly node?: RectTransform;
  setParentBorder(border: Edges): void;
  /** Tells that the parent node has turned inside out, or back. */
  parentReversed?(): void;
}

/** On the element itself: a WeakMap of 10,000 elements is slow to fill, and slower for the collector to trace. */
const CLAIM: unique symbol = Symbol();
type Claimed = Element & { [CLAIM]?: Claim };

export const claimOf = (element: Claimed): Claim | undefined => element[CLAIM];

/** The node that an element is bound to. */
export const nodeOf = (element: Element): RectTransform | undefined => claimOf(element)?.node;

/** The outermost claims inside an element. */
export function claimsIn(within: Element): Claim[] {
  return [...within.children].flatMap((child) => claimOf(child) ?? claimsIn(child));
}

export function isElement(value: unknown): value is HTMLElement {
  // Not instanceof, which fails for an element of another frame.
  return (value as Node | null | undefined)?.nodeType === 1;
}

export function checkElement(value: unknown, caller: string): void {
  if (isElement(value)) return;
  throw new LayoutError("invalid-value", `${caller} needs an element, not ${String(value)}.`, { field: "element" });
}

/** Two writers of one element's size would fight, so the second is refused. */
export function claimElement(claim: Claim, node: RectTransform): void {
  const { element } = claim;
  if (claimOf(element) !== undefined) {
    const { path } = node;
    const advice = "Stop the other binding first, or measure an element inside the bound one.";
    const message = `"${path}": its <${element.localName}> is already bound or measured. ${advice}`;
    throw new LayoutError("element-in-use", message, { path, field: "element" });
  }
  (element as Claimed)[CLAIM] = claim;
}

export function releaseElement(claim: Claim): void {
  if (claimOf(claim.element) === claim) (claim.element as Claimed)[CLAIM] = undefined;
}
