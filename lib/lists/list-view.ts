import type { ReadonlySignal } from "@preact/signals-core";
import { LayoutElement } from "../components/layout-element.js";
import { LayoutGroup } from "../layout/layout-group.js";
import { isRightToLeft } from "../scrolling/direction.js";
import { poseOf } from "../scrolling/pose.js";
import { sizeOf, stretches, ZERO, type Span } from "../scrolling/scroll-geometry.js";
import type { ScrollMotion } from "../scrolling/scroll-motion.js";
import { followParts } from "../scrolling/scroll-parts.js";
import { motions, type ScrollRect } from "../scrolling/scroll-rect.js";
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

/** What scrolling leaves as it is. */
interface Surroundings {
  /** The viewport's length, in its own units. */
  readonly length: number;
  readonly active: boolean;
  readonly mirrored: boolean;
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

function zoomOf(scale: Vector2, axis: Axis): number {
  return Math.abs(along(scale, axis)) || 1;
}

/** The ScrollRect counts from the left even when the list starts at the right. */
function flipped(offset: number, { hidden, mirrored }: Span): number {
  return mirrored ? hidden - offset : offset;
}

/** A scroll view along a list's axis. Use it in a layout effect, or on a settled tree. */
export class ListView {
  readonly content: RectTransform;
  private readonly scroll: ScrollRect;
  private readonly motion: ScrollMotion;
  private readonly axis: Axis;
  /** Null when the ScrollRect has gone on to other content. */
  private readonly surroundings: ReadonlySignal<Surroundings | null>;

  constructor(scroll: ScrollRect, axis: Axis, subject: Subject) {
    this.scroll = scroll;
    this.axis = axis;
    const content = (this.content = contentFor(scroll, axis, subject));
    const motion = (this.motion = motions.get(scroll)!);
    this.surroundings = followParts(() => {
      const parts = motion.parts.value;
      if (parts.content !== content) return null;
      return {
        length: Math.max(sizeOf(parts.viewport!, axis), 0),
        active: content.activeInHierarchy.value,
        mirrored: axis === 0 ? motion.mirrored.value : isRightToLeft(content),
      };
    });
  }

  /** Whether `stickToEnd` is on, and acts along the list. */
  get sticks(): boolean {
    const { stickToEnd, horizontal, vertical } = this.scroll.settings;
    return stickToEnd && (this.axis === 1 ? vertical : horizontal && !vertical);
  }

  get pinned(): boolean {
    return this.sticks && this.scroll.settings.pinned;
  }

  /** Whether it is being dragged, or is coasting. */
  get moving(): boolean {
    return this.scroll.moving.value;
  }

  /** The viewport's units to one of the content's. */
  get zoom(): number {
    return zoomOf(poseOf(this.content).scale, this.axis);
  }

  /** Lets the layout effects catch up, as they do before any read. */
  get shown(): boolean {
    return this.scroll.parts.value.content === this.content && this.look()!.shown;
  }

  /** Null when the ScrollRect has gone on to other content. */
  look(): Sight | null {
    const surroundings = this.surroundings.value;
    if (surroundings === null) return null;
    const { length, active, mirrored } = surroundings;
    const { axis } = this;
    const { size, scale } = poseOf(this.content);
    const zoom = zoomOf(scale, axis);
    const offset = this.motion.fromStart(axis) / zoom;
    const breadth = along(size, (1 - axis) as Axis);
    const shown = length > 0 && breadth > 0 && active;
    return { offset, view: length / zoom, extent: along(size, axis), breadth, mirrored, shown };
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
    const { stickToEnd, horizontal, vertical, pinned } = this.scroll;
    // An edit calls this too, and there an option that follows a signal catches up only when it is read.
    for (const option of [stickToEnd, horizontal, vertical]) option.peek();
    if (this.sticks) pinned.value = true;
  }

  resize(extent: number): void {
    (this.axis === 0 ? this.content.width : this.content.height).value = extent;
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

  /** Goes on from the offset that `look` gave, without counting as scrolling. */
  shift(seen: number, by: number): void {
    const { zoom } = this;
    const span = this.motion.spans()[this.axis];
    // A new length moves the content's start unless that is its pivot, which is no change of place.
    const drift = flipped(seen * zoom, span) - span.offset;
    if (Math.abs(drift) > 1e-6) this.motion.slide({ ...ZERO, ...this.alongList(drift) });
    const shift = (span.mirrored ? -by : by) * zoom;
    if (Math.abs(shift) > 1e-6) this.scroll.shiftOffset(this.alongList(shift));
  }

  private get reversed(): boolean {
    return this.axis === 0 && this.motion.mirrored.value;
  }

  private toScroll(offset: number): Partial<Vector2> {
    return this.alongList(flipped(offset * this.zoom, this.motion.spans()[this.axis]));
  }

  private alongList(value: number): Partial<Vector2> {
    return this.axis === 0 ? { x: value } : { y: value };
  }
}
