import { computed, effect, signal, untracked, type ReadonlySignal, type Signal } from "@preact/signals-core";
import type { RectTransform } from "../transform/rect-transform.js";
import { along, type Axis, type Vector2 } from "../values/geometry.js";
import { keepList } from "../values/results.js";
import { poseOf } from "./pose.js";
import { byAxis, correctionOf, endOf, isAtEnd, positionAfter, TOLERANCE, ZERO, type Spans } from "./scroll-geometry.js";
import { endAxisOf, type MovementType, type ScrollSignals } from "./scroll-options.js";

/** What has been added to the offset in this batch, and the position that it was added to. */
interface Correction {
  readonly by: Vector2;
  readonly from: Vector2;
}

/** The options that decide where the content may be. */
interface Rules {
  readonly movement: MovementType;
  readonly sticks: boolean;
  readonly aligns: boolean;
  readonly scrolls: readonly boolean[];
  readonly end: Axis;
}

function rulesOf(options: ScrollSignals): Rules {
  const movement = options.movementType.value;
  return {
    movement,
    sticks: options.stickToEnd.value,
    aligns: options.alignShortContent.value !== "pivot" && movement === "elastic",
    scrolls: [options.horizontal.value, options.vertical.value],
    end: endAxisOf(options),
  };
}

function same(a: Vector2, b: Vector2): boolean {
  return a.x === b.x && a.y === b.y;
}

/** Moves the content, and as sizes change keeps it in range, at its end, or as far from its right edge as it was. */
export class ContentKeeper {
  readonly viewport: RectTransform;
  readonly content: RectTransform;
  /** The nodes under the viewport and above the content, from the top. Seldom any. */
  readonly between: ReadonlySignal<readonly RectTransform[]>;
  private readonly options: ScrollSignals;
  private readonly rules: ReadonlySignal<Rules>;
  private readonly spans: () => Spans;
  /** Where it last saw the content. Anywhere else, someone has written its position. */
  private left: Vector2 | null = null;
  /** Whether the content ran from right to left when it last looked. */
  private wasMirrored: boolean = false;
  /** Each correction is taken back by the next, so that reading mid-batch loses no place. */
  private readonly corrected: Signal<Correction | null> = signal(null);

  constructor(viewport: RectTransform, content: RectTransform, options: ScrollSignals, spans: () => Spans) {
    this.viewport = viewport;
    this.content = content;
    this.options = options;
    this.spans = spans;
    this.rules = computed(() => rulesOf(options));
    let between: RectTransform[];
    this.between = computed(() => {
      const nodes: RectTransform[] = [];
      for (let each = content.parent.value; each && each !== viewport; each = each.parent.value) nodes.unshift(each);
      return (between = keepList(between, nodes));
    });
    // An ordinary effect waits for the end of the batch. It follows only our own signal, so it need not be stopped.
    untracked(() =>
      effect(() => {
        if (this.corrected.value === null) return;
        // The batch's last edits may not have been laid out yet.
        untracked(() => poseOf(content));
        this.corrected.value = null;
        untracked(() => this.noteMirroredOffset());
      }),
    );
  }

  /** False when something else drives the content's position, or a zero scale lies between it and the viewport. */
  get movable(): boolean {
    const { position } = poseOf(this.content);
    return !same(this.after(position, { x: 1, y: 1 }), position);
  }

  /** Adds to the offset, and makes that the place to keep. */
  move(delta: Vector2): void {
    this.corrected.value = null;
    this.shift(delta);
  }

  shift(delta: Vector2): void {
    const { hidden, offset, mirrored } = this.spans()[0];
    const { position } = poseOf(this.content);
    const earlier = this.corrected.peek();
    if (earlier !== null) this.corrected.value = { by: earlier.by, from: this.after(earlier.from, delta) };
    this.put(this.after(position, delta), position);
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
    const { content, options } = this;
    const position = content.anchoredPosition.value;
    const written = this.left !== null && !same(position, this.left);
    const turned = this.wasMirrored && !mirrored;
    this.wasMirrored = mirrored;
    this.left = position;

    const rules = this.rules.value;
    const { movement, sticks, scrolls, end } = rules;
    const aligns = rules.aligns && !free;
    if (movement !== "clamped" && !sticks && !aligns && !mirrored && !turned) {
      this.corrected.value = null;
      return written;
    }

    const spans = this.spans();
    if (written && sticks) options.pinned.value = isAtEnd(spans[end]);
    if (written) this.noteMirroredOffset();
    const earlier = written ? null : this.corrected.peek();
    const { by: undo, from } = earlier ?? { by: ZERO, from: position };
    const wanted = (axis: Axis): number => {
      const span = spans[axis];
      if (sticks && axis === end && options.pinned.value && !free) return endOf(span);
      let offset = span.offset - along(undo, axis);
      if (span.mirrored) offset = span.hidden - options.mirroredOffset.value;
      else if (axis === 0 && turned) offset = options.mirroredOffset.peek();
      const clamps = movement === "clamped" || (aligns && axis === end);
      return offset + (clamps ? correctionOf({ ...span, offset }) : 0);
    };
    // From where the batch found it, so that content which ends up needing no correction is exactly there again.
    const by = byAxis((axis) => {
      const { offset } = spans[axis];
      const target = scrolls[axis] ? wanted(axis) : offset;
      return Math.abs(target - offset) > TOLERANCE ? target - (offset - along(undo, axis)) : along(undo, axis);
    });
    const next = same(by, undo) || poseOf(content).driven ? position : this.after(from, by);
    const total = same(next, position) ? earlier : { by, from };
    // A mirrored view may have been put in range without being moved, which the end of the batch must note too.
    this.corrected.value = turned ? null : (total ?? (mirrored ? { by: ZERO, from } : null));
    if (turned) options.mirroredOffset.value = 0;
    this.put(next, position);
    return written;
  }

  /** Records how far the view is from the right edge. */
  private noteMirroredOffset(): void {
    const { hidden, offset, mirrored } = this.spans()[0];
    const { mirroredOffset } = this.options;
    if (mirrored && Math.abs(hidden - offset - mirroredOffset.peek()) > TOLERANCE)
      mirroredOffset.value = hidden - offset;
  }

  /** Content that cannot be moved stays. */
  private after(position: Vector2, delta: Vector2): Vector2 {
    return poseOf(this.content).driven ? position : positionAfter(position, delta, this.between.value);
  }

  private put(position: Vector2, old: Vector2): void {
    this.left = position;
    if (!same(position, old)) this.content.anchoredPosition.value = position;
  }
}
