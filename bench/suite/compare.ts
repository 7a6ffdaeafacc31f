// The side-by-side comparison. docs/performance.md states the method.
import { runInNewContext } from "node:vm";
import { type EngineName, loadEngine } from "../engines/engine.js";
import { type ShapeName, generate } from "../scenes/shapes.js";
import type { OperationName } from "./operations.js";
import { medianTime } from "./time.js";
import { type Trial, trialsOf } from "./trial.js";

export const modeNames = ["unwatched", "watched"] as const;
export type ModeName = (typeof modeNames)[number];

/** The rows of one scene. */
export interface Comparison {
  shape: ShapeName;
  size: number;
  operations: readonly OperationName[];
  modes: readonly ModeName[];
  engines: readonly EngineName[];
  /** For each row and engine, in ms. */
  budget: number;
}

/** Why a peer has no time. After one failure its WebAssembly memory cannot be trusted, so it sits the scene out. */
export type Failure = "crashed" | "timed out" | "failed earlier";

export interface Row {
  shape: ShapeName;
  nodes: number;
  operation: OperationName;
  mode: ModeName;
  /** Medians in ms. */
  times: Partial<Record<EngineName, number | Failure>>;
}

/** How long a peer may take over one row, in ms, beyond its budget. */
const PATIENCE = 60_000;

export async function* compare({ shape, size, operations, modes, engines, budget }: Comparison): AsyncGenerator<Row> {
  const scene = generate(shape, size);
  const loaded = await Promise.all(engines.map(async (name) => ({ name, engine: await loadEngine(name) })));
  const failed = new Set<EngineName>();
  for (const operation of operations) {
    for (const mode of modes) {
      const trialOn = trialsOf(scene, operation, mode === "watched");
      if (!trialOn) continue;
      // Building is slow and comes first, so it needs longer for the compiler to settle.
      const rowBudget = operation === "build" || operation === "fromJSON" ? 4 * budget : budget;
      const row: Row = { shape, nodes: scene.nodes.length, operation, mode, times: {} };
      let reference: { name: EngineName; results: number[] } | undefined;
      for (const { name, engine } of loaded) {
        const verify = (results: number[]): void => {
          reference ??= { name, results };
          assertAgreement(
            reference.results,
            results,
            `${shape} ${size} ${operation} ${mode}: ${reference.name} and ${name}`,
          );
        };
        const run = (): number => timeTrial(trialOn(engine), verify, rowBudget);
        const time = name === "rect-signals" ? run() : failed.has(name) ? "failed earlier" : survive(run, rowBudget);
        if (typeof time === "string") failed.add(name);
        row.times[name] = time;
        // Lets finalizers run. No collection is forced: that makes the next row's time less steady.
        await new Promise(setImmediate);
      }
      yield row;
    }
  }
}

function timeTrial(trial: Trial, verify: (results: number[]) => void, budget: number): number {
  verify(trial.check());
  const time = medianTime(trial, budget);
  verify(trial.check());
  trial.close();
  return time;
}

/** Only a script's timeout can stop WebAssembly that does not return. */
function survive(run: () => number, budget: number): number | Failure {
  try {
    return runInNewContext("run()", { run }, { timeout: PATIENCE + 2 * budget }) as number;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return "timed out";
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) return "crashed";
    throw error;
  }
}

/** To a twentieth of a unit, plus the rounding of the peers' 32-bit floats. */
function assertAgreement(expected: number[], actual: number[], who: string): void {
  const at = expected.findIndex((value, index) => !(Math.abs(value - actual[index]!) <= 0.05 + 1e-6 * Math.abs(value)));
  if (at >= 0) throw new Error(`${who} disagree on number ${at} of their results: ${expected[at]} and ${actual[at]}.`);
}
