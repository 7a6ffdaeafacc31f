import { LayoutNode, NONE } from "../engine/node.js";
import { LayoutError } from "../values/layout-error.js";
import { refusal, show } from "../values/options.js";
import type { RectTransform } from "./rect-transform.js";

// Between the RectTransforms that users hold and the engine's nodes.

/** The engine's node behind a value that users passed as a RectTransform. */
export function stateOf(transform: RectTransform): LayoutNode {
  const state: unknown = (transform as RectTransform | undefined)?.state;
  if (state instanceof LayoutNode) return state;
  throw new LayoutError("invalid-value", `Expected a RectTransform, not ${show(transform)}.`);
}

export function transformOf(node: LayoutNode): RectTransform {
  return node.transform as RectTransform;
}

/** Throws unless what users passed as a list is one. */
export function arrayOf<T>(value: readonly T[], node: LayoutNode, field: string): readonly T[] {
  if (Array.isArray(value)) return value;
  throw refusal(node, "invalid-value", field, `${field} must be an array, not ${show(value)}.`);
}

/** The nodes behind what users passed as `parent`'s children. */
export function statesOf(children: readonly RectTransform[], parent: LayoutNode): readonly LayoutNode[] {
  const { length } = arrayOf(children, parent, "children");
  if (length === 0) return NONE;
  const states = new Array<LayoutNode>(length);
  for (let i = 0; i < length; i++) states[i] = stateOf(children[i]);
  return states;
}
