import { LayoutNode, NONE } from "../engine/node.js";
import { standsAlone, widthFollowsHeights } from "../engine/rebuilder.js";
import { Flag } from "../engine/slots.js";
import { Trail, trailAt, unchecked } from "../engine/trails.js";
import { isWithin, topOf } from "../engine/tree.js";
import { expireCaches } from "./signals-core.js";

// A computed that has subscribers answers from its cache until it is notified, and layout does not run at a write. So
// the outputs that such computeds trust are found at the write, and say "maybe". Each says it once, until read again.

/** What an edit or an input bears on. Shift X by the axis. */
export const enum Affects {
  Nothing = 0,
  X = 1,
  Layout = 3,
  /** Where its node is, and no size. */
  Position = 4,
  /** Whether its node is active, or a member. */
  Membership = 8,
  /** Its `rotation`. It goes with `Position`. */
  Turn = 16,
  Everything = 31,
}

/** An output, as a trail holds it. */
export interface Trusted {
  /** Whether it comes from its node's members, even where the node's size does not. */
  readonly looksInside: boolean;
  /** Takes it off its trail, and adds it to `doubted`. */
  doubt(): void;
  notify(): void;
  /** Doubts it, if it is trusted and comes from where its node is. */
  doubtMoved?(turned: boolean): void;
}

/** Outputs whose subscribers are yet to be told. */
export const doubted: Trusted[] = [];
/** While they are being told, a number that tells this time from any other. Otherwise 0. */
export let telling: number = 0;
let tellings = 0;

/** Notifies them. That may outdate inputs and so doubt more, which a loop here takes without recursion. */
export function tellDoubts(): void {
  if (telling > 0 || doubted.length === 0) return;
  telling = ++tellings;
  try {
    for (let i = 0; i < doubted.length; i++) doubted[i].notify();
    doubted.length = 0;
  } finally {
    // signals-core refuses every write once an application's effects have looped a hundred times.
    telling = 0;
  }
  expireCaches();
}

/** Leaves the way to an output from the root. Returns the set that holds it. */
export function trust(output: Trusted, node: LayoutNode, trail: Trail): Set<object> {
  for (let each: LayoutNode | null = node; trail === Trail.Width && each !== null; each = each.parent) {
    if (widthFollowsHeights(each)) trail = Trail.Layout;
  }
  if (trail !== Trail.OwnStored) leaveWay(node, trail);
  return trailAt(node, trail).add(output);
}

export function leaveWay(node: LayoutNode, trail: Trail): void {
  for (let each = node; each.parent !== null && !each.parent.trails?.[trail]?.has(each); each = each.parent) {
    trailAt(each.parent, trail).add(each);
  }
}

/** The same for layout that only the enclosure at `host` trusts. Null unless the node is at or beneath that. */
export function trustWithin(output: Trusted, node: LayoutNode, host: LayoutNode): Set<object> | null {
  if (!isWithin(node, host)) return null;
  for (let each = node; each !== host; each = each.parent!) trailAt(each.parent!, Trail.Within).add(each);
  trailAt(host, Trail.Enclosures);
  leaveWay(host, Trail.Enclosures);
  return trailAt(node, Trail.Within).add(output);
}

/** Doubts the outputs on a trail: those beneath a node, and its own unless they are spared. */
function follow(node: LayoutNode, trail: Trail, spareOwn: boolean = false): void {
  const steps = node.trails?.[trail];
  if (!steps?.size) return;
  for (const step of steps) {
    if (step instanceof LayoutNode && steps.delete(step)) follow(step, trail);
    else if (!spareOwn || (step as Trusted).looksInside) (step as Trusted).doubt();
  }
}

/** For a change at a node, or with `amongChildren` to its members. */
function doubtIsland(node: LayoutNode, affects: Affects, amongChildren: boolean): void {
  const top = topOf(node);
  if (top.trails === null) return;
  const fromInside = amongChildren || top !== node;
  for (let each = node; each !== top; each = each.parent!) doubtWithin(each);
  doubtWithin(top);
  // An enclosure may answer a new height with a new width, as when a scrollbar shows.
  if (putOff(top)) affects |= Affects.X;
  if (affects & Affects.X) follow(top, Trail.Width, fromInside && standsAlone(top, 0));
  follow(top, Trail.Layout, fromInside && standsAlone(top, 1));
  follow(top, Trail.World, fromInside && standsAlone(top, 1));
}

export function doubtWithin(node: LayoutNode): void {
  follow(node, Trail.Within);
}

/** Visits the nodes that a way leads through, beneath a node. */
function followWay(node: LayoutNode, trail: Trail, visit: (node: LayoutNode) => void): void {
  const steps = node.trails?.[trail] as Set<LayoutNode> | undefined;
  if (!steps?.size) return;
  for (const step of steps) {
    steps.delete(step);
    visit(step);
    followWay(step, trail, visit);
  }
}

/** Doubts every enclosure beneath a node, without waiting to see whether it has been resized. */
export function doubtEnclosed(node: LayoutNode): void {
  followWay(node, Trail.Enclosures, doubtWithin);
}

function doubtWritten(node: LayoutNode): void {
  doubtStored(node, false);
  follow(node, Trail.Inherited);
}

/** Leaves the enclosures beneath an island to be checked, and doubts what they may write. Returns false if there are none. */
function putOff(top: LayoutNode): boolean {
  if (top.watchers === 0 || !top.trails![Trail.Enclosures]?.size) return false;
  unchecked.add(top);
  followWay(top, Trail.Written, doubtWritten);
  return true;
}

/** For a waiting input that may set a node's stored values. With `beneath`, those of its descendants instead. */
export function doubtStored(node: LayoutNode, beneath: boolean): void {
  if (beneath) return follow(node, Trail.Stored, true);
  for (const step of node.trails?.[Trail.Stored] ?? NONE) (step as Partial<Trusted>).doubt?.();
  follow(node, Trail.OwnStored);
}

/** Doubts every output that a change at a node can reach: those in and beneath its island. */
export function doubt(node: LayoutNode, affects: Affects): void {
  if (affects & Affects.Layout) doubtIsland(node, affects, false);
  if (affects & Affects.Membership) {
    if (node.trails !== null) {
      follow(node, Trail.Inherited);
      follow(node, Trail.OwnInherited);
      doubtEnclosed(node);
    }
    if (node.parent?.arrangement) doubtIsland(node.parent, affects, true);
  }
  if (affects & Affects.Position && node.trails !== null) {
    follow(node, Trail.World);
    for (let outlet = node.outlets; outlet !== null; outlet = outlet.sibling) {
      (outlet as Partial<Trusted>).doubtMoved?.((affects & Affects.Turn) !== 0);
    }
  }
}

/** For a waiting layout effect that may write anything. The root notes it, for a tree that it may join meanwhile. */
export function doubtTree(root: LayoutNode): void {
  root.flags |= Flag.Steered;
  doubtAll(root);
}

/** Doubts every output at or beneath a node. Call before it changes parent, since no trail there leads to them. */
export function doubtAll(node: LayoutNode): void {
  for (let trail = Trail.Stored; node.trails !== null && trail <= Trail.World; trail++) follow(node, trail);
}
