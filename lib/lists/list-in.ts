import type { RectTransform } from "../transform/rect-transform.js";
import type { VirtualList } from "./virtual-list.js";

/** By content, the list that fills it. Apart, so that a renderer can ask without bundling the list. */
export const listIn: WeakMap<RectTransform, VirtualList<unknown>> = /* @__PURE__ */ new WeakMap();

/** The list whose rows go in a node, or null. */
export function virtualListOf(content: RectTransform | null): VirtualList<unknown> | null {
  return listIn.get(content!) ?? null;
}
