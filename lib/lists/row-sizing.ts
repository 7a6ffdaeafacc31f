import { DrawOrder } from "../appearance/draw-order.js";
import type { LayoutNode } from "../engine/node.js";
import { LayoutGroup } from "../layout/layout-group.js";
import type { Component } from "../transform/component.js";
import { stateOf } from "../transform/handles.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { DrivenTransformProperties as Driven } from "../transform/tracker.js";
import type { Axis } from "../values/geometry.js";

/** A component whose size comes late says so with `pending`, a getter that may read signals. */
type MaybeLate = Component & { readonly pending?: unknown };

function holds(node: RectTransform, test: (component: MaybeLate) => boolean): boolean {
  const passes = (component: Component): boolean => test(component) && component.enabled.value;
  return node.active.value && (node.components.value.some(passes) || node.children.value.some((n) => holds(n, test)));
}

/** Most rows have nothing that could be late, which this finds out with no signals made. */
function mayBeLate(node: LayoutNode): boolean {
  for (let part = node.firstPart; part !== null; part = part.next) if ("pending" in part.component) return true;
  for (let child = node.first; child !== null; child = child.next) if (mayBeLate(child)) return true;
  return false;
}

/** Whether some size in a row is still to come. */
export const isPending = (node: RectTransform): boolean =>
  mayBeLate(stateOf(node)) && holds(node, ({ pending }) => pending === true);

/** Whether a row's length follows a change of its breadth only some time later. */
export const measuresLate = (node: RectTransform): boolean => holds(node, ({ pending }) => pending !== undefined);

/** A group that a UI framework has yet to render into. */
export function isShell(node: RectTransform): boolean {
  return node.children.value.length === 0 && node.components.value.some((each) => each instanceof LayoutGroup);
}

/** Whether a row has a length of its own, where others say what they prefer. */
export function sizesItself(node: LayoutNode, axis: Axis): boolean {
  let part = node.firstPart;
  while (part?.component instanceof DrawOrder) part = part.next;
  return part === null || (node.driven & (Driven.SizeDeltaX << axis)) !== 0;
}
