import { announced, epoch, nextEpoch, publish, withhold } from "../engine/announcements.js";
import type { Outlet } from "../engine/contracts.js";
import { NONE, type LayoutNode } from "../engine/node.js";
import { busy, layOutWatched } from "../engine/rebuilder.js";
import { Flag } from "../engine/slots.js";
import { markWaiting } from "../engine/trails.js";
import { rootOf, topOf } from "../engine/tree.js";
import { AXES } from "../values/geometry.js";
import { refusal } from "../values/options.js";
import { Bell } from "./batching.js";
import { Affects, doubt, doubted, doubtStored, doubtTree, tellDoubts } from "./doubts.js";
import type { Input } from "./input.js";
import type { Output } from "./output.js";
import {
  acceptSources,
  expireCaches,
  forgetRefusals,
  isBlocked,
  isRefusal,
  sourcesChanged,
  sourcesOf,
  type Link,
} from "./signals-core.js";

// When inputs run. Three things hold throughout:
// - An output that its subscribers trust needs no input that is waiting: `outdate` doubts those that do.
// - An input never runs inside itself, inside a computed that it depends on, or in an island that is being swept.
// - Between batches nothing waits, and every watched node is laid out and published.

/** Inputs that follow the layout which they feed get this many turns to agree with it. */
export const MAX_TURNS = 1024;
/** Inputs that need one another run inside one another up to this depth, and beyond it in rounds. */
const MAX_NESTING = 100;

export interface Run {
  /** Null while effects are being held, as in a rehearsal. */
  readonly input: Input | null;
  /** For one that sets values, and so may edit in mid-sweep: how many nodes were busy when it began. */
  readonly busy: number | null;
  readonly since: number;
}

/** The scheduler's state. Its collections are empty between batches. */
export const scheduler = {
  /** The inputs that may be out of date: layout effects that may write anything, those that say what, and the rest. */
  effects: new Set<Input>(),
  scopedEffects: new Set<Input>(),
  values: new Set<Input>(),
  /** Outermost first. */
  running: [] as Run[],
  /** Inputs that were needed and could not run, mostly for a running computed. If forced, only `retryPostponed` runs them. */
  postponed: new Set<Input>(),
  /** How many reads are under way that a computed may have asked for. */
  readers: 0,
  tooDeep: false,
  /** Whether a running effect has needed the scoped ones, so that none may be left waiting after it. */
  needsAll: false,
  /** Whether a read has gone without effects that only a rehearsal was holding. */
  heldBack: false,
  /** Counts the outermost reads and flushes. */
  moment: 0,
  /** The roots of watched trees that have been edited. */
  due: new Set<LayoutNode>(),
  /** Outputs that were read in mid-sweep, and those that only an input has seen change. */
  provisional: [] as Output<unknown>[],
  passing: new Map<Outlet, readonly Link[]>(),
  /** What to do once the edit under way is complete. Null when there is none. */
  chores: null as (() => void)[] | null,
  /** Errors for the end of the batch, by whose they are: one that its owner has since got over is dropped. */
  failures: new Map<object, unknown>(),
};

const { effects, scopedEffects, values, running, postponed, due, failures } = scheduler;

/** For each node, the scoped effects that may write to it and were waiting when the latest began to. */
export const writersAt: WeakMap<LayoutNode, readonly Input[]> = /* @__PURE__ */ new WeakMap();

export const bell: Bell = /* @__PURE__ */ new Bell(flush);

export function isIdle(): boolean {
  return effects.size + scopedEffects.size + values.size === 0;
}

/** Inputs that set values tell their doubts together, so that thousands on one computed do not each notify the rest. */
export function tellDoubtsSoon(): void {
  if (doubted.length > 0 && running.at(-1)?.busy !== busy.length) tellDoubts(isIdle());
}

export function afterEdit(chore: () => void): void {
  if (scheduler.chores === null) chore();
  else scheduler.chores.push(chore);
}

/** Tells the writer of an error, without failing whoever happens to be reading. */
export function fail(owner: object, error: unknown): void {
  failures.set(owner, error);
  bell.ring();
}

