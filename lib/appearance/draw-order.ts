import { Component } from "../transform/component.js";
import { defineComponent } from "../transform/define-component.js";
import type { RectTransform } from "../transform/rect-transform.js";

/** Changes when its node is drawn and hit, and leaves its place in the layout alone. */
export class DrawOrder
  extends /* @__PURE__ */ defineComponent(Component, "DrawOrder", {
    /** Siblings are drawn from the lowest to the highest, and equals in their own order. */
    order: { kind: "number", default: 0, integer: true, min: -1e9, max: 1e9, affects: "nothing" },
    /** Draws it over all that is not lifted, and out of its ancestors' clipping. */
    lifted: { kind: "boolean", default: false, affects: "nothing" },
  }) {}

export interface Stacking {
  readonly order: number;
  readonly lifted: boolean;
}

export const IN_PLACE: Stacking = { order: 0, lifted: false };

/** What a node's enabled `DrawOrder` says. Of several, the orders add up and any one lifts. Effects can follow it. */
export function drawOrderOf(node: RectTransform): Stacking {
  let stacking = IN_PLACE;
  for (const each of node.components.value) {
    if (!(each instanceof DrawOrder && each.enabled.value)) continue;
    stacking = { order: stacking.order + each.order.value, lifted: stacking.lifted || each.lifted.value };
  }
  return stacking;
}

/** Siblings from back to front. */
export function byOrder(siblings: readonly RectTransform[]): RectTransform[] {
  return siblings.toSorted((a, b) => drawOrderOf(a).order - drawOrderOf(b).order);
}

/** Lifted nodes from back to front: by `order`, then as they come in the tree, and never behind a lifted ancestor. */
export function sortLifted(lifted: Iterable<RectTransform>): RectTransform[] {
  const keys = Array.from(lifted, (node) => {
    let order = -Infinity;
    const path: number[] = [];
    for (let each: RectTransform | null = node; each !== null; each = each.parent.value) {
      const own = drawOrderOf(each);
      if (own.lifted) order = Math.max(order, own.order);
      path.push(each.parent.value?.children.value.indexOf(each) ?? 0);
    }
    return { node, key: [order, ...path.reverse()] };
  });
  keys.sort(({ key: a }, { key: b }) => {
    const at = a.findIndex((part, i) => part !== b[i]);
    return at in b ? a[at] - b[at] : a.length - b.length;
  });
  return keys.map(({ node }) => node);
}

/** `root` and its active descendants, from back to front. Effects can follow it. */
export function inDrawOrder(root: RectTransform): RectTransform[] {
  const layers = new Map<RectTransform, RectTransform[]>();
  const visit = (node: RectTransform, layer: RectTransform[]): void => {
    layer.push(node);
    for (const child of byOrder(node.children.value)) {
      if (!child.active.value) continue;
      visit(child, drawOrderOf(child).lifted ? layers.set(child, []).get(child)! : layer);
    }
  };
  const ground: RectTransform[] = [];
  visit(root, ground);
  return ground.concat(sortLifted(layers.keys()).flatMap((node) => layers.get(node)!));
}
