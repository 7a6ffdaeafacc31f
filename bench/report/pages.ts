import type { ModeName } from "../engines/engine.js";
import { type Result, type Row, isFailure, isFeature, isFigure, isRow } from "../suite/results.js";
import { matchTable, matchesIn } from "./rivals.js";
import { type Kind, mean, ofKind, worst } from "./speedup.js";
import {
  type Table,
  comparisonTable,
  duration,
  failureTable,
  featureTable,
  figure,
  figureTable,
  markdown,
} from "./tables.js";
import { checkTable, checksOf, targetTable, targetsOf } from "./targets.js";

/** What was measured, and on what. */
export interface Report {
  machine?: string;
  browser?: string;
  results: Result[];
}

type Line = readonly [name: string, kind: Kind, modes: readonly ModeName[]];

const WATCHED = ["followTree", "effects"] as const;
const LINES: Line[] = [
  ["Cold start", "cold start", ["read"]],
  ["The same, bundled", "bundled start", ["read"]],
  ["First layout", "first layout", ["read"]],
  ["The same, watched", "first layout", WATCHED],
  ["Edit", "edit", WATCHED],
  ["Structural edit", "structural edit", WATCHED],
  ["Resize", "resize", WATCHED],
  ["Dispose", "dispose", WATCHED],
];

function kindTable(rows: readonly Row[]): string {
  const meanOf =
    (shape: Row["shape"]) =>
    (some: Row[]): number =>
      mean(some.filter((row) => row.shape === shape));
  const columns = {
    HUD: meanOf("hud"),
    Chat: meanOf("chat"),
    Shop: meanOf("shop"),
    Tables: meanOf("table"),
    "All scenes": mean,
    Worst: worst,
  };
  const table: Table<Line> = {
    columns: { Work: -1, ...Object.fromEntries(Object.keys(columns).map((name) => [name, 1])) },
    cells: ([name, kind, modes]) => [
      name,
      ...Object.values(columns).map((sum) =>
        modes.map((mode) => figure(Number(sum(ofKind(rows, kind, mode)).toPrecision(2)), "x")).join("/"),
      ),
    ],
  };
  return markdown(table, LINES);
}

function unityScreens(results: readonly Result[]): string {
  const rows = results.filter(isFeature).filter(({ feature }) => feature === "unity-screens");
  const longest = (work: string): string =>
    duration(Math.max(...rows.filter(({ name }) => name.startsWith(work)).map(({ time }) => time)));
  if (rows.length === 0) return "";
  return `Screens from real Unity files, timed alone, take at most ${longest("load")} to load and ${longest("resize")} to resize.`;
}

function provenance({ machine, browser, results }: Report): string {
  if (results.length === 0) return "Not measured yet.";
  const failures = results.filter(isFailure).length;
  const where = `Measured on ${[machine, browser].filter(Boolean).join("; ")}.`;
  return failures > 0 ? `${where} Parts that failed to run: ${failures}.` : where;
}

/** The part of docs/performance.md that the suite writes. */
export function summary(report: Report): string {
  const { results } = report;
  return [
    kindTable(results.filter(isRow)),
    `${unityScreens(results)} ${provenance(report)}`,
    "![Speed-up over the faster peer, for each kind of work](performance.svg)",
    "## Targets",
    markdown(targetTable, targetsOf(results)),
  ].join("\n\n");
}

export function fullTables(report: Report): string {
  const { results } = report;
  const features = results.filter(isFeature);
  const matches = matchesIn(features);
  const alone = features.filter((row) => !matches.some(({ ours, theirs }) => row === ours || row === theirs));
  const section = <T>(title: string, table: Table<T>, items: readonly T[]): string[] =>
    items.length > 0 ? [`## ${title}`, markdown(table, items)] : [];
  return [
    "# Benchmark results",
    "Written by `npm run bench -- --write` and `npm run bench:browser -- --write`, from `results.json`.\n" +
      `[Performance](../docs/performance.md) has the summary and the method. ${provenance(report)}`,
    ...section("Failures", failureTable, results.filter(isFailure)),
    ...section("Targets", checkTable, checksOf(results)),
    ...section("Beside Yoga and Taffy", comparisonTable, results.filter(isRow)),
    ...section("Beside other rivals", matchTable, matches),
    ...section("Timed alone", featureTable, alone),
    ...section("Sizes, counts and scaling", figureTable, results.filter(isFigure)),
  ].join("\n\n");
}
