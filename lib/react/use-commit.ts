import { useEffect, useInsertionEffect, useLayoutEffect, useReducer, useState } from "react";
import type { Stop } from "../index.js";
import { flushLayout, Phase, schedule } from "./commit.js";

export type Fail = (error: unknown) => void;

type Start = () => Stop | undefined;

/** For an error in a component that has gone, and so has no boundary. */
function throwLater(error: unknown): void {
  queueMicrotask(() => {
    throw error;
  });
}

function rethrow(_: null, error: unknown): never {
  throw error;
}

/** Hands an error from outside React to the component's error boundary. */
export function useFail(): Fail {
  return useReducer(rethrow, null)[1];
}

/** What one `useCommit` has been asked for, and what it has done. */
class Commitment {
  wanted: Start | null = null;
  edit: (() => void) | undefined;
  private started: Start | null = null;
  private stop: Stop | undefined;
  private unmounted: boolean = false;

  readonly begin = (): void => {
    if (this.wanted === null) return;
    if (this.started !== this.wanted) this.stop = (this.started = this.wanted)();
    this.edit?.();
  };

  readonly end = (): void => {
    if (this.started === this.wanted) return;
    const { stop } = this;
    this.started = null;
    this.stop = undefined;
    stop?.();
  };

  /** StrictMode rehearses an unmount for each new component in turn, but leaves insertion effects out of it. */
  readonly noteUnmount = (): Stop => {
    this.unmounted = false;
    return () => void (this.unmounted = true);
  };

  readonly flush = (): Stop => {
    flushLayout();
    return () => void (this.unmounted && flushLayout());
  };
}

const newCommitment = (): Commitment => new Commitment();
const ONCE: readonly never[] = [];

/**
 * Runs `start` with the commit's other edits, and its result when the component goes or `start` changes. `edit` runs
 * after it, in every commit that renders the component. An unmount and a mount in one commit cancel out.
 */
export function useCommit(start: Start, from: Phase, until: Phase, fail: Fail, edit?: () => void): void {
  const [commitment] = useState(newCommitment);
  useLayoutEffect(() => {
    commitment.wanted = start;
    commitment.edit = edit;
    schedule(from, commitment.begin, fail);
    return () => {
      commitment.wanted = null;
      schedule(until, commitment.end, throwLater);
    };
  });
  useInsertionEffect(commitment.noteUnmount, ONCE);
  useEffect(commitment.flush);
}

/** Runs `edit` with the other edits of every commit that renders the component. */
export function useEdit(edit: () => void, fail: Fail): void {
  useLayoutEffect(() => schedule(Phase.Edit, edit, fail));
  useEffect(flushLayout);
}
