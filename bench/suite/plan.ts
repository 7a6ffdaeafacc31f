import { parseArgs } from "node:util";
import { engineNames } from "../engines/engine.js";
import { type ShapeName, shapes } from "../scenes/shapes.js";
import { type Comparison, modeNames } from "./compare.js";
import { type OperationName, operationNames } from "./operations.js";
import { featureNames } from "./processes.js";

const shapeNames = Object.keys(shapes) as ShapeName[];
const sectionNames = ["compare", "scaling", "appends", "heap", "bundle", "features"] as const;

const defaultSizes: Record<ShapeName, number[]> = {
  hud: [100],
  list: [1000, 100_000],
  tree: [10_000],
  chain: [200, 2000],
  grid: [5000],
  fitters: [2000],
  wrap: [2000],
  anchors: [10_000],
};

/** The peers take seconds over a scene this large, so it runs only these operations unless others are named. */
const LARGE = 50_000;
const largeOperations: OperationName[] = ["build", "edit-local", "edit-far"];

export const usage = `npm run bench -- [options]

Each list is separated by commas. A filter on the comparison runs that section alone, unless --only names others.

  --only     ${sectionNames.join(", ")}
  --shape    ${shapeNames.join(", ")}
  --op       ${operationNames.join(", ")}
  --size     numbers of nodes, in place of each shape's own
  --mode     ${modeNames.join(", ")}
  --engine   ${engineNames.join(", ")}
  --feature  ${featureNames.join(", ")}
  --time     ms of samples for each row and engine (default 60; four times that to build); warm-up is four times as long
  --write    put the tables and the chart in docs/performance.md; needs a full run`;

export interface Plan {
  sections: readonly (typeof sectionNames)[number][];
  comparisons: Comparison[];
  shapes: readonly ShapeName[];
  features: readonly string[];
  budget: number;
  write: boolean;
  help: boolean;
}

function choose<T extends string>(option: string, list: string | undefined, known: readonly T[]): readonly T[] {
  const names = list?.split(",") ?? known;
  const unknown = names.find((name) => !known.includes(name as T));
  if (unknown !== undefined) throw new Error(`--${option} has no "${unknown}". Choose from ${known.join(", ")}.`);
  return known.filter((name) => names.includes(name));
}

function wholeNumber(option: string, text: string, least: number): number {
  const value = Number(text);
  if (Number.isInteger(value) && value >= least) return value;
  throw new Error(`--${option} needs a whole number of at least ${least}, not "${text}".`);
}

export function planOf(args: string[]): Plan {
  const text = { type: "string" } as const;
  const flag = { type: "boolean" } as const;
  const { values } = parseArgs({
    args,
    options: {
      only: text,
      shape: text,
      op: text,
      size: text,
      mode: text,
      engine: text,
      feature: text,
      time: text,
      write: flag,
      help: flag,
    },
  });
  const { only, shape, op, size, mode, engine, feature, time = "60", write = false, help = false } = values;
  const implied = [(shape ?? op ?? size ?? mode ?? engine) && "compare", feature && "features"].filter(Boolean);
  const sections = only ?? (implied.join() || undefined);
  if (write && sections) throw new Error("--write publishes every row, so it cannot be combined with a filter.");

  const budget = wholeNumber("time", time, 1);
  const chosenShapes = choose("shape", shape, shapeNames);
  const sizes = size?.split(",").map((nodes) => wholeNumber("size", nodes, 100));
  const comparisons = chosenShapes.flatMap((shape) =>
    (sizes ?? defaultSizes[shape]).map((size) => ({
      shape,
      size,
      operations: size >= LARGE && !op ? largeOperations : choose("op", op, operationNames),
      modes: choose("mode", mode, modeNames),
      engines: choose("engine", engine, engineNames),
      budget,
    })),
  );
  return {
    sections: choose("only", sections, sectionNames),
    comparisons,
    shapes: chosenShapes,
    features: choose("feature", feature, featureNames),
    budget,
    write,
    help,
  };
}
