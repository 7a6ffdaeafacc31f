import { LayoutDirection } from "../components/layout-direction.js";
import type { RectTransform } from "../transform/rect-transform.js";

/** What the nearest enabled `LayoutDirection` at or above a node says. Effects can follow it. */
export function isRightToLeft(node: RectTransform | null): boolean {
  for (let each = node; each !== null; each = each.parent.value) {
    for (const component of each.components.value) {
      if (component instanceof LayoutDirection && component.enabled.value) {
        return component.direction.value === "rightToLeft";
      }
    }
  }
  return false;
}
