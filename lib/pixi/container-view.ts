// A renderer draws only the kinds of view that were registered before it started, and a bundle registers only those
// that it imports. Masks load later than that. Unlike "pixi.js", this module also loads on a server.
import "pixi.js/graphics";
import type { Container } from "pixi.js";
import type { Matrix, ScrollInput, Stop } from "../index.js";
import { listenToScrolling } from "./listen-to-scrolling.js";
import { place } from "./place.js";
import { StackedView } from "./stacked-view.js";

let createMask: (() => Container) | undefined;
let loading: Promise<unknown> | undefined;

/** A plain container, which has no size of its own but for its mask. */
export class ContainerView extends StackedView {
  private width: number = 0;
  private height: number = 0;
  private mask: Container | null = null;
  private waiting: boolean = false;

  resize(width: number, height: number): void {
    this.width = width;
    this.height = height;
    this.mask?.scale.set(width, height);
  }

  protected place(matrix: Matrix): void {
    place(this.container, matrix);
  }

  listen(input: ScrollInput): Stop {
    return listenToScrolling(this.node, this.container, input);
  }

  override unfollow(): void {
    super.unfollow();
    this.clip(false);
  }

  clip(clips: boolean): void {
    const { container, mask } = this;
    if (this.waiting) container.renderable = true;
    this.waiting = clips && createMask === undefined;
    if (this.waiting) {
      // Better nothing for a moment than content that spills out.
      container.renderable = false;
      loading ??= import("./mask.js").then((module) => (createMask = module.createMask));
      void loading.then(() => this.waiting && this.clip(true));
    } else if (clips) {
      container.mask = this.mask = container.addChildAt(createMask!(), 0);
      this.mask.scale.set(this.width, this.height);
    } else if (mask !== null) {
      if (!container.destroyed) container.mask = null;
      mask.destroy();
      this.mask = null;
    }
  }
}
