import { parseArgs } from "node:util";
import { type EngineName, type ModeName, engineNames, modeNames } from "../engines/engine.js";
import { type ShapeName, shapes } from "../scenes/shapes.js";
import { type OperationName, operationNames } from "./operations.js";
import { featureNames } from "./processes.js";

const shapeNames = Object.keys(shapes) as ShapeName[];
/** In the order that they run: what has a target comes first. */
const sectionNames = ["cold", "heap", "bundle", "hits", "compare", "features", "scaling"] as const;
export type SectionName = (typeof sectionNames)[number];

export const usage = `npm run bench -- [options]

Each list is separated by commas. A filter runs its section alone, unless --only names others.

  --only     ${sectionNames.join(", ")}
  --shape    ${shapeNames.join(", ")}
  --op       ${operationNames.join(", ")}
  --size     numbers of nodes, in place of each shape's own
  --mode     ${modeNames.join(", ")}
  --engine   ${engineNames.join(", ")}
  --feature  ${featureNames.join(", ")}
  --row      only the features' rows whose names contain this text
  --time     ms of samples for each row and engine (default 25; x2 for screens, x3 to build), after a warm-up of x12 (features: x40)
  --runs     fresh processes for each engine's cold start (default 9)
  --limit    seconds after which the rest is reported as not measured (default 900)
  --write    publish in docs/performance.md and bench/results.md; with a filter, the other rows stay as they were

Set RECT_SIGNALS_REFERENCE_DATA to time screens imported from the Unity files there.`;

export interface Options {
  sections: readonly SectionName[];
  /** Whether no filter was given. */
  whole: boolean;
  shapes: readonly ShapeName[];
  sizes: number[] | undefined;
  operations: readonly OperationName[] | undefined;
  modes: readonly ModeName[];
  engines: readonly EngineName[];
  features: readonly string[];
  words: string;
  budget: number;
  runs: number;
  limit: number;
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

export function parseOptions(args: string[]): Options {
  const text = { type: "string" } as const;
  const flag = { type: "boolean" } as const;
  const filters = { only: text, shape: text, op: text, size: text, mode: text, engine: text, feature: text, row: text };
  const { values } = parseArgs({
    args,
    options: { ...filters, time: text, runs: text, limit: text, write: flag, help: flag },
  });
  const { only, shape, op, size, mode, engine, feature, row, write = false, help = false } = values;
  if (write && (size ?? engine ?? row)) {
    throw new Error(
      "--write publishes the suite's own rows beside their rivals, so it takes no --size, --engine or --row.",
    );
  }
  const implied = [(shape ?? op ?? size ?? mode ?? engine) && "compare", (feature ?? row) && "features"];
  const sections = only ?? (implied.filter(Boolean).join() || undefined);
  return {
    sections: choose("only", sections, sectionNames),
    whole: sections === undefined,
    shapes: choose("shape", shape, shapeNames),
    sizes: size?.split(",").map((nodes) => wholeNumber("size", nodes, 100)),
    operations: op === undefined ? undefined : choose("op", op, operationNames),
    modes: choose("mode", mode, modeNames),
    engines: choose("engine", engine, engineNames),
    features: choose("feature", feature, featureNames),
    words: row ?? "",
    budget: wholeNumber("time", values.time ?? "25", 1),
    runs: wholeNumber("runs", values.runs ?? "9", 1),
    limit: wholeNumber("limit", values.limit ?? "900", 1),
    write,
    help,
  };
}
