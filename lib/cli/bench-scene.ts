import { effect } from "@preact/signals-core";
import { fromJSON, toJSON } from "../index.js";
import { profile, type Profile } from "../profile/index.js";
import { likeliestFirst, resizeTrial, trialsOf, type Trial } from "./bench-trials.js";
import { entriesOf, withoutStandIn, type LoadedScene } from "./load-file.js";

interface EditCost extends Profile {
  readonly path: string;
  readonly field: string;
}

/** Each `time` here is a median, taken with the profiler off. */
export interface SceneCost {
  readonly path: string;
  readonly nodes: number;
  readonly activeNodes: number;
  /** How many of the active nodes had their edits tried. */
  readonly triedNodes: number;
  readonly firstLayout: Profile;
  readonly resize: Profile;
  readonly edits: readonly EditCost[];
}

interface BenchOptions {
  progress(stage: string): void;
  /** This scene's part of the file's budgets, from 0 to 1. */
  readonly share: number;
}

/** The search for costly edits ends after this much work, rather than time, so that its result is repeatable. */
const WORK_BUDGET = 2_000_000;
/** What trying an edit costs in units of work, apart from the layout that it causes. */
const TRIAL_OVERHEAD = 20;
const LISTED_EDITS = 10;
const LISTED_SIBLINGS = 2;
const LISTED_NODES = 3;
const MAX_RUNS = 51;
const MILLISECONDS_PER_TIMING = 200;

/** Times `run` at least once. `undo` is not timed. */
function medianTime(share: number, run: () => void, undo?: () => void): number {
  const deadline = performance.now() + MILLISECONDS_PER_TIMING * share;
  const times: number[] = [];
  do {
    const start = performance.now();
    run();
    times.push(performance.now() - start);
    undo?.();
  } while (times.length < MAX_RUNS && performance.now() < deadline);
  return times.sort((a, b) => a - b)[times.length >> 1];
}

function count(trial: Trial, top: number): Profile {
  const report = profile(trial.apply, { top });
  trial.undo();
  return report;
}

function measure(trial: Trial, share: number): Profile {
  return { ...count(trial, LISTED_NODES), time: medianTime(share, trial.apply, trial.undo) };
}

/** The build counts too, because a component's effect can start the layout as soon as its node exists. */
function measureFirstLayout({ screen }: LoadedScene, share: number): Profile {
  const saved = toJSON(screen);
  const build = (): void => void fromJSON(saved).rect.value;
  return { ...profile(build, { top: LISTED_NODES }), time: medianTime(share, build) };
}

/** The first few trials, with few of one edit among siblings, or the rows of one list would crowd out the rest. */
function distinct(trials: readonly Trial[]): Trial[] {
  const kept: Trial[] = [];
  for (const trial of trials) {
    const repeats = ({ node, field }: Trial): boolean =>
      field === trial.field && node.parent.value === trial.node.parent.value;
    if (kept.length < LISTED_EDITS && kept.filter(repeats).length < LISTED_SIBLINGS) kept.push(trial);
  }
  return kept;
}

export function benchScene(scene: LoadedScene, { progress, share }: BenchOptions): SceneCost {
  progress("first layout");
  const firstLayout = measureFirstLayout(scene, share);

  progress("resize");
  const entries = entriesOf(scene);
  // As a renderer would. It also makes each edit settle before it returns.
  for (const { node } of entries) effect(() => void node.layoutRect.value);
  const resize = measure(resizeTrial(scene.screen), share);

  const candidates = likeliestFirst(scene.root).filter((node) => scene.origins.has(node));
  const tried: { trial: Trial; work: number }[] = [];
  let triedNodes = 0;
  for (let spent = 0; triedNodes < candidates.length && spent < WORK_BUDGET * share; triedNodes++) {
    progress(
      `trying edits, ${Math.floor(100 * Math.max(triedNodes / candidates.length, spent / WORK_BUDGET / share))}%`,
    );
    for (const trial of trialsOf(candidates[triedNodes])) {
      const { work } = count(trial, 0);
      if (work > 0) tried.push({ trial, work });
      spent += work + TRIAL_OVERHEAD;
    }
  }

  const worst = distinct(tried.sort((a, b) => b.work - a.work).map(({ trial }) => trial));
  const edits = worst.map((trial, index): EditCost => {
    progress(`timing edit ${index + 1} of ${worst.length}`);
    return { path: withoutStandIn(trial.node.path), field: trial.field, ...measure(trial, share) };
  });
  const sizes = { nodes: entries.length, activeNodes: candidates.length, triedNodes };
  return { path: withoutStandIn(scene.root.path), ...sizes, firstLayout, resize, edits };
}
