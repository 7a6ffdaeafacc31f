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
  // To outputs that only an `Enclosure` trusts, which nothing outside it doubts on the chance of a change.
  /** A node's stored values. It is no way: nothing above has to find them. */
  OwnStored,
  /** `activeInHierarchy`. Plain effects on it need no more than this, either. */
  OwnInherited,
  /** Layout. The way starts at the enclosure's node. */
  Within,
  /** To those nodes. */
  Enclosures,
  /** To nodes whose stored values are trusted, and may be written by an enclosure's effects. */
  Written,
  /** To inputs in an island that may be out of date. Add the axis. */
  WaitingX,
}

/** The tops of edited islands that have enclosures beneath them, which only layout can show to be resized or not. */
export const unchecked: Set<LayoutNode> = /* @__PURE__ */ new Set();
/** The nodes on the way to those that have been resized meanwhile. */
export const resized: Set<LayoutNode> = /* @__PURE__ */ new Set();

export function trailAt(node: LayoutNode, trail: Trail): Set<object> {
  return ((node.trails ??= [])[trail] ??= new Set());
}

/** Leaves the way to a waiting input from the top of its island. With `joining`, from its parent's island too. */
export function markWaiting(node: LayoutNode, axis: Axis, joining: boolean): void {
  node.flags |= Flag.WaitingX << axis;
  if ((node.flags & Flag.Member) === 0 && !(joining && node.parent?.arrangement)) return;
  const trail = trailAt(node.parent!, Trail.WaitingX + axis);
  if (trail.size !== trail.add(node).size) markWaiting(node.parent!, axis, false);
}
