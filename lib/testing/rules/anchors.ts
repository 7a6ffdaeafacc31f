// The second idea: what a node's anchors ask for is meant. The rules stay quiet on it, unless they are strict.

import { along, AspectRatioFitter, AXES, DrivenTransformProperties as Driven } from "../../index.js";
import { DrawOrder, LayoutGroup, Popover, SafeArea, ScrollRect, type Axis, type Vector2 } from "../../index.js";
import type { Box } from "../boxes.js";
import type { Overhang } from "./overhangs.js";

/** The widest margin or trim, in the parent's units. */
const MARGIN = 16;
const HAIRLINE = 2;
/** From a scrollbar's handle up to its track, its bar and the scroll view. */
const SCROLL_VIEW_DEPTH = 3;
/** Anchors or lengths this close are the same but for rounding. */
export const ROUNDING = 0.001;

export function anchorsOf({ node }: Box, axis: Axis): [min: number, max: number] {
  return [along(node.anchorMin.value, axis), along(node.anchorMax.value, axis)];
}

export function lengthOf({ rect }: Box, axis: Axis): number {
  return Math.abs(axis === 0 ? rect.width : rect.height);
}

/** Its anchors are apart on an axis, and its content has no say in its size there. */
function followsAnchors(box: Box, axis: Axis): boolean {
  const [min, max] = anchorsOf(box, axis);
  const driver = min < max && box.node.driverOf(Driven.SizeDeltaX << axis);
  return driver === null || driver === box.node.driverOf(Driven.AnchorMinX << axis);
}

export function isStretched(box: Box, axis: Axis): boolean {
  const [min, max] = anchorsOf(box, axis);
  return min <= 0 && max >= 1 && followsAnchors(box, axis);
}

/** A background, an overlay or a page: stretched over all of its parent, give or take a thin margin or a notch. */
export function isBackdrop(box: Box): boolean {
  if (box.component(SafeArea)) return true;
  if (box.look?.text || !AXES.every((axis) => isStretched(box, axis))) return false;
  if (box.component(AspectRatioFitter)) return box.parent !== null && box.holds(box.parent, ROUNDING);
  const [low, high] = [box.node.offsetMin.value, box.node.offsetMax.value];
  return Math.max(low.x, low.y, -high.x, -high.y) <= MARGIN;
}

/** A divider, or a border or a shadow along one of its parent's edges. */
function isTrim(box: Box): boolean {
  if (box.children.length > 0 || box.look?.text) return false;
  return AXES.some((axis) => {
    const [across, thickness] = [(1 - axis) as Axis, lengthOf(box, axis)];
    if (thickness <= HAIRLINE) return lengthOf(box, across) > MARGIN;
    const [min, max] = anchorsOf(box, axis);
    return thickness <= MARGIN && min === max && (min === 0 || min === 1) && isStretched(box, across);
  });
}

/** The content, a bar or a handle of a scroll view. */
export function isScrollPart({ node, parent }: Box): boolean {
  for (let depth = 0, above = parent; above !== null && depth < SCROLL_VIEW_DEPTH; depth++, above = above.parent) {
    const parts = above.component(ScrollRect)?.parts.value;
    if (parts && parts.viewport !== node && Object.values(parts).includes(node)) return true;
  }
  return false;
}

/** A popover, or what is drawn over everything: it belongs to the screen rather than to its parent. */
export function isLifted(box: Box): boolean {
  return box.component(DrawOrder)?.settings.lifted === true || box.component(Popover) !== undefined;
}

/** It is set over its siblings on purpose: by its draw order, as a scrollbar, out of their group, or in a stack. */
export function floats(box: Box): boolean {
  if (isLifted(box) || isScrollPart(box) || box.component(DrawOrder)?.settings.order) return true;
  const group = box.parent?.component(LayoutGroup);
  if (!group) return false;
  if ((box.drivenProperties & Driven.AnchoredPosition) === 0) return true;
  const { spacing = 0 } = group.settings as { spacing?: number | Vector2 };
  return (typeof spacing === "number" ? spacing : Math.min(spacing.x, spacing.y)) < 0;
}

/** It is meant to lie over or under whatever is beside it. */
export function isOverlay(box: Box): boolean {
  return floats(box) || isBackdrop(box) || isTrim(box);
}

/** Both of its anchors are on the edge that it crosses, or past it. */
export function isPinnedTo(box: Box, { axis, high }: Overhang): boolean {
  const [min, max] = anchorsOf(box, axis);
  return high ? min >= 1 : max <= 0;
}

/** It reaches past an edge by an offset from its anchors, and so by as much on any screen: a shadow, a slider's fill. */
export function bleeds(box: Box, { axis, high }: Overhang): boolean {
  if (isStretched(box, axis)) return true;
  const [min, max] = anchorsOf(box, axis);
  const offset = along((high ? box.node.offsetMax : box.node.offsetMin).value, axis);
  return (high ? max <= 1 : min >= 0) && Math.abs(offset) <= MARGIN && followsAnchors(box, axis);
}

/** It is small and centred on its anchor, and so goes wherever that does: a marker, a handle. */
export function marksAnchor(box: Box, axis: Axis): boolean {
  const { node, parent } = box;
  const [min, max] = anchorsOf(box, axis);
  const isCentred = along(node.pivot.value, axis) === 0.5 && along(node.anchoredPosition.value, axis) === 0;
  return min === max && min >= 0 && max <= 1 && isCentred && lengthOf(box, axis) <= lengthOf(parent!, axis) / 2;
}
