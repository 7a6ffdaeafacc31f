import type { RectTransform } from "../transform/rect-transform.js";
import { containsScreenPoint, screenToLocal } from "../transform/utility.js";
import { along, AXES, limit, type Axis, type Vector2 } from "../values/geometry.js";
import { byAxis, handleSizeOf, lengthOf, type Spans } from "./scroll-geometry.js";
import { DIRECTIONS, type MovementType } from "./scroll-options.js";
import type { ScrollParts } from "./scroll-parts.js";
import { draggedOffset, pullOf } from "./scroll-physics.js";

/** A pointer's hold on a scroll view. */
export interface Drag {
  /** Whether the content keeps its speed when let go. */
  readonly throws: boolean;
  /** The offset with the pointer at a screen point. */
  offsetAt(point: Vector2, spans: Spans, movementType: MovementType): Vector2;
  /** Keeps the hold on the same place when the content's coordinates shift under it. */
  shift(delta: Vector2): void;
}

function contentDrag(viewport: RectTransform, start: Vector2, from: Spans, movementType: MovementType): Drag {
  const grip = screenToLocal(viewport, start);
  let origin = byAxis((axis) => (movementType === "elastic" ? pullOf(from[axis]) : from[axis].offset));
  return {
    throws: true,
    offsetAt(point, spans, movementType) {
      const { x, y } = screenToLocal(viewport, point);
      const wanted = { x: origin.x + grip.x - x, y: origin.y + y - grip.y };
      return byAxis((axis) => draggedOffset(spans[axis], along(wanted, axis), movementType));
    },
    shift(delta) {
      origin = { x: origin.x + delta.x, y: origin.y + delta.y };
    },
  };
}

/** A press beside the handle takes hold of its middle. */
function handleDrag(handle: RectTransform, axis: Axis, start: Vector2, from: Spans): Drag {
  const track = handle.parent.value!;
  /** From 0 at the track's left or top, to 1. */
  const fraction = (point: Vector2): number => {
    const rect = track.rect.value;
    const share = (along(screenToLocal(track, point), axis) - along(rect, axis)) / lengthOf(rect, axis);
    return axis === 0 ? share : 1 - share;
  };
  const size = handleSizeOf(from[axis]);
  const lead = limit(from[axis].offset / from[axis].hidden, 0, 1) * (1 - size);
  const grip = containsScreenPoint(handle, start) ? fraction(start) - lead : size / 2;
  return {
    throws: false,
    offsetAt(point, spans) {
      const { view, hidden } = spans[axis];
      const offset = (fraction(point) - grip) * (view + hidden);
      return byAxis((each) => (each === axis && !Number.isNaN(offset) ? limit(offset, 0, hidden) : spans[each].offset));
    },
    shift() {},
  };
}

/** A press on a scrollbar drags its handle; any other drags the content. */
export function dragFrom(point: Vector2, parts: ScrollParts, spans: Spans, movementType: MovementType): Drag {
  for (const axis of AXES) {
    const bar = parts[`${DIRECTIONS[axis]}Scrollbar`];
    const handle = parts[`${DIRECTIONS[axis]}Handle`];
    if (handle !== null && bar!.active.value && containsScreenPoint(bar!, point)) {
      return handleDrag(handle, axis, point, spans);
    }
  }
  return contentDrag(parts.viewport!, point, spans, movementType);
}
