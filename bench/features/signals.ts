// What signals-core costs by itself, with no layout: the floor under the comparison's watched rows.
import { type Signal, batch, effect, signal } from "@preact/signals-core";
import type { Feature } from "../suite/feature.js";
import type { Timed } from "../suite/time.js";

/** Signals that each have an effect, which copies the value to `results`. */
function watchedSignals(results: Float64Array): Signal<{ x: number }>[] {
  const signals = new Array<Signal<{ x: number }>>(results.length);
  for (let index = 0; index < signals.length; index++) {
    const source = (signals[index] = signal({ x: index }));
    effect(() => void (results[index] = source.value.x));
  }
  return signals;
}

function make(count: number): Timed {
  const results = new Float64Array(count);
  return { run: () => void watchedSignals(results) };
}

function write(count: number): Timed {
  const signals = watchedSignals(new Float64Array(count));
  let x = 0;
  return {
    run: () =>
      batch(() => {
        x++;
        for (const source of signals) source.value = { x };
      }),
  };
}

export default {
  "write 1,000 bare signals with an effect each": () => write(1000),
  "write 10,000 bare signals with an effect each": () => write(10_000),
  "make 100,000 bare signals with an effect each": () => make(100_000),
} satisfies Feature;
