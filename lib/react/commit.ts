import { batch, untracked } from "@preact/signals-core";
import { flushMeasurements } from "../dom/index.js";

// React runs effects one component at a time, and a watched tree lays out after every edit. So effects only queue
// their edits, and a whole commit is applied in one batch.

export const enum Phase {
  /** Nodes leave first, so that taking their components off lays out nothing but themselves. */
  Leave,
  Remove,
  Edit,
  Join,
  Arrange,
  /** Whatever needs the finished tree. */
  Start,
}

type Job = () => void;

/** For each phase, the jobs, and whom to tell if one throws. */
const phases: Map<Job, (error: unknown) => void>[] = [];
let queued = false;
let flushing = false;

export function schedule(phase: Phase, job: Job, fail: (error: unknown) => void): void {
  (phases[phase] ??= new Map()).set(job, fail);
  if (queued) return;
  queued = true;
  queueMicrotask(() => {
    queued = false;
    flushLayout();
  });
}

function runJobs(): void {
  for (let jobs; (jobs = phases.find((each) => each?.size > 0));) {
    for (const [job, fail] of jobs) {
      jobs.delete(job);
      try {
        job();
      } catch (error) {
        fail(error);
      }
    }
  }
}

/**
 * Applies what React has committed so far, and measures DOM content. That happens by itself before `useEffect` and
 * before the next paint; call it to read layout in a `useLayoutEffect`.
 */
export function flushLayout(): void {
  if (flushing || !phases.some((jobs) => jobs.size > 0)) return;
  flushing = true;
  try {
    batch(() => untracked(runJobs));
  } finally {
    flushing = false;
  }
  flushMeasurements();
}
