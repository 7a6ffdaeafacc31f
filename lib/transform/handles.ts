import { LayoutNode, NONE } from "../engine/node.js";
import { LayoutError } from "../values/layout-error.js";
import { show, STATE, unsuitable } from "../values/options.js";
import type { Component } from "./component.js";
import type { ComponentPart } from "./component-part.js";
import type { RectTransform } from "./rect-transform.js";

// Between the objects that users hold and the state behind them.

/** The engine's node behind a value that users passed as a RectTransform. */
export function stateOf(transform: RectTransform): LayoutNode {
  const state: unknown = (transform as RectTransform | undefined)?.[STATE];
  if (state instanceof LayoutNode) return state;
  throw new LayoutError("invalid-value", `Expected a RectTransform, not ${show(transform)}.`);
}

export function transformOf(node: LayoutNode): RectTransform {
  return node.transform as RectTransform;
}

/** A component's state, which also names it in errors. */
export function partOf(component: Component): ComponentPart {
  return component[STATE];
}

export function partsOf(node: LayoutNode): ComponentPart[] {
  return node.parts() as ComponentPart[];
}

/** Throws unless what users passed as a list is one. */
export function arrayOf<T>(value: readonly T[], node: LayoutNode, field: string): readonly T[] {
  if (Array.isArray(value)) return value;
  throw unsuitable("an array", value, node, field);
}

/** The nodes behind what users passed as `parent`'s children. */
export function statesOf(children: readonly RectTransform[], parent: LayoutNode): readonly LayoutNode[] {
  if (arrayOf(children, parent, "children").length === 0) return NONE;
  const states = new Array<LayoutNode>(children.length);
  for (let i = 0; i < states.length; i++) states[i] = stateOf(children[i]);
  return states;
}

/** The top of a node's tree. An effect that calls this follows each parent on the way. */
export function rootAbove(node: RectTransform): RectTransform {
  while (node.parent.value !== null) node = node.parent.value;
  return node;
}
