import { computed, effect, signal, untracked, type ReadonlySignal, type Signal } from "@preact/signals-core";
import { stateOf } from "../transform/handles.js";
import { FIELDS } from "../transform/node-fields.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { along, limit, type Axis, type Vector2 } from "../values/geometry.js";
import { keepList } from "../values/results.js";
import { poseOf } from "./pose.js";
import { byAxis, correctionOf, endOf, isAtEnd, positionAfter, TOLERANCE, ZERO } from "./scroll-geometry.js";
import type { Span, Spans } from "./scroll-geometry.js";
import { endAxisOf, type MovementType, type ScrollSignals } from "./scroll-options.js";

const ONE: Vector2 = { x: 1, y: 1 };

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
  /** Whether `correct` follows the position. With nothing to correct or to give up, scrolling need not run it. */
  private follows: boolean = false;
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
    return !poseOf(this.content).driven && !same(positionAfter(ZERO, ONE, this.between.value), ZERO);
  }

  /** How far a mirrored view is from its start. That is `mirroredOffset`, unless it is pinned or has just been moved. */
  fromRight({ offset, hidden }: Span): number {
    const { stickToEnd, vertical, pinned, mirroredOffset } = this.options;
    const [actual, kept] = [hidden - offset, mirroredOffset.value];
    if (stickToEnd.value && !vertical.value && pinned.value) return actual;
    if (!this.follows) return kept;
    if (this.left !== null && !same(poseOf(this.content).position, this.left)) return actual;
    // `correct` puts the content in range at once, and `mirroredOffset` only as the batch ends.
    return limit(kept, Math.min(actual, 0), Math.max(actual, hidden));
  }

  /** Adds to the offset of `movable` content, and makes that the place to keep. The span is the horizontal one. */
  move(delta: Vector2, { hidden, offset, mirrored }: Span): void {
    this.corrected.value = null;
    const { position } = poseOf(this.content);
    this.put(positionAfter(position, delta, this.between.value), position);
    // With no read since `put`, which would let `correct` see one without the other.
    if (mirrored) this.options.mirroredOffset.value = hidden - offset - delta.x + 0;
  }

  /** Adds to the offset and to the positions that it remembers, so that a correction or a write still counts. */
  slide(delta: Vector2): void {
    const { position, driven } = poseOf(this.content);
    if (driven) return;
    const between = this.between.value;
    const earlier = this.corrected.value;
    if (earlier !== null) this.corrected.value = { by: earlier.by, from: positionAfter(earlier.from, delta, between) };
    this.left &&= positionAfter(this.left, delta, between);
    this.content.anchoredPosition.value = positionAfter(position, delta, between);
  }

  /** Notes where the content is, so that `correct` can tell a write from here on. It settles nothing. */
  mark(): void {
    if (!this.follows) this.left = FIELDS.anchoredPosition.read(stateOf(this.content), undefined);
  }

  /** Call when `correct` stops running. */
  forget(): void {
    this.left = this.corrected.value = null;
    this.follows = false;
  }

  /**
   * The body of an effect. While `free`, the content is being dragged or is springing back, and is neither pinned nor aligned.
   * Returns whether someone else has moved it.
   */
  correct(free: boolean, mirrored: boolean, planned: boolean): boolean {
    const { content, options, left } = this;
    const rules = this.rules.value;
    const { movement, sticks, scrolls, end } = rules;
    const aligns = rules.aligns && !free;
    const turned = this.wasMirrored && !mirrored;
    const corrects = movement === "clamped" || sticks || aligns || mirrored || turned;
    this.wasMirrored = mirrored;
    this.follows = corrects || planned;
    if (!corrects) this.corrected.value = null;
    if (!this.follows) {
      this.mark();
      return false;
    }

    const position = (this.left = content.anchoredPosition.value);
    const written = left !== null && !same(position, left);
    if (!corrects) return written;

    const spans = this.spans();
    if (written && sticks) options.pinned.value = isAtEnd(spans[end], movement);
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
    const next = same(by, undo) || poseOf(content).driven ? position : positionAfter(from, by, this.between.value);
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

  private put(position: Vector2, old: Vector2): void {
    this.left = position;
    if (!same(position, old)) this.content.anchoredPosition.value = position;
  }
}
