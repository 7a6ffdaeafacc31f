import type { Vector2 } from "../index.js";
import type { Box } from "./boxes.js";
import { clip } from "./geometry/shape.js";

/** Boxes given in pre-order, from the one that is drawn first to the one on top. */
export function inDrawOrder(boxes: readonly Box[]): readonly Box[] {
  return boxes;
}

/** What masks and viewports leave of a box, or of a polygon that is drawn with it. */
export function visiblePart(box: Box, polygon: readonly Vector2[] = box.corners): readonly Vector2[] {
  for (let mask = box.clip; mask !== null; mask = mask.clip) polygon = mask.area === 0 ? [] : clip(polygon, mask);
  return polygon;
}
