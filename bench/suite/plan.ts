import { type ShapeName, screens } from "../scenes/shapes.js";
import { coldScenes, coldStart } from "./cold-start.js";
import type { Comparison } from "./compare.js";
import { appends, bundleSizes, heap, scaling } from "./figures.js";
import { operationNames } from "./operations.js";
import type { Options, SectionName } from "./options.js";
import { featureFile, runJob } from "./processes.js";
import { type Result, coldStarts } from "./results.js";

const usualSizes: Record<ShapeName, number[]> = {
  hud: [100],
  chat: [300],
  shop: [500],
  list: [1000, 100_000],
  tree: [10_000],
  chain: [200],
  grid: [5000],
  fitters: [2000],
  wrap: [2000],
  anchors: [10_000],
  table: [400, 4000],
};

/** The peers take seconds over a scene this large, so it is only built and read unless operations are named. */
export const LARGE = 50_000;

/** A part of the run, which can fail without harm to the others. */
export interface Task {
  name: string;
  run(signal: AbortSignal): AsyncIterable<Result>;
}

function comparison(shape: ShapeName, size: number, { operations, modes, engines, budget }: Options): Comparison {
  // The screens lead the results, so they get twice the time.
  const scene = { shape, size, engines, budget: shape in screens ? 2 * budget : budget };
  if (size < LARGE || operations) return { ...scene, operations: operations ?? operationNames, modes };
  return { ...scene, operations: ["build", "fromJSON"], modes: ["read"] };
}

export function planOf(options: Options): Task[] {
  const { shapes, sizes, engines, features, words, budget, runs } = options;
  const task = (name: string, run: Task["run"]): Task => ({ name, run });
  const sections: Record<SectionName, Task[]> = {
    cold: coldStarts.flatMap((start) =>
      coldScenes.map((scene) =>
        task(`${start} ${scene.size}`, (signal) => coldStart(scene, start, engines, runs, signal)),
      ),
    ),
    heap: [task("heap", heap)],
    bundle: [task("bundles", bundleSizes)],
    hits: [task("hitTest's counts", (signal) => runJob("hits", undefined, signal))],
    compare: shapes.flatMap((shape) =>
      (sizes ?? usualSizes[shape]).map((size) =>
        task(`${shape} ${size}`, (signal) => runJob("compare", comparison(shape, size, options), signal)),
      ),
    ),
    features: features.map((name) =>
      task(name, (signal) => runJob("feature", { file: featureFile(name), words, budget }, signal)),
    ),
    scaling: [
      ...shapes
        .filter((shape) => !(shape in screens))
        .map((shape) =>
          task(`${shape} scaling`, (signal) => scaling(shape, (sizes ?? usualSizes[shape])[0]!, budget, signal)),
        ),
      task("appends", (signal) => appends(budget, signal)),
    ],
  };
  return options.sections.flatMap((name) => sections[name]);
}
