import { epoch, isLaidOut } from "../engine/announcements.js";
import { measure } from "../engine/measure.js";
import { NONE, type LayoutNode } from "../engine/node.js";
import * as rebuilder from "../engine/rebuilder.js";
import { busy, standsAlone, whileBusy } from "../engine/rebuilder.js";
import { Flag } from "../engine/slots.js";
import { Trail } from "../engine/trails.js";
import { rootOf, topOf } from "../engine/tree.js";
import type { Axis } from "../values/geometry.js";
import { isolate } from "./batching.js";
import { Affects } from "./doubts.js";
import { inputsOf, type Input } from "./input.js";
import type { Output } from "./output.js";
import { expireCaches } from "./signals-core.js";
import * as schedule from "./scheduler.js";
import { isIdle, runAll, scheduler, type Run } from "./scheduler.js";

// What a read does: it runs the inputs and the sweeps that its answer comes from, and no others.

export const enum Need {
  /** One of the node's own stored values. */
  Stored,
  /** Whether its ancestors are active. */
  Inherited,
  /** The work of its tree's layout effects, and of the inputs at and above it. Each need below includes this. */
  Inputs,
  /** Its size up to an axis: add that. */
  Width,
  Size,
  /** Its size, and its position in its parent. */
  Place,
  /** The same, for it and all its ancestors. */
  World,
  /** Its members' layout and its own measure. Add the axis. */
  MeasureX,
}

/** What is being read. */
export interface Demand {
  readonly name: string;
  readonly need: Need;
  /** For a field: its bits in `driven`. It needs layout only while one of them is. */
  readonly fields?: number;
}

/** Whether the layout that is being asked for has met an island in mid-sweep. */
let partial = false;

/** Brings up to date what a demand needs. Returns false if it is made from within a sweep whose numbers it needs. */
export function settle(node: LayoutNode, demand: Demand, mayBeInComputed: boolean = true): boolean {
  const isSettled =
    (isIdle() || isHeld(node)) && (!needsLayout(node, demand) || (isLaidOut(node) && isMeasured(node, demand.need)));
  return isSettled || work(node, demand, mayBeInComputed);
}

/** Whether all that is waiting are effects, which must let the running one of this tree finish and are sure to follow it. */
function isHeld(node: LayoutNode): boolean {
  const { needsAll, values, running } = scheduler;
  const input = needsAll && values.size + busy.length === 0 ? running.at(-1)?.input : null;
  return !!input && input.writes !== null && input.writes !== true && isIn(rootOf(node), input.node);
}

function work(node: LayoutNode, demand: Demand, mayBeInComputed: boolean): boolean {
  const { postponed, running } = scheduler;
  // As in `flush`: if writes are being refused, no input must be left half run.
  if (!isIdle() && running.length === 0) expireCaches();
  schedule.enter();
  if (mayBeInComputed) scheduler.readers++;
  try {
    return isolate(() => {
      // The computed that an input met may have been called from within this read, and have returned since.
      for (let tried: readonly Input[] = NONE; ; schedule.retryPostponed()) {
        const isFinal = converge(node, demand);
        if (running.length > 0 || postponed.size === 0) return isFinal;
        const all = new Set([...tried, ...postponed]);
        if (all.size > tried.length) tried = [...all];
        // What was read without them must not be trusted once the computed in their way has returned.
        else return (postponed.forEach((input) => input.waiting && schedule.outdate(input)), isFinal);
      }
    });
  } finally {
    if (mayBeInComputed) scheduler.readers--;
  }
}

function needsLayout(node: LayoutNode, { need, fields }: Demand): boolean {
  return need > Need.Inputs && (fields === undefined || (node.driven & fields) !== 0);
}

function isMeasured(node: LayoutNode, need: Need): boolean {
  return need < Need.MeasureX || (node.flags & (Flag.MeasureX << (need - Need.MeasureX))) === 0;
}

