import { batch } from "@preact/signals-core";
import { Bell } from "../reactive/batching.js";
import type { Stop } from "./stop.js";

const waiting: (() => void)[] = [];
const bell = /* @__PURE__ */ new Bell(startWaiting);

function startWaiting(): void {
  bell.rearm();
  const errors: unknown[] = [];
  for (const start of waiting.splice(0)) {
    try {
      start();
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 0) throw errors[0];
}

/**
 * Starts something as the batch ends, in the order of asking, or at once outside any. For views that change layout as
 * they are made: were each to draw at once, the tree would be laid out again for every one.
 */
export function afterBatch(start: () => Stop | undefined): Stop {
  let started: Stop | undefined;
  let stopped = false;
  const stop = (): void => {
    stopped = true;
    started = void started?.();
  };
  waiting.push(() => {
    if (!stopped) started = start();
    // Starting may have stopped it.
    if (stopped) stop();
  });
  try {
    batch(() => bell.ring());
  } catch (error) {
    stop();
    throw error;
  }
  return stop;
}
