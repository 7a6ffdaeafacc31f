import { batch, effect, signal, untracked, type Signal } from "@preact/signals-core";
import { announced } from "../engine/announcements.js";
import type { LayoutNode } from "../engine/node.js";
import { rebuild, rebuildsInProgress } from "../engine/rebuilder.js";
import { Flag } from "../engine/slots.js";
import { treeOf, type Tree } from "../engine/tree.js";
import type { Hub } from "./hub.js";
import { publish } from "./publisher.js";
import { existingSession, sessionOf, type Job } from "./session.js";

// When layout runs. A tree is settled by any read, and at the end of a batch if something subscribes to it.

/** Application signals that follow the layout which they feed get this many turns to agree. */
const MAX_ROUNDS = 1024;

/** Roots of watched trees that have been edited. Empty between batches, as are the two below. */
const queue: LayoutNode[] = [];
const chores: (() => void)[] = [];
const errors: unknown[] = [];

/** Written to have `flush` run when the outermost batch ends. */
let bell: Signal<number> | null = null;
let rings = 0;
let rung = false;
let flushing = false;
let pauses = 0;

/** Changes at every point where a watched tree might be rebuilt: a read, or the end of a batch that rang the bell. */
export let moment: number = 0;

/**
 * Runs our own work: effects wait for its end, and it subscribes no computed or effect that it is called from.
 * Every edit and every new node comes this way, so it can pass on arguments, which spares the caller a closure.
 */
export function isolate<T, A = void, B = void, C = void>(work: (a: A, b: B, c: C) => T, a?: A, b?: B, c?: C): T {
  handed.work = work as typeof handed.work;
  handed.a = a;
  handed.b = b;
  handed.c = c;
  return batch(runUntracked) as T;
}

const handed: { work: ((...args: unknown[]) => unknown) | null; a: unknown; b: unknown; c: unknown } = {
  work: null,
  a: null,
  b: null,
  c: null,
};

function runUntracked(): unknown {
  return untracked(runHanded);
}

function runHanded(): unknown {
  const { work, a, b, c } = handed;
  handed.work = handed.a = handed.b = handed.c = null;
  return work!(a, b, c);
}

/** Runs `work` without taking in application changes, which must not land in the middle of it. */
export function pause<T, A extends unknown[]>(work: (...args: A) => T, ...args: A): T {
  pauses++;
  try {
    return work(...args);
  } finally {
    pauses--;
  }
}

/** True inside `rehearse`. */
export let rehearsing: boolean = false;

/**
 * Tries something out. Layout that is read inside `work` is up to date, but nothing subscribes to it and no subscriber
 * hears of it; afterwards they hear only of what ended up different.
 */
export function rehearse<T>(work: () => T): T {
  return isolate(() => {
    const outer = rehearsing;
    rehearsing = true;
    try {
      return pause(work);
    } finally {
      rehearsing = outer;
    }
  });
}

/** Has `flush` run when the outermost batch ends. */
export function ring(): void {
  if (!rung && !flushing) isolate(ringBell);
}

function ringBell(): void {
  if (bell === null) {
    const made = (bell = signal(0));
    effect(() => {
      if (made.value === 0) return;
      rung = false;
      untracked(flush);
    });
  }
  bell.value = ++rings;
  rung = true;
}

export function atBatchEnd(chore: () => void): void {
  chores.push(chore);
  ring();
}

/** Tells the writer of an error without failing whoever happens to be reading: it is tried again as the batch ends. */
function attempt(work: () => void): void {
  try {
    work();
  } catch (error) {
    if (flushing) errors.push(error);
    else atBatchEnd(work);
  }
}

export function schedule(tree: Tree): void {
  const session = sessionOf(tree);
  if (!session.scheduled) queue.push(tree.root!);
  session.scheduled = true;
  ring();
}

/** Has an unfinished tree rebuilt when the batch ends, unless that is now: the computed in its way is still running. */
export function finishLater(node: LayoutNode): void {
  if (flushing) return;
  atBatchEnd(() => {
    const tree = treeOf(node);
    if (tree.root!.watchers > 0) schedule(tree);
  });
}

