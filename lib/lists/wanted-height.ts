import { getPreferredSize } from "../layout/queries.js";
import type { Component } from "../transform/component.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { DrivenTransformProperties as Driven } from "../transform/tracker.js";

/** A component whose size is still to come says so with `pending`, a getter that may read signals. */
function isPending(component: Component & { readonly pending?: unknown }): boolean {
  return component.pending === true && component.enabled.value;
}

function isWaiting(node: RectTransform): boolean {
  return node.active.value && (node.components.value.some(isPending) || node.children.value.some(isWaiting));
}

/** The height that a row's own layout asks for. 0 is a row with nothing in it yet. */
export function wantedHeight(node: RectTransform, filled: boolean): number {
  if (!filled && isWaiting(node)) return 0;
  const ownSize = node.components.value.length === 0 || node.drivenProperties.value & Driven.SizeDeltaY;
  return ownSize ? node.height.value : getPreferredSize(node, 1);
}
