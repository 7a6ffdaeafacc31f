import { findNeighbour, hitTest, screenToWorld, ScrollRect } from "rect-signals";
import type { NeighbourDirection, RectTransform } from "rect-signals";
import { isControl, partOf } from "./parts.js";
import type { ShopScreen } from "./screen.js";

const SLIDER_STEP = 5;

function controlsIn(node: RectTransform): RectTransform[] {
  if (!node.active.value) return [];
  return isControl(node) ? [node] : node.children.value.flatMap(controlsIn);
}

/** The menu or scroll view that a control is in. */
function scopeOf(node: RectTransform): RectTransform | null {
  const parent = node.parent.value;
  return parent === null || partOf(parent).close || parent.getComponent(ScrollRect) ? parent : scopeOf(parent);
}

function isInSight(root: RectTransform, node: RectTransform): boolean {
  const { x, y, width, height } = node.screenRect.value;
  const middle = screenToWorld(root, { x: x + width / 2, y: y + height / 2 });
  return hitTest(root, middle, { filter: isControl }) === node;
}

/** An arrow key, or a gamepad's. It goes to the end of a scroll view before it leaves, and never leaves a menu. */
export function navigate({ root, focus }: ShopScreen, direction: NeighbourDirection): void {
  const from = focus.value;
  if (!from?.activeInHierarchy.value) return void (focus.value = controlsIn(root)[0]);
  const { level } = partOf(from);
  if (level && (direction === "left" || direction === "right")) {
    level.value = Math.min(Math.max(level.value + (direction === "left" ? -SLIDER_STEP : SLIDER_STEP), 0), 100);
    return;
  }
  const scope = scopeOf(from) ?? root;
  const inside = scope === root ? [] : controlsIn(scope);
  const outside = partOf(scope).close ? [] : controlsIn(root).filter((each) => isInSight(root, each));
  focus.value = findNeighbour(from, direction, inside) ?? findNeighbour(from, direction, outside) ?? from;
}

/** Escape, or a gamepad's B. */
export function goBack({ focus }: ShopScreen): void {
  const scope = focus.value && scopeOf(focus.value);
  if (scope) partOf(scope).close?.();
}
