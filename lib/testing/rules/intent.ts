// What a tree says of its author's intent. The rules stay quiet on these, unless they are strict.

import {
  along,
  AspectRatioFitter,
  AXES,
  clipsChildren,
  DrivenTransformProperties,
  LayoutGroup,
  rectTransformOptions,
  SafeArea,
  ScrollRect,
} from "../../index.js";
import type { Axis, Vector2 } from "../../index.js";
import { componentOf, type Box } from "../boxes.js";
import { contains, overlapDepth } from "../geometry/shape.js";
import type { Overhang } from "./overhangs.js";

/** How far a background may be inset from its parent's edges, in the parent's units. */
const BACKGROUND_MARGIN = 16;
const MAX_HAIRLINE = 2;
/** From a scrollbar's handle up to its track, its bar and the scroll view. */
const SCROLL_VIEW_DEPTH = 3;

/** Its anchors span its parent on an axis, and its content has no say in its size there. */
export function isStretched({ node }: Box, axis: Axis): boolean {
  if (along(node.anchorMin.value, axis) > 0 || along(node.anchorMax.value, axis) < 1) return false;
  const driver = node.driverOf(DrivenTransformProperties.SizeDeltaX << axis);
  return driver === null || driver === node.driverOf(DrivenTransformProperties.AnchorMinX << axis);
}

/** A background, an overlay or a page: stretched over all of its parent, give or take a thin margin or a notch. */
export function isBackdrop(box: Box): boolean {
  if (componentOf(box, SafeArea)) return true;
  if (!AXES.every((axis) => isStretched(box, axis))) return false;
  if (componentOf(box, AspectRatioFitter)) return box.parent !== null && contains(box, box.parent, 0.001);
  const [low, high] = [box.node.offsetMin.value, box.node.offsetMax.value];
  return Math.max(low.x, low.y, -high.x, -high.y) <= BACKGROUND_MARGIN;
}

const holders: WeakMap<Box, boolean> = new WeakMap();

/**
 * A node that only gathers its children, so that its own rectangle means nothing. It has no area, or else it is bare,
 * was left at the default size, and has a child that is clear of it or covers it.
 */
export function isHolder(box: Box): boolean {
  if (box.area === 0) return true;
  if (box.parent === null || box.children.length === 0 || box.components.length > 0) return false;
  if (!holders.has(box)) {
    const { width, height } = box.node.rect.value;
    const { x, y } = rectTransformOptions.sizeDelta.default;
    const ignoresIt = (child: Box): boolean =>
      child.area > 0 && (overlapDepth(box, child) < 0 || (child.area > 4 * box.area && contains(child, box, 0)));
    const untouched = width === x && height === y && box.node.drivenProperties.value === 0;
    holders.set(box, untouched && !clipsChildren(box.node) && box.children.some(ignoresIt));
  }
  return holders.get(box)!;
}

/** The nearest ancestor whose rectangle means something. */
export function frameOf(box: Box, strict: boolean): Box | null {
  let frame = box.parent;
  while (frame?.parent && (strict ? frame.area === 0 : isHolder(frame)) && !clipsChildren(frame.node))
    frame = frame.parent;
  return frame;
}

/** Its parent's group leaves it out, as for a badge, or is told to stack its members by a negative spacing. */
export function isLayeredInGroup({ node, parent }: Box): boolean {
  const group = parent && componentOf(parent, LayoutGroup);
  if (!group) return false;
  if ((node.drivenProperties.value & DrivenTransformProperties.AnchoredPosition) === 0) return true;
  const { spacing = 0 } = (group as { settings?: { spacing?: number | Vector2 } }).settings ?? {};
  return (typeof spacing === "number" ? spacing : Math.min(spacing.x, spacing.y)) < 0;
}

/** A divider or a border, which is drawn over the edges of its neighbours. */
export function isHairline({ node, children }: Box): boolean {
  const { width, height } = node.rect.value;
  const sides = [Math.abs(width), Math.abs(height)];
  return children.length === 0 && Math.min(...sides) <= MAX_HAIRLINE && Math.max(...sides) > 8 * MAX_HAIRLINE;
}

/** The content, a bar or a handle of a scroll view. */
export function isScrollPart({ node, parent }: Box): boolean {
  for (let depth = 0, above = parent; above !== null && depth < SCROLL_VIEW_DEPTH; depth++, above = above.parent) {
    const parts = componentOf(above, ScrollRect)?.parts.value;
    if (parts && parts.viewport !== node && Object.values(parts).includes(node)) return true;
  }
  return false;
}

/** Both of its anchors are on the edge that it crosses, or past it. */
export function isPinnedTo({ node }: Box, { axis, high }: Overhang): boolean {
  return high ? along(node.anchorMin.value, axis) >= 1 : along(node.anchorMax.value, axis) <= 0;
}

/** The part of a slider that its value places: a fill that grows from the edge it crosses, or a handle on its anchor. */
export function isGauge(box: Box, { axis, high, amount, length }: Overhang): boolean {
  const { node } = box;
  const [min, max] = [along(node.anchorMin.value, axis), along(node.anchorMax.value, axis)];
  if (node.drivenProperties.value !== 0 || !isStretched(box, (1 - axis) as Axis)) return false;
  const offset = along((high ? node.offsetMax : node.offsetMin).value, axis);
  if (min < max) return (high ? max <= 1 : min >= 0) && Math.abs(offset) <= BACKGROUND_MARGIN;
  const track = box.parent!.slabs[axis];
  const isSmall = length <= (track.high - track.low) / 2;
  return isSmall && along(node.anchoredPosition.value, axis) === 0 && amount <= length / 2;
}

/** A thin strip along one of its parent's edges, such as a shadow, which meets the next at the corner. */
export function isTrim(box: Box): boolean {
  const { node, children } = box;
  return AXES.some((axis) => {
    const [min, max] = [along(node.anchorMin.value, axis), along(node.anchorMax.value, axis)];
    const isThin = min === max && (min === 0 || min === 1) && along(node.sizeDelta.value, axis) <= BACKGROUND_MARGIN;
    return isThin && children.length === 0 && isStretched(box, (1 - axis) as Axis);
  });
}
