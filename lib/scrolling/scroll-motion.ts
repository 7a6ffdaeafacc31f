import { computed, signal, type ReadonlySignal, type Signal } from "@preact/signals-core";
import { along, AXES, type Axis, type Vector2 } from "../values/geometry.js";
import { ContentKeeper, endAxisOf, isAtEnd } from "./content-keeper.js";
import { dragFrom, type Drag } from "./scroll-drag.js";
import { byAxis, correctionOf, NO_SPAN, spansOf, TOLERANCE, type Span, type Spans } from "./scroll-geometry.js";
import { DIRECTIONS, type ScrollSignals } from "./scroll-options.js";
import type { ScrollParts } from "./scroll-parts.js";
import { coast, trackedSpeed, type Physics } from "./scroll-physics.js";
import { stableComputed } from "./settled-signal.js";

/** The offset to go to on an axis. */
export type Target = (span: Span, axis: Axis) => number;

const ZERO: Vector2 = { x: 0, y: 0 };

/** How a ScrollRect's content moves: held, coasting or springing back. Edit it untracked, on a settled tree. */
export class ScrollMotion {
  /** How fast the offset grows. */
  readonly speed: Signal<Vector2> = signal(ZERO);
  private readonly options: ScrollSignals;
  private readonly parts: ReadonlySignal<ScrollParts>;
  private readonly keeper: ReadonlySignal<ContentKeeper | null>;
  private readonly hold: Signal<Drag | null> = signal(null);
  /** How far the content has been dragged since the last step. */
  private dragged: Vector2 = ZERO;
  /** Whether input has left the content past an end, from where it springs back even when pinned. */
  private readonly stretched: Signal<boolean> = signal(false);

  constructor(options: ScrollSignals, parts: ReadonlySignal<ScrollParts>) {
    this.options = options;
    this.parts = parts;
    const pair = stableComputed(() => ({ viewport: parts.value.viewport, content: parts.value.content }));
    this.keeper = computed(() => {
      const { viewport, content } = pair.value;
      return viewport && content && new ContentKeeper(viewport, content, options);
    });
  }

  get moving(): boolean {
    const keeper = this.keeper.value;
    if (keeper === null) return false;
    const springs = (axis: Axis): boolean => this.elastic && correctionOf(this.spans()[axis]) !== 0;
    const moves = (axis: Axis): boolean => this.scrolls(axis) && (along(this.speed.value, axis) !== 0 || springs(axis));
    return this.hold.value !== null || this.springing || (keeper.movable && AXES.some(moves));
  }

  spans(): Spans {
    const { viewport, content } = this.parts.value;
    return content === null ? [NO_SPAN, NO_SPAN] : spansOf(viewport!, content);
  }

  /** The body of an effect that keeps the content in range, or at its end. */
  correct(): void {
    this.keeper.value?.correct(this.hold.value !== null || this.springing);
  }

  /** Goes there and stops. Returns whether it moved. */
  jump(target: Target): boolean {
    this.speed.value = ZERO;
    const { x, y } = this.go(target);
    return Math.hypot(x, y) > TOLERANCE;
  }

  shift(delta: Vector2): void {
    this.keeper.value?.shift(delta);
    this.hold.value?.shift(delta);
  }

  grab(point: Vector2): void {
    this.hold.value = dragFrom(point, this.parts.value, this.spans(), this.options.movementType.value);
    this.speed.value = this.dragged = ZERO;
    if (!this.hold.value.throws) this.drag(point);
  }

  drag(point: Vector2): void {
    const hold = this.hold.value;
    if (hold === null) return;
    const offset = hold.offsetAt(point, this.spans(), this.options.movementType.value);
    const moved = this.go((_, axis) => along(offset, axis));
    if (hold.throws) this.dragged = { x: this.dragged.x + moved.x, y: this.dragged.y + moved.y };
  }

  release(): void {
    this.hold.value = null;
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
      return overtaken ? { offset: span.hidden, speed: 0 } : coast(span, along(speed, axis), physics, dt);
    });
    this.speed.value = byAxis((axis) => (this.scrolls(axis) ? next[axis].speed : 0));
    this.go((_, axis) => next[axis].offset);
  }

  /** Call when `correct` stops running. */
  reset(): void {
    this.release();
    this.speed.value = ZERO;
    this.stretched.value = false;
    this.keeper.peek()?.forget();
  }

  private get elastic(): boolean {
    return this.options.movementType.value === "elastic";
  }

  private get springing(): boolean {
    return this.stretched.value && this.elastic;
  }

  private scrolls(axis: Axis): boolean {
    return this.options[DIRECTIONS[axis]].value;
  }

  /** Scrolls each axis that scrolls to an offset. Returns by how much. */
  private go(target: Target): Vector2 {
    const keeper = this.keeper.value;
    if (!keeper?.movable) {
      this.stretched.value = false;
      return ZERO;
    }
    const spans = this.spans();
    const delta = byAxis((axis) => (this.scrolls(axis) ? target(spans[axis], axis) - spans[axis].offset : 0));
    const axis = endAxisOf(this.options);
    const end = { ...spans[axis], offset: spans[axis].offset + along(delta, axis) };
    keeper.move(delta);
    if (this.options.stickToEnd.value) this.options.pinned.value = isAtEnd(end);
    this.stretched.value = this.elastic && this.scrolls(axis) && correctionOf(end) !== 0;
    return delta;
  }
}
