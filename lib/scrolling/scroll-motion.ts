import { computed, signal, type ReadonlySignal, type Signal } from "@preact/signals-core";
import { along, AXES, limit, type Axis, type Vector2 } from "../values/geometry.js";
import { ContentKeeper } from "./content-keeper.js";
import type { Goal } from "./glide.js";
import type { Drag } from "./scroll-drag.js";
import { poseOf } from "./pose.js";
import { boxIn, byAxis, correctionOf, endOf, isAtEnd, NO_SPAN, shareOf, spanOf, ZERO } from "./scroll-geometry.js";
import type { Spans } from "./scroll-geometry.js";
import { DIRECTIONS, endAxisOf, type ScrollState } from "./scroll-options.js";
import { followParts, type ScrollParts } from "./scroll-parts.js";
import { coast, trackedSpeed, type Physics } from "./scroll-physics.js";

/** How a ScrollRect's content moves: held, coasting or springing back. Edit it untracked, on a settled tree. */
export class ScrollMotion {
  /** How fast the offset grows. */
  readonly speed: Signal<Vector2> = signal(ZERO);
  readonly hold: Signal<Drag | null> = signal(null);
  readonly parts: ReadonlySignal<ScrollParts>;
  readonly mirrored: ReadonlySignal<boolean>;
  private readonly options: ScrollState;
  private readonly keeper: ReadonlySignal<ContentKeeper | null>;
  /** How far the content has been dragged since the last step. */
  private dragged: Vector2 = ZERO;
  /** Whether input has left the content past an end, from where it springs back even when pinned. */
  private readonly stretched: Signal<boolean> = signal(false);

  constructor(options: ScrollState, parts: ReadonlySignal<ScrollParts>, mirrored: ReadonlySignal<boolean>) {
    this.options = options;
    this.parts = parts;
    this.mirrored = mirrored;
    const pair = followParts(() => ({ viewport: parts.value.viewport, content: parts.value.content }));
    this.keeper = computed(() => {
      const { viewport, content } = pair.value;
      return viewport && content && new ContentKeeper(viewport, content, options, () => this.spans());
    });
  }

  get moving(): boolean {
    const keeper = this.keeper.value;
    if (keeper === null) return false;
    const { options } = this;
    const springs = (axis: Axis): boolean =>
      options.movementType.value === "elastic" && correctionOf(this.spans()[axis]) !== 0;
    const moves = (axis: Axis): boolean =>
      options[DIRECTIONS[axis]].value && (along(this.speed.value, axis) !== 0 || springs(axis));
    return this.hold.value !== null || this.springing || (keeper.movable && AXES.some(moves));
  }

  get offset(): Vector2 {
    const [across, down] = this.spans();
    return { x: across.offset, y: down.offset };
  }

  spans(): Spans {
    const keeper = this.keeper.value;
    if (keeper === null) return [NO_SPAN, NO_SPAN];
    const { viewport, content } = keeper;
    const mirrored = this.mirrored.value;
    const align = this.options.alignShortContent.value;
    const isChild = keeper.between.value.length === 0;
    const pose = poseOf(content);
    const frame = isChild ? pose.frame : boxIn(viewport, viewport);
    const box = isChild ? pose.box : boxIn(viewport, content);
    const { x, y } = pose.pivot;
    const shortAt = [mirrored ? Math.max(x, 1 - x) : x, 1 - y];
    if (align !== "pivot") {
      const axis = endAxisOf(this.options);
      shortAt[axis] = shareOf(align, mirrored && axis === 0);
    }
    return [spanOf(box, frame, 0, shortAt[0], mirrored), spanOf(box, frame, 1, shortAt[1], false)];
  }

  /** How far the viewport is from the content's start, even before `correct` has made up for a change of size. */
  fromStart(axis: Axis): number {
    const span = this.spans()[axis];
    return span.mirrored ? this.keeper.value!.fromRight(span) : span.offset + 0;
  }

  /** The offset that a goal stands for now, kept in range unless movement is unrestricted. */
  resolve(goal: Goal, inRange: boolean = true): Vector2 | null {
    const spans = this.spans();
    const wanted = goal(spans);
    if (wanted === null) return null;
    const restricted = inRange && this.options.settings.movementType !== "unrestricted";
    return byAxis((axis) => {
      const { offset, hidden } = spans[axis];
      if (!this.scrolls(axis)) return offset;
      const target = (axis === 0 ? wanted.x : wanted.y) ?? offset;
      return restricted ? limit(target, 0, hidden) : target;
    });
  }

