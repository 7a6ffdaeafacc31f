import { useEffect, useInsertionEffect, useLayoutEffect, useReducer } from "react";
import type { Stop } from "../index.js";
import { flushLayout, Phase, schedule, type Job } from "./commit.js";

// Every rect and component pays for each hook here, in time and in what the collector must copy. So their state is in
// one object, and effects are shared where they can be.

export type Fail = (error: unknown) => void;

/** For an error in a component that has gone, and so has no boundary. */
export function throwLater(error: unknown): void {
  queueMicrotask(() => {
    throw error;
  });
}

/** A reducer that keeps its first state, and whose dispatch throws into a render: one hook for state and `Fail`. */
export function rethrow<T>(_: T, error: unknown): T {
  throw error;
}

/** Hands an error from outside React to the component's error boundary. */
export function useFail(): Fail {
  return useReducer(rethrow, null)[1];
}

/**
 * What a component does to a layout while it is mounted in a `Place`. It starts and stops with a commit's other edits,
 * and an unmount and a mount in one commit cancel out.
 */
export abstract class Commitment<Place, Props> implements Job {
  /** Of the latest commit. */
  props!: Props;
  boundary: Fail = throwLater;
  protected started: Place | null = null;
  private wanted: Place | null = null;
  private readonly from: Phase;
  private readonly until: Phase;

  constructor(from: Phase, until: Phase) {
    this.from = from;
    this.until = until;
  }

  protected abstract start(place: Place): void;
  /** After `start`, and in every later commit that renders the component. */
  protected edit?(place: Place): void;
  protected abstract stop(place: Place): void;

  commit(props: Props): void {
    this.props = props;
    if (this.started !== null) schedule(this.from, this);
  }

  /** Null unmounts it. */
  mount(place: Place | null): void {
    this.wanted = place;
    schedule(place === null ? this.until : this.from, this);
  }

  run(phase: Phase): void {
    const { started, wanted } = this;
    if (started !== null && started !== wanted) {
      this.started = null;
      this.stop(started);
    }
    if (wanted === null || phase !== this.from) return;
    if (started !== wanted) this.start((this.started = wanted));
    this.edit?.(wanted);
  }

  fail(error: unknown): void {
    (this.wanted === null ? throwLater : this.boundary)(error);
  }
}

/**
 * Whether a passive cleanup follows a real commit, and so should flush. StrictMode rehearses an unmount for each new
 * component in turn, but leaves out the insertion effects whose cleanup sets this.
 */
let committed = false;
const noteCommit = (): void => void (committed = true);

function flushCommit(): void {
  if (!committed) return;
  committed = false;
  flushLayout();
}

function flush(): Stop {
  flushLayout();
  return flushCommit;
}

/** Keeps a commitment mounted in what `place` gives, which is asked again when `key` changes. */
export function useCommitment<Place, Props>(
  commitment: Commitment<Place, Props>,
  props: Props,
  key: unknown,
  place: () => Place,
): void {
  useInsertionEffect(() => (commitment.commit(props), noteCommit));
  useLayoutEffect(() => {
    commitment.mount(place());
    return () => commitment.mount(null);
  }, [commitment, key]);
  useEffect(flush);
}

type Start = () => Stop | undefined;

class Running extends Commitment<Start, null> {
  private end: Stop | undefined;

  protected start(start: Start): void {
    this.end = undefined;
    this.end = start();
  }

  protected stop(): void {
    this.end?.();
  }
}

/** Runs `start` with the commit's other edits, and its result when the component goes or `start` changes. */
export function useCommit(start: Start, from: Phase): void {
  const [running, fail] = useReducer(rethrow<Running>, from, () => new Running(from, Phase.Leave));
  running.boundary = fail;
  useCommitment(running, null, start, () => start);
}

/** Runs `edit` with the other edits of every commit that renders the component. */
export function useEdit(edit: () => void): void {
  const fail = useFail();
  useLayoutEffect(() => schedule(Phase.Edit, { run: edit, fail }));
  useEffect(flushLayout);
}
