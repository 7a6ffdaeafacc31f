import { DrivenTransformProperties as Driven } from "../transform/tracker.js";
import { AXES, limit } from "../values/geometry.js";
import type { FieldDriver } from "./field-driver.js";
import { handleSizeOf, normalizedOf, type Spans } from "./scroll-geometry.js";
import { DIRECTIONS } from "./scroll-options.js";
import type { ScrollParts } from "./scroll-parts.js";

/** Gives each handle the rectangle that Unity would. It slides by position, not by anchors, which costs no layout. */
export function placeHandles(driver: FieldDriver, parts: ScrollParts, spans: () => Spans): void {
  for (const axis of AXES) {
    const handle = parts[`${DIRECTIONS[axis]}Handle`];
    if (handle === null) continue;
    const track = handle.parent.value!;
    const size = handleSizeOf(spans()[axis]);
    const travel = (1 - size) * (axis === 0 ? track.width : track.height).value;
    driver.set(handle, Driven.AnchorMinX << axis, 0);
    driver.set(handle, Driven.AnchorMaxX << axis, size);
    driver.set(handle, Driven.AnchoredPositionX << axis, limit(normalizedOf(spans()[axis], axis), 0, 1) * travel);
    driver.set(handle, Driven.AnchorMinX << (1 - axis), 0);
    driver.set(handle, Driven.AnchorMaxX << (1 - axis), 1);
  }
}
