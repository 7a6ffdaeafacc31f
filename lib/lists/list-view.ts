import { LayoutGroup } from "../layout/layout-group.js";
import type { ScrollRect } from "../scrolling/scroll-rect.js";
import { RectTransform } from "../transform/rect-transform.js";
import { DrivenTransformProperties as Driven } from "../transform/tracker.js";
import { along, type Axis, type Vector2 } from "../values/geometry.js";
import { refusal, type Subject } from "../values/options.js";
import { listIn } from "./list-in.js";
import { sizeOf } from "./wanted-length.js";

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
      return new RectTransform({ name: "Content", ...EDGES[axis], parent: viewport });
    }
    throw refusal(subject, "no-content", "content", "the ScrollRect's viewport or content is missing. Add it first.");
  }
  if (content.drivenProperties.value & (Driven.SizeDeltaX << axis) || content.getComponent(LayoutGroup)) {
    const problem = "it places the rows and sets the content's length. Take the group or fitter off the content.";
    throw refusal(subject, "content-in-use", "content", problem);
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
    return { offset: this.offset, view, extent, breadth, mirrored: false, shown };
  }

  get offset(): number {
    return along(this.scroll.scrollOffset.value, this.axis) / this.zoom;
  }

  /** An offset of the list's, as the ScrollRect counts. */
  toScroll(offset: number): Partial<Vector2> {
    return { [this.axis === 0 ? "x" : "y"]: offset * this.zoom };
  }

  /** For a list that has shrunk to fit, and so is at its end. */
  pin(): void {
    if (this.sticks) this.scroll.pinned.value = true;
  }

  resize(extent: number): void {
    const size = this.axis === 0 ? this.content.width : this.content.height;
    if (size.value !== extent) size.value = extent;
  }

  /** Goes to an offset without counting as scrolling. */
  shiftTo(offset: number): void {
    const shift = offset - this.offset;
    if (Math.abs(shift) > 1e-6) this.scroll.shiftOffset(this.toScroll(shift));
  }
}
