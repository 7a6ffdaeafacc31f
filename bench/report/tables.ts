import { engineNames } from "../engines/engine.js";
import type { Failure, Row } from "../suite/compare.js";
import type { FeatureRow } from "../suite/feature.js";
import type { Limit } from "../suite/limits.js";
import { MEAN_TARGET, ROW_TARGET, geometricMean, hasTarget, ranked, speedup } from "./speedup.js";

/** Columns by heading, each with its width in a terminal: positive for numbers, which are set to the right. */
export interface Table<T> {
  columns: Record<string, number>;
  cells(item: T): string[];
}

function figure(value: number): string {
  return value.toLocaleString("en-US", value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });
}

function duration(ms: number | Failure | undefined): string {
  if (typeof ms !== "number") return ms ?? "";
  return ms < 1 ? `${figure(ms * 1000)} µs` : `${figure(ms)} ms`;
}

function verdict(row: Row, ratio: number): string {
  if (!hasTarget(row)) return "no target";
  return ratio < 1 ? "loss" : ratio < ROW_TARGET ? `under ${ROW_TARGET}x` : "";
}

export const comparisonTable: Table<Row> = {
  columns: {
    shape: -7,
    nodes: 7,
    operation: -12,
    mode: -9,
    "rect-signals": 12,
    Yoga: 14,
    Taffy: 14,
    "speed-up": 8,
    note: -9,
  },
  cells(row) {
    const ratio = speedup(row);
    const times = engineNames.map((name) => duration(row.times[name]));
    const outcome = ratio === undefined ? ["", ""] : [`${figure(ratio)}x`, verdict(row, ratio)];
    return [row.shape, figure(row.nodes), row.operation, row.mode, ...times, ...outcome];
  },
};

export const limitTable: Table<Limit> = {
  columns: { measure: -48, result: 10, "at most": 10, note: -4 },
  cells: ({ name, value, most, unit }) => [name, figure(value) + unit, figure(most) + unit, value > most ? "over" : ""],
};

export const featureTable: Table<FeatureRow> = {
  columns: { feature: -14, operation: -56, time: 10 },
  cells: ({ feature, name, time }) => [feature, name, duration(time)],
};

export function summary(rows: readonly Row[]): string {
  const ratios = ranked(rows).map(({ ratio }) => ratio);
  const below = (bound: number): number => ratios.filter((ratio) => ratio < bound).length;
  return (
    `Against the faster peer, the geometric mean of ${ratios.length} rows is ${figure(geometricMean(ratios))}x ` +
    `(target ${MEAN_TARGET}x). Rows under ${ROW_TARGET}x: ${below(ROW_TARGET)}, of which losses: ${below(1)}.`
  );
}

/** Prints each item as it arrives, and the headings before the first. */
export function printer<T>({ columns, cells }: Table<T>): (item: T) => void {
  const widths = Object.values(columns);
  const pad = (cell: string, at: number): string =>
    widths[at]! > 0 ? cell.padStart(widths[at]!) : cell.padEnd(-widths[at]!);
  const line = (texts: string[]): string => texts.map(pad).join("  ").trimEnd();
  let started = false;
  return (item) => {
    if (!started) console.log(`\n${line(Object.keys(columns))}`);
    started = true;
    console.log(line(cells(item)));
  };
}

export function markdown<T>({ columns, cells }: Table<T>, items: readonly T[]): string {
  const rules = Object.values(columns).map((width) => (width > 0 ? "--:" : "---"));
  return [Object.keys(columns), rules, ...items.map(cells)].map((texts) => `| ${texts.join(" | ")} |`).join("\n");
}
