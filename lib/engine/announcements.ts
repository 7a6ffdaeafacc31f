import type { LayoutNode } from "./node.js";
import { Flag } from "./slots.js";
import { rootOf } from "./tree.js";

/** Moves on whenever something that has been read may have changed, in any tree. Cached results lapse with it. */
export let epoch: number = 0;

export function nextEpoch(): void {
  epoch++;
}

/** Watched nodes whose numbers may have changed since their outlets were last told. */
export let announced: LayoutNode[] = [];

/** With `Flag.Moved` for `how`, the news travels down the tree. */
export function announce(node: LayoutNode, how: number): void {
  for (let each = node.bounds === null ? node.parent : node; each?.bounds; each = each.parent) {
    each.bounds.lapse();
    each.bounds = null;
  }
  if (node.watchers === 0) return;
  if ((node.flags & Flag.Announced) === 0) announced.push(node);
  node.flags |= Flag.Announced | how;
}

/** Holds back the news from a half-built tree until it has been rebuilt. */
export function withhold(root: LayoutNode): void {
  announced = announced.filter((node) => {
    if (rootOf(node) !== root) return true;
    node.flags &= ~Flag.Announced;
    node.touch(Flag.Withheld);
  });
}

/** Tells the outlets of every announced node, and of those that moved with it. */
export function publish(): void {
  const nodes = announced;
  announced = [];
  for (const node of nodes) tell(node, 0);
}

function tell(node: LayoutNode, inherited: number): void {
  const moved = (node.flags | inherited) & Flag.Moved;
  const edited = (node.flags & Flag.Edited) !== 0;
  node.flags &= ~(Flag.Announced | Flag.Moved | Flag.Edited);
  for (let outlet = node.outlets; outlet !== null; outlet = outlet.sibling) outlet.publish(edited);
  for (let child = moved && node.worldWatchers > 0 ? node.first : null; child !== null; child = child.next) {
    if (child.worldWatchers === 0) continue;
    if (child.flags & Flag.Announced) child.flags |= moved;
    else tell(child, moved);
  }
}

/** Adds to a node's counts of watchers. An ancestor hears only when a count leaves or reaches zero. */
export function countWatchers(start: LayoutNode, change: 1 | -1, inWorld: boolean): void {
  const threshold = change === 1 ? 1 : 0;
  let node: LayoutNode | null = start;
  while (node !== null && (node.watchers += change) === threshold) node = node.parent;
  node = inWorld ? start : null;
  while (node !== null && (node.worldWatchers += change) === threshold) node = node.parent;
}

/** Leaves a trail from the root to a node. Work that nobody watched has left none beyond its island. */
export function leadTo(node: LayoutNode): void {
  for (; node.parent !== null; node = node.parent) node.enqueue();
}

/** Adds a watcher of the node itself. */
export function watch(node: LayoutNode, inWorld: boolean): void {
  countWatchers(node, 1, inWorld);
  if (!isLaidOut(node)) leadTo(node);
}

/** Whether no work is left on a node or above it. */
export function isLaidOut(node: LayoutNode): boolean {
  const { flags, parent } = node;
  if (node.settledAt === epoch) return true;
  if (flags & Flag.Dirty) return false;
  if (parent !== null && ((parent.flags & Flag.Resized && !(flags & Flag.Member)) || !isLaidOut(parent))) return false;
  node.settledAt = epoch;
  return true;
}
