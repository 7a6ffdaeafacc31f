import { LayoutElement } from "../components/layout-element.js";
import { LayoutGroup } from "../layout/layout-group.js";
import { isRightToLeft } from "../scrolling/direction.js";
import { sizeOf, stretches } from "../scrolling/scroll-geometry.js";
import type { ScrollRect } from "../scrolling/scroll-rect.js";
import type { Extent } from "../scrolling/snapping.js";
import { RectTransform } from "../transform/rect-transform.js";
import { DrivenTransformProperties as Driven } from "../transform/tracker.js";
import { along, type Axis, type Vector2 } from "../values/geometry.js";
import { refusal, type Subject } from "../values/options.js";
import { listIn } from "./list-in.js";

/** What a list sees of its scroll view at one moment, in the content's units. */
export interface Sight {
  /** From the content's start, which is its right edge in a horizontal list that is mirrored. */
  readonly offset: number;
  /** The viewport's length. */
  readonly view: number;
  /** The content's length, and its size across the list. */
  readonly extent: number;
  readonly breadth: number;
  /** Whether it runs from right to left. */
  readonly mirrored: boolean;
  readonly shown: boolean;
}

/** By axis: down the left of the viewport, and across its top. */
const EDGES = [
  { anchorMin: { x: 0, y: 0 }, anchorMax: { x: 0, y: 1 }, pivot: { x: 0, y: 1 }, sizeDelta: { x: 0, y: 0 } },
  { anchorMin: { x: 0, y: 1 }, anchorMax: { x: 1, y: 1 }, pivot: { x: 0, y: 1 }, sizeDelta: { x: 0, y: 0 } },
] as const;

/** The ScrollRect's content, or a new node along an edge of its viewport if it has none. */
function contentFor(scroll: ScrollRect, axis: Axis, subject: Subject): RectTransform {
  const { viewport, content } = scroll.parts.value;
  if (content === null) {
    if (viewport !== null && scroll.contentPath.value === "") {
      // The viewport may have a group, for its other children.
      const components = [new LayoutElement({ ignoreLayout: true })];
      return new RectTransform({ name: "Content", ...EDGES[axis], components, parent: viewport });
    }
    throw refusal(subject, "no-content", "content", "the ScrollRect's viewport or content is missing. Add it first.");
  }
  if (
    content.drivenProperties.value & ((Driven.SizeDeltaX | Driven.AnchoredPositionX) << axis) ||
    content.getComponent(LayoutGroup)
  ) {
    const problem =
      "it places the rows and sets the content's length. Keep groups and fitters off the content, its parent's too.";
    throw refusal(subject, "content-in-use", "content", problem);
  }
  const across = (1 - axis) as Axis;
  if (stretches(content, axis) && !stretches(content, across) && sizeOf(content, across) === 0) {
    const problem = `its content lies along the other axis, and has no room for rows. Give the list its view's axis.`;
    throw refusal(subject, "invalid-value", "axis", problem);
  }
  if (listIn.has(content)) {
    throw refusal(subject, "content-in-use", "content", "another list fills this content. Dispose of that one first.");
  }
  return content;
}

/** A scroll view along a list's axis. */
export class ListView {
  readonly content: RectTransform;
  private readonly scroll: ScrollRect;
  private readonly axis: Axis;

  constructor(scroll: ScrollRect, axis: Axis, subject: Subject) {
    this.scroll = scroll;
    this.axis = axis;
    this.content = contentFor(scroll, axis, subject);
  }

  /** Whether `stickToEnd` is on, and acts along the list. */
  get sticks(): boolean {
    const { stickToEnd, horizontal, vertical } = this.scroll;
    return stickToEnd.value && (this.axis === 1 ? vertical.value : horizontal.value && !vertical.value);
  }

  get pinned(): boolean {
    return this.sticks && this.scroll.pinned.value;
  }

  /** Whether it is being dragged, or is coasting. */
  get moving(): boolean {
    return this.scroll.moving.value;
  }

  /** The viewport's units to one of the content's. */
  get zoom(): number {
    return Math.abs(along(this.content.localScale.value, this.axis)) || 1;
  }

  /** Null when the ScrollRect has gone on to other content. */
  look(): Sight | null {
    const { scroll, content, axis, zoom } = this;
    const parts = scroll.parts.value;
    if (parts.content !== content) return null;
    const view = Math.max(sizeOf(parts.viewport!, axis), 0) / zoom;
    const [extent, breadth] = [sizeOf(content, axis), sizeOf(content, (1 - axis) as Axis)];
    const shown = view > 0 && breadth > 0 && content.activeInHierarchy.value;
    const mirrored = axis === 0 ? scroll.mirrored.value : isRightToLeft(content);
    return { offset: this.offset, view, extent, breadth, mirrored, shown };
  }

  private get offset(): number {
    // This one is right even before the ScrollRect has made up for a change of size.
    const fromRight = this.reversed && !this.pinned;
    return (fromRight ? this.scroll.mirroredOffset.value : this.flipped(this.position)) / this.zoom;
  }

  /** How far from the content's start a position of the ScrollRect's lies. */
  fromScroll(position: number): number {
    return this.reversed ? this.content.width.value - position / this.zoom : position / this.zoom;
  }

  /** A stretch of the content, as the ScrollRect counts. */
  extentOf(start: number, length: number): Extent {
    const from = this.reversed ? this.content.width.value - start - length : start;
    return { start: from * this.zoom, length: length * this.zoom };
  }

  /** For a list that has shrunk to fit, and so is at its end. */
  pin(): void {
    if (this.sticks) this.scroll.pinned.value = true;
  }

  resize(extent: number): void {
    const size = this.axis === 0 ? this.content.width : this.content.height;
    if (size.value !== extent) size.value = extent;
  }

  jumpTo(offset: number): void {
    this.scroll.scrollTo(this.toScroll(offset));
  }

  /** Scrolls smoothly to an offset that is asked for at each step. Its null gives up. */
  glide(target: (sight: Sight) => number | null): void {
    const ask = (): Partial<Vector2> | null => {
      const sight = listIn.has(this.content) ? this.look() : null;
      const offset = sight && target(sight);
      return offset === null ? null : this.toScroll(offset);
    };
    this.scroll.scrollTo(ask, { smooth: true });
  }

  /** Ends any scroll that is under way, or is waiting for the view to show. */
  stop(): void {
    this.scroll.scrollTo(() => null);
  }

  /** Goes to an offset without counting as scrolling. */
  shiftTo(offset: number): void {
    const shift = this.flipped(offset * this.zoom) - this.position;
    const moves = Math.abs(shift) > 1e-6 || Math.abs(offset - this.offset) > 1e-6;
    if (moves) this.scroll.shiftOffset(this.alongList(shift));
  }

  private get position(): number {
    return along(this.scroll.scrollOffset.value, this.axis);
  }

  /** The ScrollRect counts from the left even when the list starts at the right. */
  private get reversed(): boolean {
    return this.axis === 0 && this.scroll.mirrored.value;
  }

  private toScroll(offset: number): Partial<Vector2> {
    return this.alongList(this.flipped(offset * this.zoom));
  }

  private flipped(offset: number): number {
    return this.reversed ? this.scroll.maxScrollOffset.value.x - offset : offset;
  }

  private alongList(value: number): Partial<Vector2> {
    return this.axis === 0 ? { x: value } : { y: value };
  }
}
