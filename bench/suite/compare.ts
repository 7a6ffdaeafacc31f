// The side-by-side comparison. docs/performance.md states the method.
import { runInNewContext } from "node:vm";
import { type EngineName, type ModeName, loadEngine } from "../engines/engine.js";
import { type ShapeName, generate } from "../scenes/shapes.js";
import { type Verify, agreement } from "./agreement.js";
import { type OperationName, modesOf } from "./operations.js";
import { type Failure, type PeerFailure, type Row, failure, nameOf } from "./results.js";
import { medianTime } from "./time.js";
import { trialsOf } from "./trial.js";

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

/** How long a peer may take over one row, in ms, beyond its budget. */
const PATIENCE = 60_000;

/** Building is slow and comes first, so it needs longer for the compiler to settle. */
const BUILD_FACTOR = 3;

export async function* compare({
  shape,
  size,
  operations,
  modes,
  engines,
  budget,
}: Comparison): AsyncGenerator<Row | Failure> {
  const scene = generate(shape, size);
  const able = engines.filter((name) => name !== "yoga" || shape !== "table");
  const loaded = await Promise.all(able.map(async (name) => ({ name, engine: await loadEngine(name) })));
  const failed = new Set<EngineName>();
  /** A peer does the same work in every mode, and for `fromJSON` as for `build`, so it is timed once for them. */
  const peerTimes = new Map<string, number | PeerFailure>();
  const verifiers = new Map<OperationName, Verify>();

  for (const operation of operations) {
    const work = operation === "fromJSON" ? "build" : operation;
    const rowBudget = work === "build" ? BUILD_FACTOR * budget : budget;
    const verify = verifiers.get(work) ?? agreement();
    verifiers.set(work, verify);
    for (const mode of modes.filter((mode) => trialsOf(scene, operation, mode))) {
      const row: Row = { shape, nodes: scene.nodes.length, operation, mode, times: {} };
      try {
        for (const { name, engine } of loaded) {
          const ours = name === "rect-signals";
          const open = trialsOf(scene, operation, ours ? mode : modesOf(operation)[0]!)!;
          const key = `${name} ${work}`;
          const run = (): number => {
            const trial = open(engine);
            verify(name, trial.check());
            const time = medianTime(trial, rowBudget);
            verify(name, trial.check());
            trial.close();
            return time;
          };
          if (ours) row.times[name] = run();
          else {
            const time = peerTimes.get(key) ?? (failed.has(name) ? "failed earlier" : survive(run, rowBudget));
            if (typeof time === "string") failed.add(name);
            peerTimes.set(key, (row.times[name] = time));
          }
          // Lets finalizers run. No collection is forced: that makes the next row's time less steady.
          await new Promise(setImmediate);
        }
        yield row;
      } catch (error) {
        yield failure(nameOf(row), error);
      }
    }
  }
}

/** Only a script's timeout can stop WebAssembly that does not return. */
function survive(run: () => number, budget: number): number | PeerFailure {
  try {
    return runInNewContext("run()", { run }, { timeout: PATIENCE + 5 * budget }) as number;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return "timed out";
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) return "crashed";
    throw error;
  }
}
