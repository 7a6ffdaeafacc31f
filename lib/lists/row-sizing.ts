import { DrawOrder } from "../appearance/draw-order.js";
import { LayoutGroup } from "../layout/layout-group.js";
import type { Component } from "../transform/component.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { DrivenTransformProperties as Driven } from "../transform/tracker.js";
import type { Axis } from "../values/geometry.js";

/** A component whose size comes late says so with `pending`, a getter that may read signals. */
type MaybeLate = Component & { readonly pending?: unknown };

function holds(node: RectTransform, test: (component: MaybeLate) => boolean): boolean {
  const passes = (component: Component): boolean => test(component) && component.enabled.value;
  return node.active.value && (node.components.value.some(passes) || node.children.value.some((n) => holds(n, test)));
}

/** Whether some size in a row is still to come. */
export const isPending = (node: RectTransform): boolean => holds(node, ({ pending }) => pending === true);

/** Whether a row's length follows a change of its breadth only some time later. */
export const measuresLate = (node: RectTransform): boolean => holds(node, ({ pending }) => pending !== undefined);

/** A group that a UI framework has yet to render into. */
export function isShell(node: RectTransform): boolean {
  return node.children.value.length === 0 && node.components.value.some((each) => each instanceof LayoutGroup);
}

/** Whether a row has a length of its own, where others say what they prefer. */
export function sizesItself(node: RectTransform, axis: Axis): boolean {
  const bare = node.components.value.every((each) => each instanceof DrawOrder);
  return bare || (node.drivenProperties.value & (Driven.SizeDeltaX << axis)) !== 0;
}
