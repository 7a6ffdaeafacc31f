import { computed, effect, type ReadonlySignal } from "@preact/signals-core";
import { followNode, followScrolling, startAll, type Matrix, type NodeView } from "../index.js";
import type { Edges, FollowOptions, RectTransform, Stop } from "../index.js";
import { AT_CORNER, BorrowedStyle } from "./borrowed-style.js";
import { checkElement, claimElement } from "./claim-element.js";
import { listenToScrolling } from "./listen-to-scrolling.js";
import { followParentBorder, NO_BORDER } from "./parent-border.js";

// CSS has no negative sizes. The element of a rectangle that is inside out covers the same area, and so has the
// node's corner, which it and its children are placed from, at its far edge.

const enum Reversed {
  X = 1,
  Y = 2,
}

const reversalOf = (width: number, height: number): number =>
  (width < 0 ? Reversed.X : 0) | (height < 0 ? Reversed.Y : 0);
/** Browsers lay out in 64ths of a pixel and would round down, which shows under a large scale. */
const length = (size: number): string => `${Math.round(size * 64) / 64}px`;
const edge = (reversed: number): string => (reversed ? "100%" : "0");

/** One for each parent, so that resizing it wakes none of its children. */
const reversals = /* @__PURE__ */ new WeakMap<RectTransform, ReadonlySignal<number>>();

function reversalSignal(node: RectTransform): ReadonlySignal<number> {
  if (!reversals.has(node)) {
    reversals.set(
      node,
      computed(() => reversalOf(node.layoutRect.value.width, node.layoutRect.value.height)),
    );
  }
  return reversals.get(node)!;
}

class ElementView implements NodeView {
  private readonly style: BorrowedStyle;
  private width: number = NaN;
  private height: number = NaN;
  private reversed: number = 0;
  private parentReversed: number = 0;
  private parentBorder: Edges = NO_BORDER;

  constructor(style: BorrowedStyle) {
    this.style = style;
  }

  resize(width: number, height: number): void {
    const { style } = this;
    if (width !== this.width) style.set("width", length(Math.abs((this.width = width))));
    if (height !== this.height) style.set("height", length(Math.abs((this.height = height))));
    const reversed = reversalOf(width, height);
    if (reversed === 0 && this.reversed === 0) return;
    this.reversed = reversed;
    style.set("margin-left", length(Math.min(width, 0)));
    style.set("margin-top", length(Math.min(height, 0)));
    style.set("transform-origin", `${edge(reversed & Reversed.X)} ${edge(reversed & Reversed.Y)}`);
  }

  transform({ a, b, c, d, tx, ty }: Matrix): void {
    // Browsers parse a translation faster.
    const moves = a === 1 && b === 0 && c === 0 && d === 1;
    this.style.set("transform", moves ? `translate(${tx}px,${ty}px)` : `matrix(${a},${b},${c},${d},${tx},${ty})`);
  }

  show(visible: boolean): void {
    this.style.set("display", visible ? null : "none");
  }

  /** Not `hidden`, which the browser would scroll by itself to show the focus. */
  clip(clips: boolean): void {
    this.style.set("overflow", clips ? "clip" : null);
  }

  /** Starts from the parent node's corner. */
  placeIn(parent: RectTransform | null, element: HTMLElement): Stop | undefined {
    this.setOrigin(parent === null ? 0 : reversalSignal(parent).value, NO_BORDER);
    if (parent !== null) return followParentBorder(element, (border) => this.setOrigin(this.parentReversed, border));
  }

  private setOrigin(reversed: number, border: Edges): void {
    if (reversed === this.parentReversed && border === this.parentBorder) return;
    this.parentReversed = reversed;
    this.parentBorder = border;
    this.style.set("left", reversed & Reversed.X ? `calc(100% + ${border.right}px)` : `${-border.left}px`);
    this.style.set("top", reversed & Reversed.Y ? `calc(100% + ${border.bottom}px)` : `${-border.top}px`);
  }
}

/**
 * Gives an element a node's size, transform, visibility and clipping, and lets it scroll if the node has a
 * `ScrollRect`. The element belongs inside its parent node's. Stopping puts its styles back.
 */
export function bindElement(node: RectTransform, element: HTMLElement, options?: FollowOptions): Stop {
  checkElement(element, "bindElement");
  let view: ElementView;
  return startAll(
    () => claimElement(element, () => node.path),
    () => {
      const style = new BorrowedStyle(element, AT_CORNER);
      style.set("transform-origin", "0 0");
      view = new ElementView(style);
      return () => style.restore();
    },
    () => followNode(node, view, options),
    () => effect(() => view.placeIn(node.parent.value, element)),
    () => followScrolling(node, (input) => listenToScrolling(node, element, input)),
  );
}