function converge(node: LayoutNode, demand: Demand): boolean {
  const outer = partial;
  try {
    for (let before = -1; before !== epoch;) {
      runEffects(node, demand);
      before = epoch;
      partial = false;
      if (scheduler.values.size > 0) runAll(inputsAbove(node, demand));
      if (before === epoch && needsLayout(node, demand)) layOut(node, demand.need);
      schedule.doubtProvisional();
      if (scheduler.tooDeep && scheduler.running.length === 0) schedule.runEverything();
    }
    // What this read has left undone round a node that is newly watched is not put off until some later edit.
    if (node.watchers > 0 && scheduler.running.length === 0 && needsLayout(node, demand))
      scheduler.due.add(rootOf(node));
    return !partial;
  } finally {
    partial = outer;
    schedule.doubtProvisional();
    schedule.ringIfDue();
  }
}

/** The waiting scoped effects that a demand needs. A stored value needs only those that may write it. */
function scopedFor(node: LayoutNode, { name, need }: Demand): ReadonlySet<Input> {
  if (need >= Need.Inputs) return scheduler.scopedEffects;
  let found: Set<Input> | undefined;
  for (let each: LayoutNode | null = node; each !== null; each = each.parent) {
    for (const effect of schedule.writersAt.get(each) ?? NONE) {
      for (const { node: target, kind } of effect.waiting ? (effect.writes as readonly Output<unknown>[]) : NONE) {
        const bears =
          kind.name === (each === node ? name : "children") || (kind.name === "active" && need === Need.Inherited);
        if (target === each && bears) (found ??= new Set()).add(effect);
      }
    }
  }
  return found ?? NO_INPUTS;
}

const NO_INPUTS: ReadonlySet<Input> = /* @__PURE__ */ new Set();

function isIn(root: LayoutNode, node: LayoutNode): boolean {
  return rootOf(node) === root;
}

/** Runs those of some waiting effects that are in a tree. Returns whether any ran. */
function runIn(root: LayoutNode, ...sets: ReadonlySet<Input>[]): boolean {
  const inputs: Input[] = [];
  for (const set of sets) for (const effect of set) if (isIn(root, effect.node)) inputs.push(effect);
  return inputs.length > 0 && runAll(inputs);
}

/**
 * A tree's layout effects run one at a time, and not while it is laid out or rehearsed. Those that may write anything go
 * first. If the last of them turns out to need the others' work before it has changed anything, they run there and then.
 */
export function runEffects(node: LayoutNode, demand: Demand): void {
  const { effects, scopedEffects, running } = scheduler;
  if (effects.size + scopedEffects.size === 0) return;
  const root = rootOf(node);
  let holder: Run | undefined;
  let isRehearsed = false;
  for (let i = running.length - 1; i >= 0 && holder === undefined; i--) {
    const { input } = running[i];
    if (input === null) isRehearsed = true;
    else if (input.writes && isIn(root, input.node)) holder = running[i];
  }
  if (holder === undefined && isRehearsed) scheduler.heldBack = true;
  for (let i = 0; i < busy.length; i++) if (isIn(root, busy[i])) return;
  if (holder === undefined && !isRehearsed) {
    scheduler.needsAll = false;
    while (runIn(root, effects, scheduler.needsAll ? scopedEffects : scopedFor(node, demand)));
    return;
  }
  const isFirst = holder === running[0] && !isRehearsed && effects.size === 0;
  const mayYield = isFirst && holder!.input?.writes === true && holder!.since === epoch;
  if (scopedEffects.size === 0 || (scheduler.needsAll && !mayYield)) return;
  for (const effect of scopedFor(node, demand)) {
    if (!isIn(root, effect.node)) continue;
    scheduler.needsAll = true;
    while (mayYield && runIn(root, scopedEffects));
    return;
  }
}

