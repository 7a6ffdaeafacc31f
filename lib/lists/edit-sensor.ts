import type { LayoutNode } from "../engine/node.js";
import { Trail, trailAt } from "../engine/trails.js";
import { doubted, type Trusted } from "../reactive/doubts.js";

/**
 * Tells, once each time it is trusted, that what a node's island asks for may have changed. It leaves no way to itself from
 * the root, so edits above pass it by: with a signal for each row, every scroll had all of them checked, three times.
 */
export class EditSensor implements Trusted {
  isTrusted: boolean = false;
  readonly looksInside: boolean = true;
  readonly notify: () => void;
  private readonly trail: Set<object>;

  constructor(top: LayoutNode, notify: () => void) {
    this.trail = trailAt(top, Trail.Layout);
    this.notify = notify;
  }

  trust(): void {
    this.isTrusted = true;
    this.trail.add(this);
  }

  distrust(): void {
    if (this.isTrusted) this.trail.delete(this);
    this.isTrusted = false;
  }

  doubt(): void {
    this.distrust();
    doubted.push(this);
  }
}
