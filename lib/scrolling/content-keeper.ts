import { effect, signal, untracked, type Signal } from "@preact/signals-core";
import type { RectTransform } from "../transform/rect-transform.js";
import { along, type Axis, type Vector2 } from "../values/geometry.js";
import { byAxis, correctionOf, positionAfter, SLACK, spansOf, TOLERANCE, type Span } from "./scroll-geometry.js";
import { DIRECTIONS, type ScrollSignals } from "./scroll-options.js";

/** The axis that `stickToEnd` holds. */
export function endAxisOf(options: ScrollSignals): Axis {
  return options.horizontal.value && !options.vertical.value ? 0 : 1;
}

export function isAtEnd({ offset, hidden }: Span): boolean {
  return hidden === 0 || offset > hidden - SLACK;
}

function same(a: Vector2, b: Vector2): boolean {
  return a.x === b.x && a.y === b.y;
}

/** Moves the content, and keeps it in range or at its end as sizes change. */
export class ContentKeeper {
  readonly viewport: RectTransform;
  readonly content: RectTransform;
  private readonly options: ScrollSignals;
  /** Where it last saw the content. Anywhere else, someone has written its position. */
  private left: Vector2 | null = null;
  /** This batch's corrections to the offset. Each is taken back by the next, so that reading mid-batch loses no place. */
  private readonly corrected: Signal<Vector2 | null> = signal(null);

  constructor(viewport: RectTransform, content: RectTransform, options: ScrollSignals) {
    this.viewport = viewport;
    this.content = content;
    this.options = options;
    // An ordinary effect waits for the end of the batch. It follows only our own signal, so it need not be stopped.
    untracked(() =>
      effect(() => {
        if (this.corrected.value === null) return;
        // The batch's last edits may not have been laid out yet.
        content.rect.peek();
        this.corrected.value = null;
      }),
    );
  }

  /** False when something else drives the content's position, or a zero scale lies between it and the viewport. */
  get movable(): boolean {
    return !same(positionAfter(this.viewport, this.content, { x: 1, y: 1 }), this.content.anchoredPosition.value);
  }

  /** Adds to the offset, and makes that the place to keep. */
  move(delta: Vector2): void {
    this.corrected.value = null;
    this.shift(delta);
  }

  shift(delta: Vector2): void {
    this.put(positionAfter(this.viewport, this.content, delta));
  }

  /** Call when `correct` stops running. */
  forget(): void {
    this.left = this.corrected.value = null;
  }

  /** The body of an effect. While `free`, the content is being dragged or is springing back, and is not pinned. */
  correct(free: boolean): void {
    const { viewport, content, options } = this;
    const clamped = options.movementType.value === "clamped";
    const sticks = options.stickToEnd.value;
    if (!clamped && !sticks) return this.forget();

    const end = endAxisOf(options);
    const spans = spansOf(viewport, content);
    const position = content.anchoredPosition.value;
    const written = this.left !== null && !same(position, this.left);
    if (written && sticks) options.pinned.value = isAtEnd(spans[end]);
    const earlier = written ? null : this.corrected.peek();
    const undo = earlier ?? { x: 0, y: 0 };
    const delta = byAxis((axis) => {
      const span = spans[axis];
      if (!options[DIRECTIONS[axis]].value) return 0;
      const pinned = sticks && axis === end && options.pinned.value && !free;
      const offset = span.offset - along(undo, axis);
      const target = pinned ? span.hidden : offset + (clamped ? correctionOf({ ...span, offset }) : 0);
      return Math.abs(target - span.offset) > TOLERANCE ? target - span.offset : 0;
    });
    const next = positionAfter(viewport, content, delta);
    this.corrected.value = same(next, position) ? earlier : byAxis((axis) => along(undo, axis) + along(delta, axis));
    this.put(next);
  }

  private put(position: Vector2): void {
    this.left = position;
    if (!same(position, this.content.anchoredPosition.peek())) this.content.anchoredPosition.value = position;
  }
}
