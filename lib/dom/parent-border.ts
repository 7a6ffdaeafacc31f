import type { Edges } from "../index.js";
import { claimOf, claimsIn, type Claim } from "./claim-element.js";
import { windowOf } from "./window-of.js";

// CSS places a child from inside its parent's border, and a node is placed from the parent's edge. Only a read tells
// how wide that border is, so the reads wait for a microtask and are made together. They cause no layout.

export const NO_BORDER: Edges = { left: 0, right: 0, top: 0, bottom: 0 };

/** For each parent that has been read. Any change of style but to `inline`, such as a move, is no news. */
const borders = /* @__PURE__ */ new WeakMap<Claim, { edges: Edges; inline: string }>();
let newcomers: Claim[] = [];
/** It holds its elements weakly. */
let restyles: MutationObserver | undefined;

const inlineBorder = ({ style }: HTMLElement): string =>
  style.borderLeft + style.borderTop + style.borderLeftWidth + style.borderTopWidth;

function parseEdges(widths: string): Edges {
  const [top = 0, right = top, bottom = top, left = right] = widths.split(" ").map((width) => parseFloat(width) || 0);
  return top + right + bottom + left === 0 ? NO_BORDER : { left, right, top, bottom };
}

function read(parent: Claim): Edges {
  const { element } = parent;
  const view = windowOf(element);
  const { borderWidth } = view.getComputedStyle(element);
  const edges = borderWidth === "0px" ? NO_BORDER : parseEdges(borderWidth);
  // An element that is not in the document has no style yet.
  if (!element.isConnected) return edges;
  if (!borders.has(parent)) (restyles ??= new view.MutationObserver(onRestyle)).observe(element, { attributes: true });
  borders.set(parent, { edges, inline: inlineBorder(element) });
  return edges;
}

function onRestyle(records: MutationRecord[]): void {
  const stale = new Map<Claim, Edges>();
  for (const { target, attributeName } of records) {
    const parent = claimOf(target as Element);
    const known = parent && borders.get(parent);
    if (known && (attributeName !== "style" || inlineBorder(parent.element) !== known.inline)) {
      stale.set(parent, known.edges);
    }
  }
  for (const [parent, old] of [...stale]) if (read(parent) === old) stale.delete(parent);
  for (const parent of stale.keys()) {
    for (const child of claimsIn(parent.element)) child.setParentBorder(borders.get(parent)!.edges);
  }
}

function borderRound(child: Claim): Edges {
  for (let element = child.element.parentElement; element !== null; element = element.parentElement) {
    const parent = claimOf(element);
    if (parent !== undefined) return borders.get(parent)?.edges ?? read(parent);
  }
  return NO_BORDER;
}

function admitNewcomers(): void {
  const children = newcomers.filter((child) => claimOf(child.element) === child);
  newcomers = [];
  children.map(borderRound).forEach((border, i) => children[i].setParentBorder(border));
}

/** Tells it, in a microtask, of the border of the bound element round it, and then of each change. */
export function askParentBorder(child: Claim): void {
  if (newcomers.push(child) === 1) queueMicrotask(admitNewcomers);
}
