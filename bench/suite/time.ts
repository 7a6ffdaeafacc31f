import { Bench } from "tinybench";

/** Something to time. `before` and `after` run round every call of `run`, off the clock. */
export interface Timed {
  before?(): void;
  run(): void;
  after?(): void;
}

/** V8 compiles on another thread, and on two cores needs this much longer than the samples to reach a steady state. */
const WARM_UP_FACTOR = 12;

/** The median time of one `run`, in ms. Sampling takes `budget` ms or 5 runs, whichever is longer. */
export function medianTime(timed: Timed, budget: number, warmUpFactor: number = WARM_UP_FACTOR): number {
  const warmUp = { warmupTime: warmUpFactor * budget, warmupIterations: 2 };
  const bench = new Bench({ time: budget, iterations: 5, ...warmUp, throws: true });
  bench.add(
    "run",
    () => {
      const opened = performance.now();
      timed.before?.();
      const started = performance.now();
      timed.run();
      const ended = performance.now();
      timed.after?.();
      // The untimed parts count against the budget, or a quick run with a slow setup would go on for minutes.
      return { overriddenDuration: ended - started, overriddenIterationCost: performance.now() - opened };
    },
    { async: false },
  );
  const { result } = bench.runSync()[0]!;
  if (result.state !== "completed") throw new Error(`The timing ended as "${result.state}".`);
  return result.latency.p50;
}
