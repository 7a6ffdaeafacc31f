import type { RectTransform } from "../transform/rect-transform.js";
import { screenToLocal } from "../transform/utility.js";
import { along, boundsOf, limit, type Axis, type Rect, type Vector2 } from "../values/geometry.js";
import { compose, transformPoint } from "../values/matrix.js";
import type { MovementType } from "./scroll-options.js";

/** One axis of a scroll view, in the viewport's units. */
export interface Span {
  /** The viewport's length. */
  readonly view: number;
  /** How much longer the content is; never negative. */
  readonly hidden: number;
  /** How far the viewport is from the content's left or top edge. In range, from 0 to `hidden`. */
  readonly offset: number;
  /** Whether the content starts at its right edge. */
  readonly mirrored: boolean;
}

export type Spans = readonly [Span, Span];

export const NO_SPAN: Span = { view: 0, hidden: 0, offset: 0, mirrored: false };
export const ZERO: Vector2 = { x: 0, y: 0 };

/** Unity's: a smaller error in position is left alone. */
export const TOLERANCE = 0.001;
/** Unity's: content that overflows by no more than this needs no scrollbar. */
export const SLACK = 0.01;

export function byAxis(value: (axis: Axis) => number): Vector2 {
  return { x: value(0) + 0, y: value(1) + 0 };
}

/** Whether two offsets differ by enough to matter. */
export function differ(a: Vector2, b: Vector2): boolean {
  return (a.x - b.x) ** 2 + (a.y - b.y) ** 2 > TOLERANCE ** 2;
}

export function startOf({ hidden, mirrored }: Span): number {
  return mirrored ? hidden : 0;
}

export function endOf({ hidden, mirrored }: Span): number {
  return mirrored ? 0 : hidden;
}

/** Whether it is there, or will be once it is back in range. */
export function isAtEnd(span: Span, movementType: MovementType): boolean {
  const resting = movementType === "unrestricted" ? span.offset : limit(span.offset, 0, span.hidden);
  return Math.abs(resting - endOf(span)) < SLACK;
}

/** An alignment as a share of the spare room, from the left or top. */
export function shareOf(align: "start" | "center" | "end", mirrored: boolean): number {
  return align === "center" ? 0.5 : Number((align === "end") !== mirrored);
}

export function sizeOf(node: RectTransform, axis: Axis): number {
  return (axis === 0 ? node.width : node.height).value;
}

export function stretches(node: RectTransform, axis: Axis): boolean {
  return along(node.anchorMin.value, axis) !== along(node.anchorMax.value, axis);
}

/**
 * The box round a node in an ancestor's space. It goes by fields, not by world matrices, so that it holds under a
 * zero scale further up and a `VisualTransform` does not scroll anything. Unless `placed`, only its size is right.
 */
export function boxIn(ancestor: RectTransform, node: RectTransform, placed: boolean = true): Rect {
  let points: readonly Vector2[] = node.localCorners.value;
  for (let each = node; each !== ancestor; each = each.parent.value!) {
    const scale = each.localScale.value;
    const origin = placed ? each.localPosition.value : ZERO;
    const matrix = compose(origin.x, origin.y, each.rotation.value, scale.x, scale.y);
    points = points.map(({ x, y }) => transformPoint(matrix, x, y));
  }
  return boundsOf(points);
}

/** That box's length. Unless something is turned, it takes no corners. */
export function lengthIn(ancestor: RectTransform, node: RectTransform, axis: Axis): number {
  let length = sizeOf(node, axis);
  for (let each = node; each !== ancestor; each = each.parent.value!) {
    if (each.rotation.value !== 0) return lengthOf(boxIn(ancestor, node, false), axis);
    length *= along(each.localScale.value, axis);
  }
  return Math.abs(length);
}

/** The box round a rectangle of the screen in a node's space, or null if it has none there. */
export function boxFromScreen(node: RectTransform, rect: Rect | null): Rect | null {
  if (rect === null) return null;
  const { x, y, width, height } = rect;
  const box = boundsOf(
    [
      { x, y },
      { x: x + width, y: y + height },
    ].map((point) => screenToLocal(node, point)),
  );
  return Number.isFinite(box.width + box.height) ? box : null;
}

export function lengthOf(box: Rect, axis: Axis): number {
  return axis === 0 ? box.width : box.height;
}

/** How far `box` starts after `view` does: from the left, or down from the top. */
export function leadOf(box: Rect, view: Rect, axis: Axis): number {
  return axis === 0 ? box.x - view.x : view.y + view.height - (box.y + box.height);
}

/** `shortAt` is the share of the spare room that lies left of, or above, content that is shorter than the viewport. */
export function spanOf(box: Rect, frame: Rect, axis: Axis, shortAt: number, mirrored: boolean): Span {
  const view = lengthOf(frame, axis);
  const excess = lengthOf(box, axis) - view;
  const offset = Math.max(-excess, 0) * shortAt - leadOf(box, frame, axis);
  return { view, hidden: Math.max(excess, 0), offset, mirrored };
}

/** What brings the offset back into range. */
export function correctionOf({ offset, hidden }: Span): number {
  const correction = limit(offset, 0, hidden) - offset;
  return Math.abs(correction) > TOLERANCE ? correction : 0;
}

/** Unity's normalized position: 0 at the left or bottom, 1 at the right or top. */
export function normalizedOf({ offset, hidden }: Span, axis: Axis): number {
  const fromLow = axis === 0 ? offset : hidden - offset;
  return hidden > 0 ? fromLow / hidden : Number(fromLow > TOLERANCE);
}

/** Where content at `position` goes when the offset grows by `delta`, through the nodes from the viewport down to it. */
export function positionAfter(position: Vector2, delta: Vector2, between: readonly RectTransform[]): Vector2 {
  let move: Vector2 = { x: -delta.x, y: delta.y };
  for (const each of between) {
    const turned = transformPoint(compose(0, 0, -each.rotation.value, 1, 1), move.x, move.y);
    move = byAxis((axis) => along(turned, axis) / along(each.localScale.value, axis));
  }
  return Number.isFinite(move.x + move.y) ? { x: position.x + move.x + 0, y: position.y + move.y + 0 } : position;
}
