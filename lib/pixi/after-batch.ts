import { effect, signal, untracked, type Signal } from "@preact/signals-core";
import type { Stop } from "../index.js";

// A sprite or a text changes layout as it is bound, and then draws from layout. Were each to draw at once, a tree would
// be laid out again for every one.

const waiting: (() => void)[] = [];
let bell: Signal<number> | undefined;

function startWaiting(): void {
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

function listen(): Signal<number> {
  const rings = signal(0);
  effect(() => void (rings.value > 0 && untracked(startWaiting)));
  return rings;
}

/** Starts something as the batch ends, in the order of asking, or at once outside any. */
export function afterBatch(start: () => Stop | undefined): Stop {
  let stop: Stop | undefined;
  let stopped = false;
  waiting.push(() => void (stopped || (stop = start())));
  bell ??= untracked(listen);
  bell.value = bell.peek() + 1;
  return () => {
    stopped = true;
    stop?.();
  };
}
