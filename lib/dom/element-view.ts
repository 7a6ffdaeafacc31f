import { signal, type Signal } from "@preact/signals-core";
import { LayoutGroup } from "../index.js";
import type { NodeView, Edges, FollowOptions, Matrix, RectTransform, ScrollInput, Stacking, Stop } from "../index.js";
import { BorrowedStyle } from "./borrowed-style.js";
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

const CONTAINED = { contain: "size layout" };
const ISOLATED = { isolation: "isolate" };

/**
 * An element is first placed by `left` and `top`, since a transform on every element makes a page slow to mount. A
 * transform then says how far it has moved from there, which takes no layout.
 */
export class ElementView implements NodeView, Claim {
  readonly node: RectTransform;
  readonly element: HTMLElement;
  private readonly options: FollowOptions | undefined;
  /** Made once its size and place are known, so that all is written together. */
  private style!: BorrowedStyle;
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

  constructor(node: RectTransform, element: HTMLElement, options?: FollowOptions) {
    this.node = node;
    this.element = element;
    this.options = options;
  }

  resize(width: number, height: number): void {
    const { style } = this;
    if (width !== this.width) style?.set("width", length(Math.abs(width)));
    if (height !== this.height) style?.set("height", length(Math.abs(height)));
    this.width = width;
    this.height = height;
    if (style !== undefined) this.writeReversal();
  }

  transform(matrix: Matrix): void {
    const first = this.matrix === null;
    this.matrix = matrix;
    if (first) return this.begin(matrix);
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
    this.style.set("overflow", clips ? "clip" : null);
  }

  fade(opacity: number, leaving: boolean): void {
    this.opacity = opacity;
    if (this.lifted) this.writeTransform();
    else this.style.set("opacity", opacity < 1 ? `${opacity}` : null);
    if (leaving !== this.leaving) this.element.toggleAttribute("inert", (this.leaving = leaving));
  }

  stack({ order, lifted }: Stacking): void {
    this.style.set("z-index", order === 0 ? null : `${order}`);
    this.lifted?.stop();
    this.lifted = undefined;
    if (lifted) {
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
    this.style?.restore();
    releaseElement(this);
  }

  /** Browsers paint `left` and `top` at whole units, which would show under a scale. */
  private suitsOffsets(matrix: Matrix): boolean {
    const { tx, ty } = matrix;
    if (!isOnlyMoved(matrix) || Math.abs(tx) + Math.abs(ty) > FARTHEST) return false;
    return (Number.isInteger(tx) && Number.isInteger(ty)) || isOnlyMoved(this.parent?.worldMatrix.value ?? matrix);
  }

  private begin(matrix: Matrix): void {
    const offset = this.suitsOffsets(matrix);
    this.left = offset ? round(matrix.tx) : 0;
    this.top = offset ? round(matrix.ty) : 0;
    this.style = new BorrowedStyle(this.element, {
      position: "absolute",
      left: `${this.left}px`,
      top: `${this.top}px`,
      width: length(Math.abs(this.width)),
      height: length(Math.abs(this.height)),
      "margin-left": "0",
      "margin-top": "0",
      "box-sizing": "border-box",
      // Either keeps the draw order of its children among them. Containment also made an edit among 10,000 elements
      // eight times as fast, but a native scroller cannot reach what overflows it, so only a group's members have it.
      ...(this.parent?.getComponent(LayoutGroup) ? CONTAINED : ISOLATED),
    });
    if (this.origin !== 0) this.writeOrigin();
    this.writeReversal();
    if (!offset) this.writeTransform();
  }

  private writeReversal(): void {
    const { style, width, height, reversed } = this;
    this.reversed = reversalOf(width, height);
    if (reversed === 0 && this.reversed === 0) return;
    style.set("margin-left", length(Math.min(width, 0)));
    style.set("margin-top", length(Math.min(height, 0)));
    this.writePivot();
    if (reversed !== this.reversed) for (const child of claimsIn(this.element)) child.parentReversed?.();
  }

  private writeOrigin(): void {
    if (this.lifted) return;
    const { style, left, top, origin: reversed, parentBorder: border } = this;
    style.set("left", reversed & Reversed.X ? `calc(100% + ${left + border.right}px)` : `${left - border.left}px`);
    style.set("top", reversed & Reversed.Y ? `calc(100% + ${top + border.bottom}px)` : `${top - border.top}px`);
  }

  private writePivot(): void {
    this.style.set("transform-origin", `${edge(this.reversed & Reversed.X)} ${edge(this.reversed & Reversed.Y)}`);
  }

  private writeTransform(): void {
    const matrix = this.matrix!;
    if (this.lifted) return void (this.lifted.own.value = { matrix, opacity: this.opacity });
    const [tx, ty] = [matrix.tx - this.left, matrix.ty - this.top];
    // Browsers parse a translation faster.
    if (isOnlyMoved(matrix)) return this.style.set("transform", `translate(${tx}px,${ty}px)`);
    this.writePivot();
    this.style.set("transform", cssMatrix({ ...matrix, tx, ty }));
  }
}
