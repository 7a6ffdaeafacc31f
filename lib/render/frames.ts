import { effect, signal, type ReadonlySignal } from "@preact/signals-core";
import type { Stop } from "./stop.js";

/** In seconds. A longer gap between frames is a pause, not motion. */
const LONGEST_FRAME = 0.1;

/** Calls `step` on each animation frame while something moves, where there are frames. It asks for none at rest. */
export function onFrames(moving: ReadonlySignal<boolean>, step: (seconds: number) => void): Stop {
  /** The frame that is due. Meanwhile `moving` is not followed, so that edits do not each work it out again. */
  const frame = signal<number | null>(null);
  let last: number | undefined;
  const tick = (now: number): void => {
    const seconds = Math.max(now - last!, 0) / 1000;
    last = now;
    try {
      step(Math.min(seconds, LONGEST_FRAME));
    } finally {
      frame.value = null;
    }
  };
  const stop = effect(() => {
    if (frame.value !== null || typeof requestAnimationFrame !== "function") return;
    last = moving.value ? (last ?? performance.now()) : undefined;
    if (last !== undefined) frame.value = requestAnimationFrame(tick);
  });
  return () => {
    stop();
    if (frame.peek() !== null) cancelAnimationFrame(frame.peek()!);
  };
}
