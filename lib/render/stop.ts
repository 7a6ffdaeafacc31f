import { batch } from "@preact/signals-core";

/** Ends what was started. Calling it again does nothing. */
export type Stop = () => void;

/** Starts several things, and returns one function that stops them, last first. If one throws, none is left running. */
export function startAll(...starts: (() => Stop | undefined)[]): Stop {
  const stops: (Stop | undefined)[] = [];
  const stop = (): void =>
    batch(() => {
      while (stops.length > 0) stops.pop()?.();
    });
  try {
    for (const start of starts) stops.push(start());
  } catch (error) {
    stop();
    throw error;
  }
  return stop;
}
