import { useCallback, useEffect, useInsertionEffect, useLayoutEffect, useState } from "react";
import type { Stop } from "../index.js";
import { flushLayout, Phase, schedule } from "./commit.js";

export type Fail = (error: unknown) => void;

type Start = () => Stop | undefined;

interface Running {
  wanted: Start | null;
  started: Start | null;
  stop?: Stop;
  unmounted?: boolean;
}

/** For an error in a component that has gone, and so has no boundary. */
function throwLater(error: unknown): void {
  queueMicrotask(() => {
    throw error;
  });
}

/** Hands an error from outside React to the component's error boundary. */
export function useFail(): Fail {
  const [, setState] = useState();
  return useCallback((error) => {
    setState(() => {
      throw error;
    });
  }, []);
}

/**
 * Runs `start` with the commit's other edits, and its result when the component goes or `start` changes. StrictMode's
 * extra unmount and mount cancel out.
 */
export function useCommit(start: Start, from: Phase, until: Phase, fail: Fail): void {
  const [running] = useState<Running>({ wanted: null, started: null });
  useLayoutEffect(() => {
    running.wanted = start;
    const begin = (): void => {
      if (running.wanted !== start || running.started === start) return;
      running.started = start;
      running.stop = start();
    };
    const end = (): void => {
      if (running.wanted === start || running.started !== start) return;
      running.stop?.();
      running.started = null;
      running.stop = undefined;
    };
    schedule(from, begin, fail);
    return () => {
      running.wanted = null;
      schedule(until, end, throwLater);
    };
  }, [start]);
  // StrictMode rehearses an unmount for each new component in turn, but leaves insertion effects out of it.
  useInsertionEffect(() => {
    running.unmounted = false;
    return () => void (running.unmounted = true);
  }, []);
  useEffect(() => {
    flushLayout();
    return () => void (running.unmounted && flushLayout());
  }, [start]);
}

/** Runs `edit` with the other edits of every commit that renders the component. */
export function useEdit(edit: () => void, fail: Fail): void {
  useLayoutEffect(() => schedule(Phase.Edit, edit, fail));
  useEffect(flushLayout);
}
