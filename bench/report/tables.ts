import { engineNames } from "../engines/engine.js";
import type { FeatureRow } from "../suite/feature.js";
import {
  type Failure,
  type Figure,
  type PeerFailure,
  type Result,
  type Row,
  isFeature,
  isFigure,
  isRow,
} from "../suite/results.js";
import { speedup } from "./speedup.js";

/** Columns by heading, each with its width in a terminal: positive for numbers, which are set to the right. */
export interface Table<T> {
  columns: Record<string, number>;
  cells(item: T): string[];
}

/** A dash for what was not measured. */
export function figure(value: number, unit: string = ""): string {
  if (Number.isNaN(value)) return "–";
  return (
    value.toLocaleString("en-US", value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 }) + unit
  );
}

export function duration(ms: number | PeerFailure | undefined): string {
  if (typeof ms !== "number") return ms ?? "";
  return ms < 1 ? figure(ms * 1000, " µs") : figure(ms, " ms");
}

export const comparisonTable: Table<Row> = {
  columns: { shape: -7, nodes: 7, operation: -13, mode: -10, "rect-signals": 12, Yoga: 10, Taffy: 10, "speed-up": 8 },
  cells: (row) => [
    row.shape,
    figure(row.nodes),
    row.operation,
    row.mode,
    ...engineNames.map((name) => duration(row.times[name])),
    figure(speedup(row), "x"),
  ],
};

export const featureTable: Table<FeatureRow> = {
  columns: { feature: -14, operation: -72, time: 10 },
  cells: ({ feature, name, time }) => [feature, name, duration(time)],
};

export const figureTable: Table<Figure> = {
  columns: { measure: -56, result: 10 },
  cells: (item) => [item.figure, figure(item.value, item.unit)],
};

export const failureTable: Table<Failure> = {
  columns: { "not measured": -40, reason: -6 },
  cells: ({ failed, reason }) => [failed, reason],
};

/** The table whose headings were printed last. */
let current: Table<never> | undefined;

/** Prints each item as it arrives, under its table's headings. */
export function printer<T>(table: Table<T>): (item: T) => void {
  const widths = Object.values(table.columns);
  const pad = (cell: string, at: number): string =>
    widths[at]! > 0 ? cell.padStart(widths[at]!) : cell.padEnd(-widths[at]!);
  const line = (texts: string[]): string => texts.map(pad).join("  ").trimEnd();
  return (item) => {
    if (current !== table) console.log(`\n${line(Object.keys(table.columns))}`);
    current = table;
    console.log(line(table.cells(item)));
  };
}

export function printResult(result: Result): void {
  if (isRow(result)) printer(comparisonTable)(result);
  else if (isFeature(result)) printer(featureTable)(result);
  else if (isFigure(result)) printer(figureTable)(result);
  else printer(failureTable)(result);
}

export function markdown<T>({ columns, cells }: Table<T>, items: readonly T[]): string {
  const rules = Object.values(columns).map((width) => (width > 0 ? "--:" : "---"));
  const line = (texts: string[]): string => `| ${texts.map((text) => text.replaceAll("|", "\\|")).join(" | ")} |`;
  return [Object.keys(columns), rules, ...items.map(cells)].map(line).join("\n");
}
