import type { RectTransform } from "../transform/rect-transform.js";
import { containsScreenPoint, screenToLocal } from "../transform/utility.js";
import { along, AXES, limit, type Axis, type Vector2 } from "../values/geometry.js";
import { byAxis, lengthOf, startOf, type Spans } from "./scroll-geometry.js";
import { DIRECTIONS, type MovementType } from "./scroll-options.js";
import { draggedOffset, pullOf } from "./scroll-physics.js";
import { handleShare, isReversed, type Bars } from "./scrollbar-handles.js";

/** A pointer's hold on a scroll view. */
export interface Drag {
  /** Content keeps its speed when let go, and a handle does not. */
  readonly holds: "content" | "handle";
  /** The offset with the pointer at a screen point. */
  offsetAt(point: Vector2, spans: Spans, movementType: MovementType): Vector2;
  /** Keeps the hold on the same place when the content's coordinates shift under it. */
  shift(delta: Vector2): void;
}

function contentDrag(viewport: RectTransform, start: Vector2, from: Spans, movementType: MovementType): Drag {
  const grip = screenToLocal(viewport, start);
  // From the start edge, which moves as right-to-left content grows.
  let origin = byAxis(
    (axis) => (movementType === "elastic" ? pullOf(from[axis]) : from[axis].offset) - startOf(from[axis]),
  );
  return {
    holds: "content",
    offsetAt(point, spans, movementType) {
      const { x, y } = screenToLocal(viewport, point);
      const wanted = { x: origin.x + grip.x - x, y: origin.y + y - grip.y };
      return byAxis((axis) => draggedOffset(spans[axis], startOf(spans[axis]) + along(wanted, axis), movementType));
    },
    shift(delta) {
      origin = { x: origin.x + delta.x, y: origin.y + delta.y };
    },
  };
}

/**
 * A press beside the handle takes hold of its middle. When the content shifts, as when older rows load, the pointer's
 * place comes to mean the shifted offset, and the track on each side of it covers what lies on that side.
 */
function handleDrag(bars: Bars, handle: RectTransform, axis: Axis, start: Vector2, from: Spans): Drag {
  const track = handle.parent.value!;
  /** From 0 at the end of the track where the offset is 0, to 1. */
  const fraction = (point: Vector2): number => {
    const rect = track.rect.value;
    const share = (along(screenToLocal(track, point), axis) - along(rect, axis)) / lengthOf(rect, axis);
    return (axis === 0) !== isReversed(bars, axis) ? share : 1 - share;
  };
  const size = handleShare(bars, from[axis], axis);
  const lead = limit(from[axis].offset / from[axis].hidden, 0, 1) * (1 - size);
  const grip = containsScreenPoint(handle, start) ? fraction(start) - lead : size / 2;
  let knot = { place: 0, offset: 0 };
  let last = NaN;
  let shifted = false;
  return {
    holds: "handle",
    offsetAt(point, spans) {
      const { offset, hidden } = spans[axis];
      const place = limit((fraction(point) - grip) / (1 - size), 0, 1);
      if (shifted) knot = { place: last, offset };
      shifted = false;
      const wanted =
        place < knot.place
          ? (knot.offset * place) / knot.place
          : hidden - ((hidden - knot.offset) * (1 - place)) / (1 - knot.place);
      const stays = place === last || hidden === 0 || Number.isNaN(wanted);
      last = place;
      return byAxis((each) => (each === axis && !stays ? limit(wanted, 0, hidden) : spans[each].offset));
    },
    shift() {
      shifted = !Number.isNaN(last);
    },
  };
}

/** A press on a scrollbar drags its handle; any other drags the content. */
export function dragFrom(point: Vector2, bars: Bars, spans: Spans): Drag {
  const { parts, options } = bars;
  for (const axis of AXES) {
    const bar = parts[`${DIRECTIONS[axis]}Scrollbar`];
    const handle = parts[`${DIRECTIONS[axis]}Handle`];
    if (handle !== null && bar!.active.value && containsScreenPoint(bar!, point)) {
      return handleDrag(bars, handle, axis, point, spans);
    }
  }
  return contentDrag(parts.viewport!, point, spans, options.movementType.value);
}
