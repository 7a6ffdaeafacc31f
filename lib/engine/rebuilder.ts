import type { Axis } from "../values/geometry.js";
import { announce } from "./announcements.js";
import { Read } from "./contracts.js";
import { resolveFeedback } from "./feedback.js";
import type { LayoutNode } from "./node.js";
import { Fields, Flag } from "./slots.js";
import { resize, sweep } from "./sweep.js";
import { topOf } from "./tree.js";

/** The nodes being laid out, each with its members. More than one, when a callback reads other layout. */
export const busy: LayoutNode[] = [];

/** Runs `work` on a node that counts as busy meanwhile. */
export function whileBusy(node: LayoutNode, axis: Axis, work: (node: LayoutNode, axis: Axis) => unknown): void {
  busy.push(node);
  try {
    work(node, axis);
  } finally {
    busy.pop();
  }
}

/** Whether a node's size, up to an axis, comes neither from a group nor from its own members. */
export function standsAlone(node: LayoutNode, axis: Axis): boolean {
  const axes = 2 * axis + 1;
  if (node.flags & Flag.Member) return node.claims.length === 0 && (node.flags & (Flag.ControlledX * axes)) === 0;
  if (node.claims.length === 0) return true;
  for (const { fitter, properties } of node.claims) {
    const claimed = properties & ((Fields.SizeX | Fields.PoseX) * axes);
    if (fitter !== null && claimed && (fitter.readsMembers || fitter.reads & Read.Ahead)) return false;
  }
  return true;
}

/** Whether heights, its own or its parent's, may bear on a node's width. */
export function widthFollowsHeights({ flags, claims }: LayoutNode): boolean {
  return (flags & Flag.Feedback) !== 0 || claims.some(({ fitter, properties }) => fitter && properties & Fields.SizeX);
}

/** Sizes a node that stands alone, up to an axis, and leaves its members for later. */
export function resizeAlone(node: LayoutNode, lastAxis: Axis): void {
  for (let axis: Axis = 0; axis <= lastAxis && standsAlone(node, axis as Axis); axis++) {
    if (!resize(node, axis as Axis) || (node.flags & Flag.Member) === 0) continue;
    node.parent!.arrangement!.memberChanged(node, axis as Axis);
  }
  if (node.arrangement === null && (node.flags & (Flag.Size | Flag.Member | Flag.Feedback)) === 0)
    node.flags &= ~Flag.Dirty;
}

/** Does an island's work up to an axis. Its top is sized first where it can be, since callbacks often read that. */
export function layOutIsland(top: LayoutNode, lastAxis: Axis): void {
  if (top.arrangement !== null) resizeAlone(top, lastAxis);
  sweep(top, lastAxis);
  if (lastAxis === 1 && top.flags & Flag.Feedback) resolveFeedback(top);
}

/** Passes a node's new size on to the children that follow their anchors. They tell it nothing in return. */
export function reanchorChildren(node: LayoutNode): void {
  if ((node.flags & Flag.Resized) === 0) return;
  if (node.arrangement !== null) node.arrangement.outsiders?.forEach(reanchor);
  else for (let child = node.first; child !== null; child = child.next) reanchor(child);
  node.flags &= ~Flag.Resized;
}

function reanchor(child: LayoutNode): void {
  announce(child, Flag.Moved);
  if (child.claims.length > 0 || child.arrangement !== null) return child.touch(Flag.Size);
  child.flags |= Flag.Size;
  resize(child, 0);
  resize(child, 1);
  child.flags &= ~Flag.Dirty;
}

/** Follows the trail from a root, and lays out every island that leads to something watched. */
export function layOutWatched(node: LayoutNode): void {
  if (node.flags & Flag.Dirty) whileBusy(topOf(node), 1, layOutIsland);
  node.flags &= ~Flag.Dirty;
  reanchorChildren(node);
  if (node.flags & Flag.Withheld) announce(node, Flag.Moved);
  node.flags &= ~Flag.Withheld;
  for (let child = node.firstDirty; child !== null; child = node.firstDirty) {
    if (child.watchers > 0 || child.flags & Flag.Member) layOutWatched(child);
    // A callback's read may have taken in an input, and so left more to do there.
    if (child.watchers === 0 || (child.flags & Flag.Dirty) === 0) child.dequeue();
  }
}
