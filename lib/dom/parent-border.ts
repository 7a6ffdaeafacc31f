import type { Edges, Stop } from "../index.js";
import { isClaimed } from "./claim-element.js";
import { windowOf } from "./window-of.js";

// CSS places a child from inside its parent's border, and a node is placed from the parent's edge. Only a read tells
// how wide that border is, so the reads wait for a microtask and are made together. They cause no layout.

export const NO_BORDER: Edges = { left: 0, right: 0, top: 0, bottom: 0 };

interface Child {
  readonly element: HTMLElement;
  readonly onChange: (border: Edges) => void;
  border: Edges;
  parent?: Parent;
}

interface Parent {
  readonly element: HTMLElement;
  readonly children: Set<Child>;
  border: Edges;
  /** Its inline border when it was last read. Any other change of style, such as a move, is no news. */
  inline: string;
}

const parents = /* @__PURE__ */ new WeakMap<Node, Parent>();
const newcomers = /* @__PURE__ */ new Set<Child>();
/** It holds its elements weakly. */
let restyles: MutationObserver | undefined;

const inlineBorder = ({ style }: HTMLElement): string =>
  [style.borderLeft, style.borderTop, style.borderLeftWidth, style.borderTopWidth].join();

/** Returns whether the border has changed. */
function read(parent: Parent): boolean {
  const style = windowOf(parent.element).getComputedStyle(parent.element);
  const widths = [style.borderLeftWidth, style.borderRightWidth, style.borderTopWidth, style.borderBottomWidth];
  const [left, right, top, bottom] = widths.map((width) => parseFloat(width) || 0);
  const old = parent.border;
  parent.inline = inlineBorder(parent.element);
  if (left === old.left && right === old.right && top === old.top && bottom === old.bottom) return false;
  parent.border = { left, right, top, bottom };
  return true;
}

function tell(child: Child): void {
  const border = child.parent?.border ?? NO_BORDER;
  if (border !== child.border) child.onChange((child.border = border));
}

function onRestyle(records: MutationRecord[]): void {
  const stale = new Set<Parent>();
  for (const { target, attributeName } of records) {
    const parent = parents.get(target)!;
    if (attributeName !== "style" || inlineBorder(parent.element) !== parent.inline) stale.add(parent);
  }
  for (const parent of [...stale].filter(read)) parent.children.forEach(tell);
}

function parentOf(child: HTMLElement): Parent | undefined {
  let element = child.parentElement;
  while (element !== null && !isClaimed(element)) element = element.parentElement;
  if (element === null) return;
  if (!parents.has(element)) {
    parents.set(element, { element, children: new Set(), border: NO_BORDER, inline: "" });
    (restyles ??= new (windowOf(element).MutationObserver)(onRestyle)).observe(element, { attributes: true });
  }
  return parents.get(element);
}

function admitNewcomers(): void {
  const children = [...newcomers];
  newcomers.clear();
  for (const child of children) {
    const parent = (child.parent = parentOf(child.element));
    if (parent?.children.add(child).size === 1) read(parent);
  }
  children.forEach(tell);
}

/** Tells of the border of the bound element round this one, which is taken to have none until then. */
export function followParentBorder(element: HTMLElement, onChange: (border: Edges) => void): Stop {
  const child: Child = { element, onChange, border: NO_BORDER };
  if (newcomers.add(child).size === 1) queueMicrotask(admitNewcomers);
  return () => {
    newcomers.delete(child);
    child.parent?.children.delete(child);
  };
}
