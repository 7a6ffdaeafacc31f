import { afterLeaving, isLeaving, lastMotionOf, motionOf } from "../appearance/motion.js";
import { NO_SHIFT, shifted, shiftOf, type Shift } from "../appearance/shift.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { IDENTITY, type Matrix } from "../values/matrix.js";
import { keepMatrix } from "../values/results.js";
import type { AppearanceView } from "./follow-appearance.js";
import type { NodeView } from "./follow-node.js";

class State {
  width: number = NaN;
  height: number = NaN;
  matrix: Matrix | undefined = undefined;
  visible: boolean | undefined = undefined;
  clips: boolean | undefined = undefined;
}

/**
 * Stands between `followNode` and a view, and hands on what layout says, shifted by any transition. What is leaving
 * has lost its place in the layout, and so is held as it last was.
 */
export class ShiftedView implements NodeView {
  private readonly node: RectTransform;
  private readonly view: AppearanceView;
  private readonly layout: State = new State();
  private readonly drawn: State = new State();
  /** What it was last drawn from, if it has a transition. */
  private last: { width: number; height: number; matrix: Matrix; shift: Shift } | null = null;
  private opacity: number = 1;
  private leaving: boolean = false;
  private waiting: boolean = false;
  private started: boolean = false;

  constructor(node: RectTransform, view: AppearanceView) {
    this.node = node;
    this.view = view;
  }

  resize(width: number, height: number): void {
    this.layout.width = width;
    this.layout.height = height;
    this.draw();
  }

  transform(matrix: Matrix): void {
    this.layout.matrix = matrix;
    this.draw();
  }

  show(visible: boolean): void {
    this.layout.visible = visible;
    this.draw();
  }

  clip(clips: boolean): void {
    this.layout.clips = clips;
    this.draw();
  }

  /** Call once layout has had its first say, and whenever the node's motion changes. */
  refresh(): void {
    this.started = true;
    this.draw();
  }

  stop(): void {
    this.started = false;
  }

  private draw(): void {
    if (!this.started) return;
    const { node, layout, drawn, view } = this;
    if (drawn.matrix !== undefined && isLeaving(node)) return this.hold();
    const { width, height, matrix = IDENTITY, visible, clips } = layout;
    const pose = motionOf(node)?.shown.value;
    this.last = pose ? { width, height, matrix, shift: shiftOf(node, pose) } : null;
    if (this.last === null) this.place(width, height, matrix, NO_SHIFT.opacity, false);
    else this.placeShifted(this.last.shift, false);
    if (visible !== drawn.visible) view.show?.((drawn.visible = visible)!);
    if (clips !== drawn.clips) view.clip?.((drawn.clips = clips)!);
  }

  private hold(): void {
    const motion = lastMotionOf(this.node);
    if (this.last !== null && motion?.leaving.value) {
      const { opacity, scale } = motion.shown.value;
      this.placeShifted({ ...this.last.shift, opacity, scale }, true);
    }
    if (this.waiting) return;
    this.waiting = true;
    afterLeaving(this.node, () => {
      this.waiting = false;
      this.draw();
    });
  }

  private placeShifted(shift: Shift, leaving: boolean): void {
    const { width, height, matrix, opacity } = shifted(this.last!, shift);
    this.place(width, height, keepMatrix(this.drawn.matrix, matrix), opacity, leaving);
  }

  private place(width: number, height: number, matrix: Matrix, opacity: number, leaving: boolean): void {
    const { drawn, view } = this;
    const resized = width !== drawn.width || height !== drawn.height;
    const moved = matrix !== drawn.matrix;
    const faded = opacity !== this.opacity || leaving !== this.leaving;
    drawn.width = width;
    drawn.height = height;
    drawn.matrix = matrix;
    this.opacity = opacity;
    this.leaving = leaving;
    if (resized) view.resize?.(width, height);
    if (moved) view.transform?.(matrix);
    if (faded) view.fade?.(opacity, leaving);
  }
}
