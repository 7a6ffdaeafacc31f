import { signal, type Signal } from "@preact/signals-core";
import type {
  Component,
  NodeView,
  Edges,
  FollowOptions,
  Matrix,
  RectTransform,
  ScrollInput,
  Stacking,
  Stop,
} from "../index.js";
import { BorrowedStyle, restoreStyle, saveStyle } from "./borrowed-style.js";
import { claimsIn, releaseElement, type Claim } from "./claim-element.js";
import { hide } from "./hide.js";
import { cssMatrix, lift } from "./lift.js";
import { listenToScrolling } from "./listen-to-scrolling.js";
import { askParentBorder, NO_BORDER } from "./parent-border.js";

// CSS has no negative sizes. The element of a rectangle that is inside out covers the same area, and so has the
// node's corner, which it and its children are placed from, at its far edge.

const enum Reversed {
  X = 1,
  Y = 2,
}

const reversalOf = (width: number, height: number): number =>
  (width < 0 ? Reversed.X : 0) | (height < 0 ? Reversed.Y : 0);
/** Browsers lay out in 64ths of a pixel and would round down, which shows under a large scale. */
const round = (size: number): number => Math.round(size * 64) / 64;
const length = (size: number): string => `${round(size)}px`;
const edge = (reversed: number): string => (reversed ? "100%" : "0");
const isOnlyMoved = ({ a, b, c, d }: Matrix): boolean => a === 1 && b === 0 && c === 0 && d === 1;

/** Further out, `left` and `top` lose precision. */
const FARTHEST = 2 ** 20;
const isNear = (matrix: Matrix): boolean =>
  isOnlyMoved(matrix) && Math.abs(matrix.tx) + Math.abs(matrix.ty) <= FARTHEST;
const isOnWholeUnits = (matrix: Matrix): boolean =>
  isNear(matrix) && Number.isInteger(matrix.tx) && Number.isInteger(matrix.ty);

/** By its role, so that groups are bundled only where they are used. */
const isGroup = ({ role }: Component): boolean => role === "layout group";

const BOX = ["position", "left", "top", "width", "height", "margin-left", "margin-top", "box-sizing"];
/** What every element is given, in a group and outside one. */
const CONTAINED = /* @__PURE__ */ BOX.concat("contain");
const ISOLATED = /* @__PURE__ */ BOX.concat("isolation");

/**
 * An element is placed by `left` and `top`, since a transform on every element makes a page slow to mount and to
 * resize. A group goes on placing its members so. For anything else that moves, such as scrolled content, a transform
 * says how far it has gone from there, which takes no layout.
 */
export class ElementView implements NodeView, Claim {
  readonly node: RectTransform;
  readonly element: HTMLElement;
  private readonly options: FollowOptions | undefined;
  /** Whether its box is left as it is once the element is out of the document. */
  private readonly disposable: boolean;
  private readonly css: CSSStyleDeclaration;
  /** The properties that it has written straight to `css`, once its size and place were known, and their old values. */
  private written: readonly string[] | null = null;
  private saved: readonly string[] | null = null;
  /** For the properties that few elements need. */
  private borrowed: BorrowedStyle | undefined;
  /** Once it has a transform or has been lifted, `left` and `top` stay where they are. */
  private transformed: boolean = false;
  private parent: RectTransform | null = null;
  private width: number = NaN;
  private height: number = NaN;
  private matrix: Matrix | null = null;
  private opacity: number = 1;
  private left: number = 0;
  private top: number = 0;
  private reversed: number = 0;
  private origin: number = 0;
  private parentBorder: Edges = NO_BORDER;
  private leaving: boolean = false;
  private stopHiding: Stop | undefined;
  private lifted: { own: Signal<{ matrix: Matrix; opacity: number }>; stop: Stop } | undefined;

  constructor(node: RectTransform, element: HTMLElement, options: FollowOptions | undefined, disposable: boolean) {
    this.node = node;
    this.element = element;
    this.css = element.style;
    this.options = options;
    this.disposable = disposable;
  }

  resize(width: number, height: number): void {
    const begun = this.written !== null;
    if (begun && width !== this.width) this.css.width = length(Math.abs(width));
    if (begun && height !== this.height) this.css.height = length(Math.abs(height));
    this.width = width;
    this.height = height;
    if (begun) this.writeReversal();
  }

  transform(matrix: Matrix): void {
    const first = this.matrix === null;
    this.matrix = matrix;
    if (first) return this.begin(matrix);
    const inGroup = this.written === CONTAINED;
    if (inGroup && !this.transformed && isOnWholeUnits(matrix)) {
      if (matrix.tx !== this.left) this.writeLeft(matrix.tx);
      if (matrix.ty !== this.top) this.writeTop(matrix.ty);
      return;
    }
    // What has moved may have been scaled too.
    if (!Number.isInteger(this.left) || !Number.isInteger(this.top)) {
      this.left = this.top = 0;
      this.writeOrigin();
    }
    this.writeTransform();
  }

  show(visible: boolean): void {
    this.stopHiding?.();
    this.stopHiding = visible ? undefined : hide(this.element);
  }

  /** Not `hidden`, which the browser would scroll by itself to show the focus. */
  clip(clips: boolean): void {
    if (!clips && this.borrowed === undefined) return;
    // A lift borrows the overflow too, so it is undone first.
    const lifted = this.lifted !== undefined;
    if (lifted) this.setLifted(false);
    this.style.set("overflow", clips ? "clip" : null);
    if (lifted) this.setLifted(true);
  }

