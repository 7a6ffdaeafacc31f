import { announce } from "./announcements.js";
import { Arrangement } from "./arrangement.js";
import type { GroupBehaviour } from "./contracts.js";
import type { LayoutNode } from "./node.js";
import { raiseLevels } from "./levels.js";
import { isIgnored } from "./parts.js";
import { outdatePaths } from "./paths.js";
import { register, rewire } from "./registry.js";
import { Flag } from "./slots.js";

/** Makes a child a member of its parent's group, or an outsider, as its state now says. */
export function updateMembership(child: LayoutNode): void {
  const arrangement = child.parent?.arrangement;
  if (!arrangement) return;
  const membership = child.flags & Flag.Active && !isIgnored(child) ? arrangement.membership : 0;
  if (membership === 0) (arrangement.outsiders ??= new Set()).add(child);
  else arrangement.outsiders?.delete(child);
  setMembership(child, arrangement, membership);
}

function setMembership(child: LayoutNode, arrangement: Arrangement, membership: number): void {
  if ((child.flags & Flag.Membership) === membership) return;
  arrangement.cutAt(child);
  register(child, child.claims, membership);
}

/** Starts, updates or (with a `membership` of 0) stops a node's group. */
export function setGroup(node: LayoutNode, group: GroupBehaviour, membership: number): void {
  if (membership === 0) return stopGroup(node);
  const arrangement = (node.arrangement ??= new Arrangement(node, group));
  if (arrangement.membership !== membership) {
    arrangement.membership = membership;
    for (let child = node.first; child !== null; child = child.next) updateMembership(child);
  }
  arrangement.invalidate(0, Infinity);
}

function stopGroup(node: LayoutNode): void {
  if (node.arrangement === null) return;
  for (let child = node.first; child !== null; child = child.next) {
    if (child.flags & Flag.Member) register(child, child.claims, 0);
  }
  node.arrangement = null;
}

/**
 * Passes down whether nodes are live and mirrored, as far as that changes anything.
 * `changed` hears of each node that came to life or ceased to.
 */
export function inherit(node: LayoutNode, changed: (node: LayoutNode) => void): void {
  const above = node.parent === null ? Flag.Live : node.parent.flags;
  let state = above & (node.flags & Flag.Active ? Flag.Live | Flag.Mirrored : Flag.Mirrored);
  for (let part = node.flags & Flag.Special ? node.firstPart : null; part !== null; part = part.next) {
    const { rightToLeft } = part.component;
    if (rightToLeft !== undefined) state = rightToLeft ? state | Flag.Mirrored : state & ~Flag.Mirrored;
  }
  const difference = (node.flags ^ state) & (Flag.Live | Flag.Mirrored);
  if (difference === 0) return;
  node.flags ^= difference;
  if (difference & Flag.Mirrored) node.arrangement?.invalidate(0, Infinity);
  if (difference & Flag.Live) {
    for (let part = node.firstPart; part !== null; part = part.next) part.component.sync();
    changed(node);
  }
  for (let child = node.first; child !== null; child = child.next) inherit(child, changed);
}

/** Adds to a node's counts of watchers. An ancestor hears only when a count leaves or reaches zero. */
export function countWatchers(start: LayoutNode, change: 1 | -1, inWorld: boolean): void {
  const threshold = change === 1 ? 1 : 0;
  let node: LayoutNode | null = start;
  while (node !== null && (node.watchers += change) === threshold) node = node.parent;
  node = inWorld ? start : null;
  while (node !== null && (node.worldWatchers += change) === threshold) node = node.parent;
}

function passWatchers(child: LayoutNode, parent: LayoutNode, change: 1 | -1): void {
  if (child.watchers > 0) countWatchers(parent, change, child.worldWatchers > 0);
}

function chain(child: LayoutNode, parent: LayoutNode, before: LayoutNode | null): void {
  const after = before === null ? parent.last : before.previous;
  child.previous = after;
  child.next = before;
  if (after === null) parent.first = child;
  else after.next = child;
  if (before === null) parent.last = child;
  else before.previous = child;
  outdatePaths();
}

function unchain(child: LayoutNode, parent: LayoutNode): void {
  const { previous, next } = child;
  if (previous === null) parent.first = next;
  else previous.next = next;
  if (next === null) parent.last = previous;
  else next.previous = previous;
  child.previous = child.next = null;
  outdatePaths();
}

/** Hangs a root under `parent`, in front of `before` or else last. */
export function link(child: LayoutNode, parent: LayoutNode, before: LayoutNode | null): void {
  child.dequeue();
  child.parent = parent;
  parent.childCount++;
  chain(child, parent, before);
  raiseLevels(child);
  passWatchers(child, parent, 1);
  if (child.flags & Flag.PositionWatched) parent.flags |= Flag.ChildPositionWatched;
  updateMembership(child);
  child.touch(Flag.Size);
  announce(child, Flag.Moved);
}

export function unlink(child: LayoutNode, parent: LayoutNode): void {
  if (parent.arrangement !== null) {
    parent.arrangement.outsiders?.delete(child);
    setMembership(child, parent.arrangement, 0);
  }
  child.dequeue();
  unchain(child, parent);
  child.parent = null;
  parent.childCount--;
  passWatchers(child, parent, -1);
  child.touch(Flag.Size);
  announce(child, Flag.Moved);
}

/** Moves a child among its siblings. It stays a member throughout, so nothing is released. */
export function reorder(child: LayoutNode, parent: LayoutNode, before: LayoutNode | null): void {
  const arrangement = child.flags & Flag.Member ? parent.arrangement : null;
  arrangement?.cutAt(child);
  unchain(child, parent);
  chain(child, parent, before);
  arrangement?.cutAt(child);
  rewire();
}

/** The child at a sibling index, counting without `skipped`; null past the end. Walks from the nearer end. */
export function childAt(parent: LayoutNode, index: number, skipped: LayoutNode): LayoutNode | null {
  const count = parent.childCount - (skipped.parent === parent ? 1 : 0);
  if (index >= count) return null;
  const forwards = index < count / 2;
  let steps = forwards ? index : count - 1 - index;
  let child = (forwards ? parent.first : parent.last)!;
  while (child === skipped || steps-- > 0) child = (forwards ? child.next : child.previous)!;
  return child;
}
