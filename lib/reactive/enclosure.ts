import { Computed } from "@preact/signals-core";
import type { LayoutNode } from "../engine/node.js";

/**
 * A built-in component whose own computeds and effects read only its node's subtree, and are read only once that has
 * settled. They need not hear "maybe" from outside it, as a user's must, so an edit costs nothing for each such component
 * that lies beneath: layout shows afterwards which of them have been resized.
 */
export interface Enclosure {
  readonly host: LayoutNode | null;
}

export class EnclosedComputed<T> extends Computed<T> {
  readonly enclosure: Enclosure;

  constructor(enclosure: Enclosure, compute: () => T) {
    super(compute);
    this.enclosure = enclosure;
  }
}