  fade(opacity: number, leaving: boolean): void {
    this.opacity = opacity;
    if (this.lifted) this.writeTransform();
    else this.style.set("opacity", opacity < 1 ? `${opacity}` : null);
    if (leaving !== this.leaving) this.element.toggleAttribute("inert", (this.leaving = leaving));
  }

  stack({ order, lifted }: Stacking): void {
    this.style.set("z-index", order === 0 ? null : `${order}`);
    this.setLifted(lifted);
  }

  listen(input: ScrollInput): Stop {
    return listenToScrolling(this.node, this.element, input);
  }

  reparent(parent: RectTransform | null): void {
    this.parent = parent;
    this.parentReversed();
    if (parent === null) this.setParentBorder(NO_BORDER);
    else askParentBorder(this);
  }

  /** It starts from the parent node's corner. */
  parentReversed(): void {
    const { parent } = this;
    const origin = parent === null ? 0 : reversalOf(parent.width.peek(), parent.height.peek());
    if (origin === this.origin) return;
    this.origin = origin;
    if (this.matrix !== null) this.writeOrigin();
  }

  setParentBorder(border: Edges): void {
    if (border === this.parentBorder) return;
    this.parentBorder = border;
    this.writeOrigin();
  }

  unfollow(): void {
    this.lifted?.stop();
    this.stopHiding?.();
    if (this.leaving) this.element.removeAttribute("inert");
    this.borrowed?.restore();
    const discarded = this.disposable && !this.element.isConnected;
    if (this.written !== null && !discarded) restoreStyle(this.element, this.written, this.saved);
    releaseElement(this);
  }

  private get style(): BorrowedStyle {
    return (this.borrowed ??= new BorrowedStyle(this.element));
  }

  private setLifted(lifted: boolean): void {
    this.lifted?.stop();
    this.lifted = undefined;
    if (lifted) {
      this.transformed = true;
      const own = signal({ matrix: this.matrix!, opacity: this.opacity });
      this.writePivot();
      this.style.set("opacity", null);
      this.lifted = { own, stop: lift(this.node, this.element, own, this.options) };
    } else {
      this.writeOrigin();
      this.writeTransform();
      this.fade(this.opacity, this.leaving);
    }
  }

  /** Browsers paint `left` and `top` at whole units, which would show under a scale. */
  private suitsOffsets(matrix: Matrix): boolean {
    return isOnWholeUnits(matrix) || (isNear(matrix) && isOnlyMoved(this.parent?.worldMatrix.value ?? matrix));
  }

  private begin(matrix: Matrix): void {
    const offset = this.suitsOffsets(matrix);
    const { css } = this;
    // Either keeps the draw order of its children among them. Containment also made an edit among 10,000 elements
    // eight times as fast, but a native scroller cannot reach what overflows it, so only a group's members have it.
    this.written = this.parent?.components.value.some(isGroup) ? CONTAINED : ISOLATED;
    this.saved = saveStyle(this.element, this.written);
    // By name, which takes two thirds of the time of `setProperty` or `cssText`.
    css.position = "absolute";
    this.writeLeft(offset ? round(matrix.tx) : 0);
    this.writeTop(offset ? round(matrix.ty) : 0);
    css.width = length(Math.abs(this.width));
    css.height = length(Math.abs(this.height));
    css.marginLeft = css.marginTop = "0px";
    css.boxSizing = "border-box";
    if (this.written === CONTAINED) css.contain = "size layout";
    else css.isolation = "isolate";
    this.writeReversal();
    if (!offset) this.writeTransform();
  }

  private writeReversal(): void {
    const { css, width, height, reversed } = this;
    this.reversed = reversalOf(width, height);
    if (reversed === 0 && this.reversed === 0) return;
    css.marginLeft = length(Math.min(width, 0));
    css.marginTop = length(Math.min(height, 0));
    this.writePivot();
    if (reversed !== this.reversed) for (const child of claimsIn(this.element)) child.parentReversed?.();
  }

  private writeOrigin(): void {
    if (this.lifted) return;
    this.writeLeft(this.left);
    this.writeTop(this.top);
  }

  private writeLeft(left: number): void {
    const border = this.parentBorder;
    this.left = left;
    this.css.left = this.origin & Reversed.X ? `calc(100% + ${left + border.right}px)` : `${left - border.left}px`;
  }

  private writeTop(top: number): void {
    const border = this.parentBorder;
    this.top = top;
    this.css.top = this.origin & Reversed.Y ? `calc(100% + ${top + border.bottom}px)` : `${top - border.top}px`;
  }

  private writePivot(): void {
    this.style.set("transform-origin", `${edge(this.reversed & Reversed.X)} ${edge(this.reversed & Reversed.Y)}`);
  }

  private writeTransform(): void {
    const matrix = this.matrix!;
    this.transformed = true;
    if (this.lifted) return void (this.lifted.own.value = { matrix, opacity: this.opacity });
    const [tx, ty] = [matrix.tx - this.left, matrix.ty - this.top];
    // Browsers parse a translation faster.
    if (isOnlyMoved(matrix)) return this.style.set("transform", `translate(${tx}px,${ty}px)`);
    this.writePivot();
    this.style.set("transform", cssMatrix({ ...matrix, tx, ty }));
  }
}
