import { readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { format, resolveConfig } from "prettier";
import type { Row } from "../suite/compare.js";
import type { FeatureRow } from "../suite/feature.js";
import type { Limit } from "../suite/limits.js";
import { chart } from "./chart.js";
import { comparisonTable, featureTable, limitTable, markdown, summary } from "./tables.js";

const page = fileURLToPath(new URL("../../docs/performance.md", import.meta.url));
const START = "<!-- bench:start -->";
const END = "<!-- bench:end -->";

/** The page's text before and after the part that the suite writes. */
export function readPage(): [string, string] {
  const text = readFileSync(page, "utf8");
  const [start, end] = [text.indexOf(START), text.indexOf(END)];
  if (start < 0 || end < start) throw new Error(`${page} needs ${START} and then ${END} where the results go.`);
  return [text.slice(0, start + START.length), text.slice(end)];
}

export async function publish(rows: Row[], limits: Limit[], features: FeatureRow[]): Promise<void> {
  const [head, tail] = readPage();
  const text = [
    head,
    summary(rows),
    `Medians on Node ${process.versions.node}, ${cpus()[0]?.model.trim()}.`,
    "![Speed-up over the faster peer, by operation](performance.svg)",
    markdown(limitTable, limits),
    markdown(comparisonTable, rows),
    markdown(featureTable, features),
    tail,
  ].join("\n\n");
  writeFileSync(page, await format(text, { ...(await resolveConfig(page)), filepath: page }));
  writeFileSync(page.replace(/md$/, "svg"), chart(rows));
}
