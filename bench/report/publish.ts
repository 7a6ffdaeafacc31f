import { readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { format, resolveConfig } from "prettier";
import type { FeatureRow } from "../suite/feature.js";
import { type Result, isFeature, isRow, nameOf } from "../suite/results.js";
import { chart } from "./chart.js";
import { type Report, fullTables, summary } from "./pages.js";

const pathOf = (name: string): string => fileURLToPath(new URL(`../../${name}`, import.meta.url));
const page = pathOf("docs/performance.md");
/** Kept so that a run of some rows, or of the browser's, can write the pages without running the rest. */
const store = pathOf("bench/results.json");
const START = "<!-- bench:start -->";
const END = "<!-- bench:end -->";

/** The page's text before and after the part that the suite writes. */
export function readPage(): [string, string] {
  const text = readFileSync(page, "utf8");
  const [start, end] = [text.indexOf(START), text.indexOf(END)];
  if (start < 0 || end < start) throw new Error(`${page} needs ${START} and then ${END} where the results go.`);
  return [text.slice(0, start + START.length), text.slice(end)];
}

async function write(filepath: string, text: string): Promise<void> {
  writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
}

/** Each new result takes the place of the stored one of its name. The others stay if `keeps` says so. */
async function update(fresh: Report, keeps: (result: Result) => boolean): Promise<void> {
  const stored = JSON.parse(readFileSync(store, "utf8")) as Report;
  const byName = new Map([...stored.results.filter(keeps), ...fresh.results].map((result) => [nameOf(result), result]));
  const report = { ...stored, ...fresh, results: [...byName.values()] };
  await write(
    store,
    JSON.stringify(report, (_, value: unknown) =>
      typeof value === "number" && value % 1 ? Number(value.toPrecision(4)) : value,
    ),
  );
  const [head, tail] = readPage();
  await write(page, [head, summary(report), tail].join("\n\n"));
  await write(pathOf("bench/results.md"), fullTables(report));
  writeFileSync(pathOf("docs/performance.svg"), chart(report.results.filter(isRow)));
}

const inBrowser = (result: Result): boolean => isFeature(result) && result.feature === "browser";

/** A `whole` run replaces all but the browser's rows. Any other clears the old failures of the tasks that `finished`. */
export function publish(results: Result[], finished: readonly string[], whole: boolean): Promise<void> {
  const machine = `Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model.trim()}`;
  return update({ machine, results }, whole ? inBrowser : (result) => !finished.includes(nameOf(result)));
}

export function publishBrowser(results: FeatureRow[], version: string): Promise<void> {
  return update({ browser: `Chromium ${version}`, results }, () => true);
}