function queueOf({ writes }: Input): Set<Input> {
  return writes === null ? values : writes === true ? effects : scopedEffects;
}

/** Notes that an input may be out of date. Nothing runs yet. */
export function outdate(input: Input): void {
  const { node, affects, writes } = input;
  if (!input.waiting) queueOf(input).add(input);
  input.waiting = true;
  nextEpoch();
  if (writes === null) leaveWayTo(input);
  if (input.field !== null) doubtStored(node, false);
  if (writes === true) doubtTree(rootOf(node));
  else doubt(node, affects);
  for (const output of listWriter(input)) output.doubtWritten();
  bell.ring();
  tellDoubtsSoon();
}

/** Brings `writersAt` up to date with an input. Returns the outputs that it has said it writes. */
function listWriter(input: Input): readonly Output<unknown>[] {
  if (input.writes === null || input.writes === true) return NONE;
  for (const { node } of input.writes) {
    const known = (node && writersAt.get(node)) ?? NONE;
    if (node === null || known.includes(input) === input.waiting) continue;
    writersAt.set(
      node,
      [...known, input].filter(({ waiting }) => waiting),
    );
  }
  return input.writes;
}

export function leaveWayTo({ node, affects }: Input): void {
  for (const axis of AXES) if (affects & (Affects.X << axis)) markWaiting(node, axis, !!(affects & Affects.Membership));
}

export function forget(input: Input): void {
  if (input.waiting) queueOf(input).delete(input);
  input.waiting = false;
  listWriter(input);
  if (failures.size + postponed.size > 0) for (const each of [failures, postponed]) each.delete(input);
}

function mayRun(input: Input): boolean {
  if (running.length >= MAX_NESTING) return !(scheduler.tooDeep = true);
  return !input.running && !(input.forced && postponed.has(input)) && !isBlocked(input);
}

function isBeingSwept({ node, affects }: Input): boolean {
  const joins = affects & Affects.Membership && node.parent !== null && busy.includes(topOf(node.parent));
  return joins || busy.includes(topOf(node));
}

/** What `attempt` gives when it met a computed that may be running, and must be tried again. */
const REFUSED: unique symbol = /* @__PURE__ */ Symbol();

function attempt<T>(input: Input, mayEdit: boolean, work: (input: Input) => T): T | typeof REFUSED {
  running.push({ input, busy: mayEdit ? busy.length : null, since: epoch });
  input.running = true;
  try {
    return work(input);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    forgetRefusals(input);
    if (scheduler.readers > 0) return REFUSED;
    throw refusal(input.node, "layout-cycle", input.field ?? "components", "Cycle detected in its signals.");
  } finally {
    input.running = false;
    running.pop();
  }
}

function postpone(input: Input): void {
  input.forced = true;
  if (input.attach() && postponed.add(input)) outdate(input);
}

/** Runs `work` while layout effects wait. */
export function holdingEffects<T>(work: () => T): T {
  running.push({ input: null, busy: null, since: epoch });
  try {
    return work();
  } finally {
    running.pop();
  }
}

/** Call when no input is running. They go before any effect, which would only bring back the computed in their way. */
export function retryPostponed(): void {
  for (const input of [...postponed]) {
    postponed.delete(input);
    try {
      holdingEffects(() => input.waiting && run(input) && input.layOut?.());
    } catch {
      // The work is still marked, and whoever needs it will meet the error.
    }
  }
  tellDoubts();
}

/** Has an input respond, if it is forced or a source has changed. Returns false if it must go on waiting. */
export function run(input: Input): boolean {
  if (!mayRun(input) || (busy.length > 0 && input.waiting && isBeingSwept(input))) {
    if (!input.waiting) postpone(input);
    else if (scheduler.readers > 0 && !input.running) postponed.add(input);
    return false;
  }
  if (input.waiting) queueOf(input).delete(input);
  input.waiting = false;
  try {
    if (attempt(input, input.writes === null, respond) === REFUSED) postpone(input);
  } catch (error) {
    input.hasFailed = true;
    fail(input, error);
  }
  return true;
}

