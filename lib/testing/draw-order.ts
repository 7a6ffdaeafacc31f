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

function isClippedBy(mask: Box, { clip }: Box): boolean {
  return clip !== null && (clip === mask || isClippedBy(mask, clip));
}

/**
 * What masks and viewports leave of a box, or of a polygon that is drawn with it. Those that also clip `beside` are
 * left out: the two scroll into view together, so how they meet does not depend on them.
 */
export function visiblePart(box: Box, polygon: readonly Vector2[] = box.corners, beside?: Box): readonly Vector2[] {
  for (let mask = box.clip; mask !== null && !(beside && isClippedBy(mask, beside)); mask = mask.clip) {
    polygon = mask.area === 0 ? [] : clip(polygon, mask);
  }
  return polygon;
}
