import { untracked } from "@preact/signals-core";
import { catchUp } from "../reactive/settle.js";
import { clipsChildren } from "../scrolling/rect-mask.js";
import { stateOf, transformOf } from "../transform/handles.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { checkKeys } from "../values/check-keys.js";
import type { Vector2 } from "../values/geometry.js";
import { invert, transformPoint } from "../values/matrix.js";
import { check, VECTOR } from "../values/options.js";
import { byOrder, drawOrderOf, sortLifted } from "./draw-order.js";
import { motionOf, transitionOn } from "./motion.js";
import { reachOf } from "./reach.js";
import { NO_SHIFT, shifted, shiftOf } from "./shift.js";

export interface HitTestOptions {
  /** Asked of each node under the point, from the top down. One that it refuses lets the point through. */
  readonly filter?: (node: RectTransform) => boolean;
}

/** A point as a node sees it: from its top-left corner as that is drawn, y down. */
interface Probe extends Vector2 {
  readonly inside: boolean;
}

const covers = (at: number, size: number): boolean => at * (at - size) <= 0;

/** Takes a point from a node's parent to the node. Null where a zero scale has flattened it. */
function enter(node: RectTransform, point: Vector2 | null): Probe | null {
  const pose = motionOf(node)?.shown.value;
  const placement = { width: node.width.value, height: node.height.value, matrix: node.layoutMatrix.value };
  const { width, height, matrix } = shifted(placement, pose ? shiftOf(node, pose) : NO_SHIFT);
  const inverse = invert(matrix);
  if (point === null || inverse === null) return null;
  const { x, y } = transformPoint(inverse, point.x, point.y);
  return { x, y, inside: covers(x, width) && covers(y, height) };
}

/** The same from world space. `clipped` says whether an ancestor cuts it off there. */
function descend(node: RectTransform, world: Vector2): { probe: Probe | null; clipped: boolean } {
  const parent = node.parent.value;
  if (parent === null) {
    const corner = node.worldCorners.value[1];
    return { probe: enter(node, { x: world.x - corner.x, y: corner.y - world.y }), clipped: false };
  }
  const { probe, clipped } = descend(parent, world);
  const cut = clipped || (!probe?.inside && clipsChildren(parent));
  return { probe: enter(node, probe), clipped: cut && !drawOrderOf(node).lifted };
}

/** The children that may have something at a point, from back to front. */
function candidates(node: RectTransform, point: Vector2): RectTransform[] {
  const reach = reachOf(stateOf(node));
  const { children } = reach;
  if (children.length === 0) return [];
  // Members that are moving are not where the index has them.
  const near = transitionOn(node)?.moving.value
    ? children
    : reach.index.search(point.x, -point.y).map((at) => children[at]);
  return byOrder(near.map(transformOf));
}

function topmost(node: RectTransform, probe: Probe | null, filter: HitTestOptions["filter"]): RectTransform | null {
  if (probe === null || (!probe.inside && clipsChildren(node))) return null;
  for (const child of candidates(node, probe).reverse()) {
    const hit = topmost(child, enter(child, probe), filter);
    if (hit !== null) return hit;
  }
  return probe.inside && (filter?.(node) ?? true) ? node : null;
}

/**
 * The topmost active node that is drawn at a point in world space, among `root` and its descendants, or null. It
 * follows no signals.
 */
export function hitTest(root: RectTransform, worldPoint: Vector2, options: HitTestOptions = {}): RectTransform | null {
  const top = stateOf(root);
  check(VECTOR, worldPoint, top, "worldPoint");
  checkKeys(options, ["filter"], top);
  return untracked(() => {
    catchUp(top);
    if (!root.activeInHierarchy.value) return null;
    for (const layer of [root, ...sortLifted(reachOf(top).lifted.map(transformOf))].reverse()) {
      const { probe, clipped } = descend(layer, worldPoint);
      const hit = clipped ? null : topmost(layer, probe, options.filter);
      if (hit !== null) return hit;
    }
    return null;
  });
}
