import { effect, signal, untracked, type Signal } from "@preact/signals-core";
import type { RectTransform } from "../transform/rect-transform.js";
import { along, type Axis, type Vector2 } from "../values/geometry.js";
import { byAxis, correctionOf, endOf, isAtEnd, positionAfter, TOLERANCE, ZERO, type Spans } from "./scroll-geometry.js";
import { DIRECTIONS, endAxisOf, type ScrollSignals } from "./scroll-options.js";

function same(a: Vector2, b: Vector2): boolean {
  return a.x === b.x && a.y === b.y;
}

/** Moves the content, and as sizes change keeps it in range, at its end, or as far from its right edge as it was. */
export class ContentKeeper {
  readonly viewport: RectTransform;
  readonly content: RectTransform;
  private readonly options: ScrollSignals;
  private readonly spans: () => Spans;
  /** Where it last saw the content. Anywhere else, someone has written its position. */
  private left: Vector2 | null = null;
  /** Whether the content ran from right to left when it last looked. */
  private wasMirrored: boolean = false;
  /** This batch's corrections to the offset. Each is taken back by the next, so that reading mid-batch loses no place. */
  private readonly corrected: Signal<Vector2 | null> = signal(null);

  constructor(viewport: RectTransform, content: RectTransform, options: ScrollSignals, spans: () => Spans) {
    this.viewport = viewport;
    this.content = content;
    this.options = options;
    this.spans = spans;
    // An ordinary effect waits for the end of the batch. It follows only our own signal, so it need not be stopped.
    untracked(() =>
      effect(() => {
        if (this.corrected.value === null) return;
        // The batch's last edits may not have been laid out yet.
        content.rect.peek();
        this.corrected.value = null;
        untracked(() => this.noteMirroredOffset());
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
    const { hidden, offset, mirrored } = this.spans()[0];
    this.put(positionAfter(this.viewport, this.content, delta));
    // With no read since `put`, which would let `correct` see one without the other.
    if (mirrored) this.options.mirroredOffset.value = hidden - offset - delta.x + 0;
  }

  /** Call when `correct` stops running. */
  forget(): void {
    this.left = this.corrected.value = null;
  }

  /**
   * The body of an effect. While `free`, the content is being dragged or is springing back, and is neither pinned nor aligned.
   * Returns whether someone else has moved it.
   */
  correct(free: boolean, mirrored: boolean): boolean {
    const { viewport, content, options } = this;
    const position = content.anchoredPosition.value;
    const written = this.left !== null && !same(position, this.left);
    const turned = this.wasMirrored && !mirrored;
    this.wasMirrored = mirrored;
    this.left = position;

    const movement = options.movementType.value;
    const sticks = options.stickToEnd.value;
    const aligns = options.alignShortContent.value !== "pivot" && movement === "elastic" && !free;
    if (movement !== "clamped" && !sticks && !aligns && !mirrored && !turned) {
      this.corrected.value = null;
      return written;
    }

    const end = endAxisOf(options);
    const spans = this.spans();
    if (written && sticks) options.pinned.value = isAtEnd(spans[end]);
    if (written) this.noteMirroredOffset();
    const earlier = written ? null : this.corrected.peek();
    const undo = earlier ?? ZERO;
    const wanted = (axis: Axis): number => {
      const span = spans[axis];
      if (sticks && axis === end && options.pinned.value && !free) return endOf(span);
      let offset = span.offset - along(undo, axis);
      if (span.mirrored) offset = span.hidden - options.mirroredOffset.value;
      else if (axis === 0 && turned) offset = options.mirroredOffset.peek();
      const clamps = movement === "clamped" || (aligns && axis === end);
      return offset + (clamps ? correctionOf({ ...span, offset }) : 0);
    };
    const delta = byAxis((axis) => {
      const gap = options[DIRECTIONS[axis]].value ? wanted(axis) - spans[axis].offset : 0;
      return Math.abs(gap) > TOLERANCE ? gap : 0;
    });
    const next = positionAfter(viewport, content, delta);
    const total = same(next, position) ? earlier : byAxis((axis) => along(undo, axis) + along(delta, axis));
    // A mirrored view may have been put in range without being moved, which the end of the batch must note too.
    this.corrected.value = turned ? null : (total ?? (mirrored ? ZERO : null));
    if (turned) options.mirroredOffset.value = 0;
    this.put(next);
    return written;
  }

  /** Records how far the view is from the right edge. */
  private noteMirroredOffset(): void {
    const { hidden, offset, mirrored } = this.spans()[0];
    const { mirroredOffset } = this.options;
    if (mirrored && Math.abs(hidden - offset - mirroredOffset.peek()) > TOLERANCE)
      mirroredOffset.value = hidden - offset;
  }

  private put(position: Vector2): void {
    const moves = !same(position, this.content.anchoredPosition.peek());
    this.left = position;
    if (moves) this.content.anchoredPosition.value = position;
  }
}
