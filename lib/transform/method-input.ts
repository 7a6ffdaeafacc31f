import { Affects } from "../reactive/doubts.js";
import { edit } from "../reactive/edit.js";
import { Input } from "../reactive/input.js";
import { Need, settle } from "../reactive/settle.js";
import type { Axis } from "../values/geometry.js";
import type { ComponentPart } from "./component-part.js";

/** Follows the signals that one of a component's layout methods read, and marks its work again when they change. */
export class MethodInput extends Input {
  readonly part: ComponentPart;
  readonly axis: Axis;

  constructor(part: ComponentPart, axis: Axis) {
    super(part.host!, Affects.X << axis, markAgain as (input: Input) => void);
    this.part = part;
    this.axis = axis;
  }

  override layOut(): void {
    settle(this.node, { name: this.part.type, need: Need.MeasureX + this.axis });
  }
}

function markAgain(input: MethodInput): void {
  const { node, part, affects, axis } = input;
  // The method will read its signals anew. Checking them meanwhile could start the very sweep that must call it.
  input.follow(() => {});
  edit(node, part.type, affects, () => part.outdate(axis));
}