function respond(input: Input): void {
  // Bringing its sources up to date may be what ends it.
  if (!(input.forced || sourcesChanged(input)) || !input.attach()) return;
  forgetRefusals(input);
  input.forced = false;
  input.answeredAt = -1;
  input.turns = input.turnsAt === scheduler.moment ? input.turns + 1 : 1;
  input.turnsAt = scheduler.moment;
  if (input.turns > MAX_TURNS) return acceptSources(input);
  if (failures.size > 0) failures.delete(input);
  input.respond(input);
}

/** Runs some waiting inputs, oldest first, but effects that may write anything before the rest. Returns whether any ran. */
export function runAll(inputs: Input[]): boolean {
  if (inputs.length > 1) inputs.sort((a, b) => +(b.writes === true) - +(a.writes === true) || a.order - b.order);
  let ran = false;
  for (const input of inputs) ran = (input.waiting && run(input)) || ran;
  tellDoubts();
  return ran;
}

/** Lists go before their rows, which they may dispose. */
export function runEverything(): void {
  const take = (inputs: Set<Input>): boolean => inputs.size > 0 && !(scheduler.needsAll = false) && runAll([...inputs]);
  do if (scheduler.readers === 0 && postponed.size > 0) retryPostponed();
  while (take(effects) || take(scopedEffects) || take(values) || (scheduler.readers === 0 && postponed.size > 0));
  scheduler.tooDeep = false;
}

/**
 * Runs a layout callback, and follows what it reads. One that cannot run now is run again later, and gives undefined.
 * So does one that fails on a disposed node, whose surroundings are gone.
 */
export function answer<T>(input: Input, callback: () => T): T | undefined {
  if (input.node.flags & Flag.Disposed) {
    try {
      return callback();
    } catch {
      return undefined;
    }
  }
  const task = input.answeredAt === scheduler.moment ? afterReading(sourcesOf(input), callback) : callback;
  input.answeredAt = -1;
  const result = mayRun(input) ? attempt(input, false, () => input.follow(task)) : REFUSED;
  if (result === REFUSED) return void postpone(input);
  input.answeredAt = scheduler.moment;
  return result;
}

/** A cycle's rounds and a rehearsal's trials all bear on the result, so what the earlier ones read is still followed. */
function afterReading<T>(earlier: readonly object[], callback: () => T): () => T {
  return () => {
    for (const source of earlier) Reflect.get(source, "value");
    return callback();
  };
}

/** Call on entering our own work. */
export function enter(): void {
  if (running.length + busy.length === 0) scheduler.moment++;
}

/** Once no sweep is under way, has those who read one's numbers look again. */
export function doubtProvisional(): void {
  if (busy.length > 0 || scheduler.provisional.length === 0) return;
  nextEpoch();
  for (const output of scheduler.provisional.splice(0)) output.doubt();
  tellDoubts();
}

/** Has the end of the batch come, if there is anything to do then. */
export function ringIfDue(): void {
  if (due.size + announced.length > 0) bell.ring();
}

/** The end of a batch: takes in every input, lays out what is watched, and tells its watchers. */
function flush(): void {
  enter();
  try {
    // First, so that if the application's effects are looping it throws with nothing half done.
    expireCaches();
    for (let before = -1; before !== epoch && (!isIdle() || due.size > 0);) {
      before = epoch;
      runEverything();
      for (const root of due) if (due.delete(root)) rebuild(rootOf(root));
      doubtProvisional();
    }
  } finally {
    bell.rearm();
  }
  publish();
  for (const output of scheduler.passing.keys()) output.publish(false);
  if (scheduler.passing.size > 0) scheduler.passing.clear();
  const [error] = failures.values();
  if (failures.size === 0) return;
  failures.clear();
  throw error;
}

function rebuild(root: LayoutNode): void {
  try {
    if (root.watchers > 0) layOutWatched(root);
    if (failures.size > 0) failures.delete(root);
  } catch (error) {
    withhold(root);
    fail(root, error);
  }
}
