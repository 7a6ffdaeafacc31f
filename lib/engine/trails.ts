import type { Axis } from "../values/geometry.js";
import type { LayoutNode } from "./node.js";
import { Flag } from "./slots.js";

// Ways down a tree to the few nodes that the signal layer must find there without a scan. At each node a trail is the
// set of children that it goes on to. It is left from below, and rubbed out as it is followed.

export const enum Trail {
  // To outputs whose subscribers trust them until told otherwise: stored values, `activeInHierarchy`, widths,
  // other layout, and world space.
  Stored,
  Inherited,
  Width,
  Layout,
  World,
  /** To inputs in an island that may be out of date. Add the axis. */
  WaitingX,
}

/**
 * A trail at one node. What is doubted is nearly always trusted again, so following a trail only marks its steps as
 * spent, and the next time drops those that still are. Taking each out and putting it back was half the cost of a doubt.
 */
export class Steps extends Set<object> {
  /** Whether it leads to something trusted, and the way to it has been left from the root. */
  isLive: boolean = false;
  /** The parent's, while that holds this node. */
  above: Steps | null = null;
}

export function trailAt(node: LayoutNode, trail: Trail): Steps {
  return ((node.trails ??= [])[trail] ??= new Steps());
}

/** Leaves the way to a waiting input from the top of its island. With `joining`, from its parent's island too. */
export function markWaiting(node: LayoutNode, axis: Axis, joining: boolean): void {
  node.flags |= Flag.WaitingX << axis;
  if ((node.flags & Flag.Member) === 0 && !(joining && node.parent?.arrangement)) return;
  const trail = trailAt(node.parent!, Trail.WaitingX + axis);
  if (trail.size !== trail.add(node).size) markWaiting(node.parent!, axis, false);
}
