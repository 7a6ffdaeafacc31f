import { DrawOrder, inDrawOrder, type Vector2 } from "../index.js";
import { subtreeOf, type Box } from "./boxes.js";
import { clip } from "./geometry/shape.js";

/** What is shown of a subtree, from back to front. */
export function backToFront(root: Box): Box[] {
  const boxes = subtreeOf(root);
  if (!boxes.some((box) => box.component(DrawOrder))) return boxes;
  const byNode = new Map(boxes.map((box) => [box.node, box]));
  return inDrawOrder(root.node).flatMap((node) => byNode.get(node) ?? []);
}

/** What masks and viewports leave of a box, or of a polygon that is drawn with it. */
export function visiblePart(box: Box, polygon: readonly Vector2[] = box.corners): readonly Vector2[] {
  for (let mask = box.clip; mask !== null; mask = mask.clip) polygon = mask.area === 0 ? [] : clip(polygon, mask);
  return polygon;
}