  /** The body of an effect that keeps the content in its place. Returns whether someone else has moved it. */
  correct(planned: boolean): boolean {
    const free = this.hold.value !== null || this.springing;
    return this.keeper.value?.correct(free, this.mirrored.value, planned) ?? false;
  }

  /** Call when a plan is made, and at the end of each batch that moved the content. */
  mark(): void {
    this.keeper.value?.mark();
  }

  /** Moves the content alone, to make up for a change of size that has moved it from its place. */
  slide(delta: Vector2): void {
    this.keeper.value?.slide(delta);
  }

  /** Moves the place itself: the content, and all that counts from its start. */
  shift(delta: Vector2): void {
    const { mirroredOffset } = this.options;
    // Read first, or `correct` would see one write without the other.
    const kept = this.spans()[0].mirrored ? mirroredOffset.value : null;
    this.slide(delta);
    if (kept !== null) mirroredOffset.value = kept - delta.x + 0;
    this.hold.value?.shift(delta);
  }

  grab(hold: Drag, point: Vector2): void {
    this.hold.value = hold;
    this.speed.value = this.dragged = ZERO;
    if (hold.holds === "handle") this.drag(point);
  }

  drag(point: Vector2): void {
    const hold = this.hold.value;
    if (hold === null) return;
    const moved = this.go(hold.offsetAt(point, this.spans(), this.options.movementType.value));
    if (hold.holds === "content") this.dragged = { x: this.dragged.x + moved.x, y: this.dragged.y + moved.y };
  }

  step(dt: number, physics: Physics): void {
    const speed = this.speed.value;
    if (this.hold.value !== null) {
      const tracked = (axis: Axis): number => trackedSpeed(along(speed, axis), along(this.dragged, axis), dt);
      this.speed.value = physics.inertia ? byAxis(tracked) : ZERO;
      this.dragged = ZERO;
      return;
    }
    const returning = this.springing && this.options.stickToEnd.value && this.options.pinned.value;
    const next = AXES.map((axis) => {
      const span = this.spans()[axis];
      // Content that grew while it sprang back to its end is still meant to be there.
      const overtaken = returning && axis === endAxisOf(this.options) && correctionOf(span) === 0;
      return overtaken ? { offset: endOf(span), speed: 0 } : coast(span, along(speed, axis), physics, dt);
    });
    this.speed.value = byAxis((axis) => (this.scrolls(axis) ? next[axis].speed : 0));
    this.go(byAxis((axis) => next[axis].offset));
  }

  /** Scrolls each axis that scrolls to an offset, on the way to `heading`. Returns by how much. */
  go(offset: Vector2, heading: Vector2 = offset): Vector2 {
    const keeper = this.keeper.value;
    if (!keeper?.movable) {
      this.stretched.value = false;
      return ZERO;
    }
    const spans = this.spans();
    const delta = byAxis((axis) => (this.scrolls(axis) ? along(offset, axis) - spans[axis].offset : 0));
    const { horizontal, vertical, stickToEnd, movementType } = this.options.settings;
    const axis = horizontal && !vertical ? 0 : 1;
    const end = { ...spans[axis], offset: spans[axis].offset + along(delta, axis) };
    keeper.move(delta, spans[0]);
    const endsAt = (at: number): boolean => isAtEnd({ ...end, offset: at }, movementType);
    if (stickToEnd) this.options.pinned.value = endsAt(end.offset) && endsAt(along(heading, axis));
    this.stretched.value = movementType === "elastic" && this.scrolls(axis) && correctionOf(end) !== 0;
    return delta;
  }

  /** Call when `correct` stops running. */
  reset(): void {
    this.hold.value = null;
    this.speed.value = ZERO;
    this.stretched.value = false;
    this.keeper.peek()?.forget();
  }

  private get springing(): boolean {
    return this.stretched.value && this.options.movementType.value === "elastic";
  }

  private scrolls(axis: Axis): boolean {
    return axis === 0 ? this.options.settings.horizontal : this.options.settings.vertical;
  }
}
