import { signal, type Signal } from "@preact/signals-core";
import type { Container, EventMode } from "pixi.js";
import { startAll } from "../index.js";
import type { NodeView, FollowOptions, Matrix, RectTransform, Stacking, Stop } from "../index.js";
import { lift, topOf } from "./lift.js";
import { keepSorted, placed, restack } from "./stacking.js";

/** What is the same for all that stands for a node: it is shown, faded, and put in its draw order. */
export abstract class StackedView implements NodeView {
  protected readonly node: RectTransform;
  protected readonly container: Container;
  private readonly options: FollowOptions | undefined;
  private matrix!: Matrix;
  private visible: boolean = true;
  private opacity: number = 1;
  /** While it is lifted, its own matrix, and the opacity of the ancestors that it is no longer in. */
  private lifted: Signal<Matrix> | null = null;
  private outerOpacity: number = 1;
  /** The container's own, while a transition has them. */
  private alpha: number | null = null;
  private eventMode: { value: EventMode | undefined } | null = null;
  private stopStacking: Stop | undefined;

  constructor(node: RectTransform, container: Container, options?: FollowOptions) {
    this.node = node;
    this.container = container;
    this.options = options;
  }

  abstract resize(width: number, height: number): void;
  protected abstract place(matrix: Matrix): void;

  /** The first call is the start of following. */
  reparent(): void {
    const { container } = this;
    if (placed.has(container)) return;
    placed.set(container, this.node);
    if (container.parent) restack(container.parent);
  }

  transform(matrix: Matrix): void {
    this.matrix = matrix;
    if (this.lifted) this.lifted.value = matrix;
    else this.place(matrix);
  }

  show(visible: boolean): void {
    this.visible = visible;
    this.container.visible = visible && this.outerOpacity > 0;
  }

  fade(opacity: number, leaving: boolean = this.eventMode !== null): void {
    const { container } = this;
    const share = (this.opacity = opacity) * this.outerOpacity;
    container.alpha = (this.alpha ??= container.alpha) * share;
    if (share === 1) this.alpha = null;
    if (leaving === (this.eventMode !== null)) return;
    const own = this.eventMode?.value;
    this.eventMode = leaving ? { value: container.eventMode } : null;
    container.eventMode = leaving ? "none" : own;
  }

  stack({ order, lifted }: Stacking): void {
    const { container } = this;
    this.stopStacking?.();
    if (order === 0 && !lifted) return;
    let stop: Stop | undefined;
    let settling = false;
    // It, or the whole tree, may be put in a parent or in another at any time.
    const settle = (): void => {
      if (settling) return;
      settling = true;
      stop?.();
      const { parent } = container;
      const ends = [...new Set([container, topOf(container)])];
      for (const each of ends) each.on("added", settle);
      stop = startAll(
        () => () => ends.forEach((each) => each.off("added", settle)),
        () => (parent ? keepSorted(parent) : undefined),
        () => (parent && lifted ? this.lift() : undefined),
      );
      settling = false;
    };
    settle();
    this.stopStacking = () => {
      settling = true;
      stop?.();
    };
  }

  unfollow(): void {
    this.stopStacking?.();
    placed.delete(this.container);
    if (this.opacity < 1 || this.eventMode !== null) this.fade(1, false);
  }

  private lift(): Stop | undefined {
    const own = signal(this.matrix);
    const draw = (matrix: Matrix, opacity: number): void => {
      if (this.container.destroyed) return;
      this.outerOpacity = opacity;
      this.place(matrix);
      this.show(this.visible);
      this.fade(this.opacity);
    };
    const stop = lift(this.node, this.container, own, draw, this.options);
    if (stop === undefined) return;
    this.lifted = own;
    return () => {
      this.lifted = null;
      stop();
      draw(this.matrix, 1);
    };
  }
}