export function startHub(hub: Hub<Job>): void {
  const respond = (): void => {
    if (hub.ready) converge(hub.members[0].node!, false);
  };
  const onChange = (): void => {
    if (!hub.ready) return;
    chores.push(respond);
    flush();
  };
  pause(() => hub.start(onChange));
  if (hub.ready) atBatchEnd(respond);
}

function hasChanges(tree: Tree): boolean {
  const hub = existingSession(tree)?.hub;
  if (!hub || pauses > 0) return false;
  if (!hub.started) return hub.members.length > 0;
  pauses++;
  const ready = hub.poll();
  pauses--;
  return ready;
}

/** Whether a reader is outside our own work, on a tree whose layout effects may publish numbers and then undo them. */
export function seesPassingValues(tree: Tree): boolean {
  return pauses === 0 && (existingSession(tree)?.hub?.effects ?? 0) > 0;
}

/**
 * Applies what the application has written to signals that the tree follows. An edit leaves layout effects for later,
 * so that a batch of edits runs them once.
 */
export function takeChanges(tree: Tree, withEffects: boolean = true): void {
  if (tree.rebuilding || !hasChanges(tree)) return;
  const hub = existingSession(tree)!.hub!;
  if (!withEffects && hub.started && hub.reported.length === 0) return;
  isolate(() => {
    if (!hub.started) startHub(hub);
    pause(() => {
      const jobs = hub.take(withEffects);
      if (jobs.length > 1) jobs.sort((a, b) => a.phase() - b.phase() || a.id - b.id);
      for (const job of jobs) {
        if (!job.stale) continue;
        job.stale = false;
        attempt(() => job.apply());
      }
    });
  });
}

/** Rebuilds the other watched trees too, since their announcements are about to be published along with ours. */
function drain(own: Tree): void {
  for (let root = queue.pop(); root !== undefined; root = queue.pop()) {
    const tree = treeOf(root);
    sessionOf(tree).scheduled = false;
    if (tree === own) continue;
    const other = root;
    attempt(() => {
      takeChanges(treeOf(other));
      rebuild(treeOf(other));
    });
  }
}

function converge(node: LayoutNode, wanted: boolean): void {
  const outermost = rebuildsInProgress === 0;
  for (let round = 1; ; round++) {
    takeChanges(treeOf(node));
    if (outermost) drain(treeOf(node));
    const tree = treeOf(node);
    if (wanted || tree.root!.watchers > 0) rebuild(tree);
    if (outermost) publish();
    if (!hasChanges(tree)) return;
    if (round === MAX_ROUNDS) return void (existingSession(tree)!.hub!.ready = false);
  }
}

function settleQueued(): void {
  converge(queue[queue.length - 1], false);
}

function flush(): void {
  flushing = true;
  while (chores.length > 0 || queue.length > 0) {
    if (chores.length > 0) chores.splice(0).forEach(attempt);
    else attempt(settleQueued);
  }
  attempt(publish);
  flushing = false;
  moment++;
  if (errors.length > 0) throw errors.splice(0)[0];
}

/**
 * Brings stored values up to date. That takes a rebuild only where a layout effect may edit them in answer to one.
 * Returns whether one may.
 */
export function catchUp(node: LayoutNode): boolean {
  const tree = treeOf(node);
  if (tree.rebuilding || !seesPassingValues(tree)) {
    takeChanges(tree);
    return false;
  }
  moment++;
  if (queue.length > 0 || hasChanges(tree)) convergeQuietly(node);
  return true;
}

function convergeQuietly(node: LayoutNode): void {
  isolate(() => attempt(() => converge(node, false)));
}

/** Brings a node's tree, and its signals, up to date with every write so far. Returns the tree. */
export function settle(node: LayoutNode): Tree {
  moment++;
  const tree = treeOf(node);
  const idle = (tree.root!.flags & Flag.Queued) === 0 && queue.length === 0 && announced.length === 0;
  if (tree.rebuilding || (idle && !hasChanges(tree))) return tree;
  isolate(converge, node, true);
  return treeOf(node);
}
