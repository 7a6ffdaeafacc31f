import type { Axis } from "../values/geometry.js";
import type { Arrangement } from "./arrangement.js";
import { anchorSpan } from "./fields.js";
import { measure } from "./measure.js";
import type { LayoutNode } from "./node.js";
import { observer } from "./observer.js";
import { precedenceOf, sizeThreshold } from "./registry.js";
import { Fields, Flag, Slot } from "./slots.js";

// Every flag is cleared after its work, never before, so a callback that throws leaves the work still marked.

/** Works out a node's final size, if that is out of date. Returns whether it changed. */
export function resize(node: LayoutNode, axis: Axis): boolean {
  if ((node.flags & (Flag.SizeX << axis)) === 0) return false;
  const changed = node.setSize(axis, node.claims.length > 0 ? claimedSize(node, axis) : unfittedSize(node, axis));
  node.flags &= ~(Flag.SizeX << axis);
  return changed;
}

function unfittedSize(node: LayoutNode, axis: Axis): number {
  const controlled = node.flags & (Flag.ControlledX << axis);
  return controlled ? node.numbers[Slot.Length + axis] : anchorSpan(node, axis) + node.numbers[Slot.SizeDelta + axis];
}

function claimedSize(node: LayoutNode, axis: Axis): number {
  const { claims } = node;
  for (const claim of claims) if (claim.properties & (Fields.PoseX << axis)) claim.fitter?.pose(axis);
  let size = unfittedSize(node, axis);
  for (const claim of claims) {
    if ((claim.properties & (Fields.SizeX << axis)) === 0 || precedenceOf(claim) < sizeThreshold(node, axis)) continue;
    const delta = claim.values?.[Slot.SizeDelta + axis];
    if (delta !== undefined) size = anchorSpan(node, axis) + delta;
    else if (claim.fitter !== null) size = claim.fitter.fit(axis, size);
  }
  node.numbers[Slot.DrivenDelta + axis] = size - anchorSpan(node, axis);
  return size;
}

/** Upwards: refreshes what changed members ask for, then their group's totals. Stops where a number is unchanged. */
function pull(node: LayoutNode, axis: Axis): void {
  if ((node.flags & (Flag.PullX << axis)) === 0) return;
  if (node.arrangement !== null) pullGroup(node.arrangement, axis);
  node.flags &= ~((Flag.PullX | Flag.TotalsX) << axis);
}

function pullGroup(arrangement: Arrangement, axis: Axis): void {
  if (!arrangement.complete) arrangement.fill();
  const { node } = arrangement;
  const { readsMembers } = arrangement.group;
  for (let child = node.firstDirty; child !== null; child = child.nextDirty) {
    if ((child.flags & Flag.Member) === 0) continue;
    pull(child, axis);
    if (readsMembers && (child.flags & (Flag.ControlledX << axis) ? measure(child, axis) : resize(child, axis))) {
      arrangement.widen(axis, child.index, child.index + 1);
      node.flags |= Flag.TotalsX << axis;
    }
  }
  if (node.flags & (Flag.TotalsX << axis)) {
    const changed = arrangement.setTotals(axis, arrangement.group.measure(axis));
    node.flags |= (changed ? Flag.ArrangeX | Flag.MeasureX | Flag.SizeX : Flag.ArrangeX) << axis;
  }
}

/** Downwards: sizes a node, lets its group place members, and goes on into those that changed. */
function push(node: LayoutNode, axis: Axis): void {
  resize(node, axis);
  if (node.arrangement !== null) pushGroup(node.arrangement, axis);
  node.flags &= ~(Flag.DirtyX << axis);
}

function pushGroup(arrangement: Arrangement, axis: Axis): void {
  const { node } = arrangement;
  if (node.flags & (Flag.ArrangeX << axis)) {
    observer?.("arrange", node);
    arrangement.axis = axis;
    arrangement.group.arrange(axis);
    arrangement.arranged(axis);
    node.flags &= ~(Flag.ArrangeX << axis);
    if (axis === 0 && arrangement.group.heightFromWidth) node.touch(Flag.TotalsX << 1);
  }
  if (arrangement.outsiders === null) node.flags &= ~Flag.Resized;

  for (let child = node.firstDirty, next: LayoutNode | null; child !== null; child = next) {
    next = child.nextDirty;
    if ((child.flags & Flag.Member) === 0) continue;
    push(child, axis);
    const isDone = axis === 1 && (node.flags & Flag.Totals) === 0 && (child.flags & Flag.Pull) === 0;
    if (isDone && !leadsToWatched(child)) child.dequeue();
  }
}

function leadsToWatched({ watchers, firstDirty, flags }: LayoutNode): boolean {
  return watchers > 0 && (firstDirty !== null || (flags & (Flag.Resized | Flag.Withheld)) !== 0);
}

/** A fitter that drives a member's scale or pivot changes what its group has just read, so an axis can need a repeat. */
const MAX_REPEATS = 8;

/** Lays out an island, which is a node that is no member along with its members at any depth: widths, then heights. */
export function sweep(top: LayoutNode, lastAxis: Axis): void {
  for (let axis: Axis = 0; axis <= lastAxis; axis++) {
    if ((top.flags & (Flag.DirtyX << axis)) === 0) continue;
    let repeats = 0;
    do {
      pull(top, axis as Axis);
      push(top, axis as Axis);
    } while (top.flags & (Flag.PullX << axis) && ++repeats < MAX_REPEATS);
  }
}
