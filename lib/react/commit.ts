import { batch, untracked } from "@preact/signals-core";
import { flushMeasurements } from "../dom/index.js";

// React runs effects one component at a time, and a watched tree lays out after every edit. So effects only queue
// their edits, and a whole commit is applied in one batch.

export const enum Phase {
  /** Nodes leave first, so that taking their components off lays out nothing but themselves. */
  Leave,
  Remove,
  Edit,
  /** After the components, since a write to a field that one of them is about to let go would be ignored. */
  Fields,
  Join,
  Arrange,
  /** Whatever needs the finished tree. */
  Start,
}

export interface Job {
  run(phase: Phase): void;
  /** Is given what `run` throws. */
  fail(error: unknown): void;
}

const phases: Job[][] = [[], [], [], [], [], [], []];
let queued = false;
let flushing = false;

const firstBusy = (): number => phases.findIndex((jobs) => jobs.length > 0);

export function schedule(phase: Phase, job: Job): void {
  phases[phase].push(job);
  if (queued) return;
  queued = true;
  queueMicrotask(() => {
    queued = false;
    flushLayout();
  });
}

function runJobs(): void {
  for (let phase; (phase = firstBusy()) >= 0;) {
    for (const job of phases[phase]) {
      try {
        job.run(phase);
      } catch (error) {
        job.fail(error);
      }
    }
    phases[phase] = [];
  }
}

/**
 * Applies what React has committed so far, and measures DOM content. That happens by itself before `useEffect` and
 * before the next paint; call it to read layout in a `useLayoutEffect`.
 */
export function flushLayout(): void {
  if (flushing || firstBusy() < 0) return;
  flushing = true;
  try {
    batch(() => untracked(runJobs));
  } finally {
    flushing = false;
  }
  flushMeasurements();
}
