import { announce, countWatchers, leadTo } from "./announcements.js";
import type { Arrangement } from "./arrangement.js";
import { fieldOf } from "./fields.js";
import { raiseLevels } from "./levels.js";
import type { LayoutNode } from "./node.js";
import { register, rewire } from "./registry.js";
import { Flag, Slot } from "./slots.js";
import { markWaiting } from "./trails.js";

function isIgnored(node: LayoutNode): boolean {
  let part = node.firstPart;
  while (part !== null && !part.ignoresLayout) part = part.next;
  return part !== null;
}

/** Makes a node active or not, and a member of its parent's group or an outsider, as its state now says. */
export function updateMembership(node: LayoutNode): void {
  node.flags = fieldOf(node, Slot.Active) ? node.flags | Flag.Active : node.flags & ~Flag.Active;
  const arrangement = node.parent?.arrangement;
  if (!arrangement) return;
  const membership = node.flags & Flag.Active && !isIgnored(node) ? arrangement.membership : 0;
  if (membership === 0) (arrangement.outsiders ??= new Set()).add(node);
  else arrangement.outsiders?.delete(node);
  setMembership(node, arrangement, membership);
  if (node.flags & Flag.WaitingX) markWaiting(node, 0, true);
  if (node.flags & (Flag.WaitingX << 1)) markWaiting(node, 1, true);
}

function setMembership(child: LayoutNode, arrangement: Arrangement, membership: number): void {
  if ((child.flags & Flag.Membership) === membership) return;
  arrangement.cutAt(child);
  child.dequeue();
  register(child, child.claims, membership);
  for (let part = child.firstPart; part !== null; part = part.next) if (part.mindsGroup) child.touch(Flag.Measure);
}

/** Gives a node's children to a group, or with null back to their anchors. */
export function setArrangement(node: LayoutNode, arrangement: Arrangement | null): void {
  const old = node.arrangement;
  node.arrangement = arrangement;
  for (let child = node.first; child !== null; child = child.next) {
    if (arrangement !== null) updateMembership(child);
    else setMembership(child, old!, 0);
  }
  node.touch(Flag.Measure | Flag.Size | Flag.Totals);
}

/** Passes down whether groups are mirrored, as far as that changes anything. */
export function updateDirection(node: LayoutNode): void {
  let mirrored = node.parent !== null && (node.parent.flags & Flag.Mirrored) !== 0;
  for (let part = node.firstPart; part !== null; part = part.next) mirrored = part.rightToLeft ?? mirrored;
  if (mirrored === ((node.flags & Flag.Mirrored) !== 0)) return;
  node.flags ^= Flag.Mirrored;
  node.arrangement?.invalidate(0, Infinity);
  for (let child = node.first; child !== null; child = child.next) updateDirection(child);
}

function chain(child: LayoutNode, parent: LayoutNode, before: LayoutNode | null): void {
  const after = before === null ? parent.last : before.previous;
  child.previous = after;
  child.next = before;
  if (after === null) parent.first = child;
  else after.next = child;
  if (before === null) parent.last = child;
  else before.previous = child;
  parent.siblingIndex?.add(child);
}

function unchain(child: LayoutNode, parent: LayoutNode): void {
  const { previous, next } = child;
  parent.siblingIndex?.delete(child);
  if (previous === null) parent.first = next;
  else previous.next = next;
  if (next === null) parent.last = previous;
  else next.previous = previous;
  child.previous = child.next = null;
}

/** Hangs a root under `parent`, in front of `before` or else last. */
export function link(child: LayoutNode, parent: LayoutNode, before: LayoutNode | null): void {
  child.parent = parent;
  parent.childCount++;
  chain(child, parent, before);
  raiseLevels(child);
  if (child.watchers > 0) countWatchers(parent, 1, child.worldWatchers > 0);
  if (child.watchers > 0) leadTo(parent);
  if (parent.arrangement !== null) updateMembership(child);
  if ((child.flags ^ parent.flags) & Flag.Mirrored) updateDirection(child);
  // Becoming a member has done the rest.
  if (child.flags & Flag.Member) return;
  child.touch(Flag.Size);
  announce(child, Flag.Moved);
}

export function unlink(child: LayoutNode, parent: LayoutNode): void {
  if (parent.arrangement !== null) {
    parent.arrangement.outsiders?.delete(child);
    setMembership(child, parent.arrangement, 0);
  }
  announce(child, Flag.Moved);
  child.dequeue();
  unchain(child, parent);
  parent.trails?.forEach((trail) => trail!.delete(child));
  child.trails?.forEach((trail) => (trail!.above = null));
  child.parent = null;
  parent.childCount--;
  if (child.watchers > 0) countWatchers(parent, -1, child.worldWatchers > 0);
  if (child.flags & Flag.Mirrored) updateDirection(child);
  child.touch(Flag.Size);
}

/** Moves a child among its siblings. */
export function reorder(child: LayoutNode, parent: LayoutNode, before: LayoutNode | null): void {
  const arrangement = child.flags & Flag.Member ? parent.arrangement : null;
  arrangement?.cutAt(child);
  unchain(child, parent);
  chain(child, parent, before);
  arrangement?.cutAt(child);
  rewire();
}
