import { LayoutNode, NONE } from "../engine/node.js";
import { standsAlone, widthFollowsHeights } from "../engine/rebuilder.js";
import { Flag } from "../engine/slots.js";
import { Trail, trailAt, type Steps } from "../engine/trails.js";
import { topOf } from "../engine/tree.js";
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
  readonly isTrusted: boolean;
  /** Ends the trust, and adds it to `doubted`. */
  doubt(): void;
  /** Ends the trust, and takes it off its trail. */
  distrust(): void;
  notify(): void;
  /** Doubts it, if it is trusted and comes from where its node is. */
  doubtMoved?(turned: boolean): void;
  /** While no input is waiting: goes back on its trail and returns true, if it is known unchanged without any layout. */
  confirm?(): boolean;
}

/** Outputs whose subscribers are yet to be told. */
export const doubted: Trusted[] = [];
/** While they are being told, a number that tells this time from any other. Otherwise 0. */
export let telling: number = 0;
let tellings = 0;

/** Notifies them. That may outdate inputs and so doubt more, which a loop here takes without recursion. */
export function tellDoubts(isIdle: boolean = false): void {
  if (telling > 0 || doubted.length === 0) return;
  telling = ++tellings;
  try {
    // A node that moves would otherwise outdate its components' hooks, and they would doubt the whole of its new tree.
    let kept = isIdle ? 0 : doubted.length;
    for (let i = kept; i < doubted.length; i++) if (!doubted[i].confirm?.()) doubted[kept++] = doubted[i];
    if (kept < doubted.length) doubted.length = kept;
    for (let i = 0; i < doubted.length; i++) doubted[i].notify();
    doubted.length = 0;
  } finally {
    // signals-core refuses every write once an application's effects have looped a hundred times.
    telling = 0;
  }
  expireCaches();
}

/** Leaves the way to an output from the root. Returns the steps that are to hold it. */
export function leaveWay(node: LayoutNode, trail: Trail): Steps {
  for (let each: LayoutNode | null = node; trail === Trail.Width && each !== null; each = each.parent) {
    if (widthFollowsHeights(each)) trail = Trail.Layout;
  }
  const own = trailAt(node, trail);
  for (let each = node, steps = own; !steps.isLive; each = each.parent) {
    steps.isLive = true;
    if (each.parent === null) break;
    steps = steps.above ??= trailAt(each.parent, trail).add(each);
  }
  return own;
}

function visit(output: Trusted): void {
  if (output.isTrusted) output.doubt();
  else output.distrust();
}

/** Doubts the outputs on a trail: those beneath a node, and its own unless they are spared. */
function follow(node: LayoutNode, trail: Trail, spareOwn: boolean = false): void {
  const steps = node.trails?.[trail];
  if (steps === undefined) return;
  steps.isLive &&= spareOwn;
  if (steps.size === 0) return;
  for (const step of steps) {
    if (step instanceof LayoutNode) {
      const below = step.trails![trail]!;
      if (below.isLive) follow(step, trail);
      else if (steps.delete(step)) below.above = null;
    } else if (!spareOwn || (step as Trusted).looksInside) visit(step as Trusted);
  }
}

/** For a change at a node, or with `amongChildren` to its members. */
function doubtIsland(node: LayoutNode, affects: Affects, amongChildren: boolean): void {
  const top = topOf(node);
  if (top.trails === null) return;
  const fromInside = amongChildren || top !== node;
  if (affects & Affects.X) follow(top, Trail.Width, fromInside && standsAlone(top, 0));
  follow(top, Trail.Layout, fromInside && standsAlone(top, 1));
  follow(top, Trail.World, fromInside && standsAlone(top, 1));
}

/** For a waiting input that may set a node's stored values. With `beneath`, those of its descendants instead. */
export function doubtStored(node: LayoutNode, beneath: boolean): void {
  if (beneath) return follow(node, Trail.Stored, true);
  for (const step of node.trails?.[Trail.Stored] ?? NONE) if (!(step instanceof LayoutNode)) visit(step as Trusted);
}

/** Doubts every output that a change at a node can reach: those in and beneath its island. */
export function doubt(node: LayoutNode, affects: Affects): void {
  if (affects & Affects.Layout) doubtIsland(node, affects, false);
  if (affects & Affects.Membership) {
    if (node.trails !== null) follow(node, Trail.Inherited);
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