/** The waiting inputs of a node and its ancestors that a demand may need. */
function inputsAbove(start: LayoutNode, { name, need }: Demand): Input[] {
  const found: Input[] = [];
  for (let node: LayoutNode | null = start; node !== null; node = need === Need.Stored ? null : node.parent) {
    for (const input of inputsOf(node)) {
      const matters = need >= Need.Inputs || input.field === (need === Need.Stored ? name : "active");
      if (input.waiting && input.writes === null && matters) found.push(input);
    }
  }
  return found;
}

/** The same of an island on one axis, along with those that may bring a node into it. */
function inputsWithin(node: LayoutNode, axis: Axis, found: Input[], affects: Affects): Input[] {
  for (const input of inputsOf(node)) if (input.waiting && !input.writes && input.affects & affects) found.push(input);
  if (affects === Affects.Membership) return found;
  node.flags &= ~(Flag.WaitingX << axis);
  const trail = node.trails?.[Trail.WaitingX + axis] as Set<LayoutNode> | undefined;
  for (const child of trail ?? [])
    inputsWithin(child, axis, found, child.flags & Flag.Member ? affects : Affects.Membership);
  trail?.clear();
  return found;
}

/** Returns whether that changed anything. */
function takeInputs(top: LayoutNode, axis: Axis): boolean {
  if (scheduler.values.size === 0 || (top.flags & (Flag.WaitingX << axis)) === 0) return false;
  const before = epoch;
  const inputs = inputsWithin(top, axis, [], Affects.X << axis);
  runAll(inputs);
  for (const input of inputs) if (input.waiting) schedule.leaveWayTo(input);
  return epoch !== before;
}

/** Lays out the islands from the root down to a node, each only as far as is needed. False means start again. */
function layOut(node: LayoutNode, need: Need): boolean {
  const top = topOf(node);
  const axis = need === Need.Width || need === Need.MeasureX ? 0 : 1;
  if (top.parent !== null) {
    const above =
      need === Need.World ? need : axis === 1 || rebuilder.widthFollowsHeights(top) ? Need.Size : Need.Width;
    if (!layOut(top.parent, above)) return false;
    rebuilder.reanchorChildren(top.parent);
  }
  const isOwn = need <= (node === top ? Need.World : Need.Size);
  if (isOwn && standsAlone(node, axis) && (node.flags & (Flag.SizeX * (2 * axis + 1))) === 0) return true;
  if (busy.includes(top) || busy.includes(node)) return (partial = true);
  if (isOwn && standsAlone(node, axis)) whileBusy(node, axis, rebuilder.resizeAlone);
  // A fitter may just have turned out to read ahead.
  if (isOwn && standsAlone(node, axis)) return true;

  if (takeInputs(top, 0) || (axis === 1 && takeInputs(top, 1))) return false;
  if (top.flags & Flag.Dirty) whileBusy(top, axis, rebuilder.layOutIsland);
  if (axis === 0 && top.flags & Flag.Feedback && !layOut(top, Need.MeasureX + 1)) return false;
  if (!isMeasured(node, need)) whileBusy(node, axis, measure);
  return true;
}

export const INPUTS: Demand = { name: "", need: Need.Inputs };
export const WORLD: Demand = { name: "", need: Need.World };

/** Takes in a whole tree's waiting inputs, for a read of many stored values. With `field`, only the effects that it needs. */
export function catchUp(node: LayoutNode, field?: string): void {
  if (isIdle()) return;
  isolate(() => {
    settle(node, field === undefined ? INPUTS : { name: field, need: Need.Stored });
    while (runAll([...scheduler.values].filter((input) => rootOf(input.node) === rootOf(node))));
  });
}

/**
 * Tries something out. Layout that is read inside `work` is up to date, but layout effects wait, nothing subscribes to
 * it and no subscriber hears of it; afterwards they hear only of what ended up different.
 */
export function rehearse<T>(work: () => T): T {
  return isolate(() => {
    try {
      return schedule.holdingEffects(work);
    } finally {
      if (scheduler.heldBack) {
        scheduler.heldBack = false;
        for (const effect of [...scheduler.effects, ...scheduler.scopedEffects]) schedule.outdate(effect);
      }
    }
  });
}
