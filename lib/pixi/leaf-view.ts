import { signal, type Signal } from "@preact/signals-core";
import type { Matrix, Placement } from "../index.js";
import { IDENTITY } from "./content.js";
import { StackedView } from "./stacked-view.js";

/** A sprite or text that stands in for its node's container. It places itself, from `placement`. */
export class LeafView extends StackedView {
  readonly placement: Signal<Placement> = signal({ width: 0, height: 0, matrix: IDENTITY });

  resize(width: number, height: number): void {
    this.placement.value = { ...this.placement.peek(), width, height };
  }

  protected place(matrix: Matrix): void {
    this.placement.value = { ...this.placement.peek(), matrix };
  }
}
