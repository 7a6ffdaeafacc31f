import { untracked } from "@preact/signals-core";
import { edgeOf, localPositionOf } from "../engine/fields.js";
import type { LayoutNode } from "../engine/node.js";
import { Flag } from "../engine/slots.js";
import { isOnlyMoved, shownAt } from "../engine/world.js";
import { clipsChildren, isClipping } from "../scrolling/rect-mask.js";
import { stateOf, transformOf } from "../transform/handles.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { containsWorldPoint } from "../transform/utility.js";
import { checkKeys } from "../values/check-keys.js";
import type { Axis, Vector2 } from "../values/geometry.js";
import { invert, transformPoint } from "../values/matrix.js";
import { check, VECTOR } from "../values/options.js";

export interface HitTestOptions {
  /** Asked of each node under the point, from the top down. One that it refuses lets the point through. */
  readonly filter?: (node: RectTransform) => boolean;
}

function covers(node: LayoutNode, axis: Axis, at: number): boolean {
  return (at - edgeOf(node, axis, 0)) * (at - edgeOf(node, axis, 1)) <= 0;
}

/**
 * Adds the nodes under a point in `node`'s space, bottom first. A child may lie anywhere, so all but the clipped are
 * visited; that is done on the engine's numbers, where signals would be made for every node.
 */
function gather(node: LayoutNode, x: number, y: number, hits: RectTransform[]): void {
  const inside = covers(node, 1, y) && covers(node, 0, x);
  if (inside) hits.push(transformOf(node));
  else if (node.first === null || isClipping(node)) return;
  for (let child = node.first; child !== null; child = child.next) {
    if ((child.flags & Flag.Live) === 0) continue;
    const left = localPositionOf(child, 0);
    const up = localPositionOf(child, 1);
    if (isOnlyMoved(child)) {
      gather(child, x - left, y - up, hits);
    } else {
      const inverse = invert(shownAt(child, left, up));
      const point = inverse && transformPoint(inverse, x, y);
      if (point !== null) gather(child, point.x, point.y, hits);
    }
  }
}

/** The topmost active node at a point in world space, among `root` and its descendants, or null. It follows no signals. */
export function hitTest(root: RectTransform, worldPoint: Vector2, options: HitTestOptions = {}): RectTransform | null {
  const top = stateOf(root);
  check(VECTOR, worldPoint, top, "worldPoint");
  checkKeys(options, ["filter"], top);
  return untracked(() => {
    // This read settles the tree.
    const inverse = invert(root.worldMatrix.value);
    if (inverse === null || !root.activeInHierarchy.value) return null;
    for (let above = root.parent.value; above !== null; above = above.parent.value) {
      if (clipsChildren(above) && !containsWorldPoint(above, worldPoint)) return null;
    }
    const { x, y } = transformPoint(inverse, worldPoint.x, worldPoint.y);
    const hits: RectTransform[] = [];
    gather(top, x, y, hits);
    return hits.findLast((node) => options.filter?.(node) ?? true) ?? null;
  });
}
