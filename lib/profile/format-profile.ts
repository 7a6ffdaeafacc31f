import { workCounts, type Profile, type WorkCounts } from "./report.js";

/** Aligns every column but the last, which holds names, whose width depends on the script and the terminal. */
export function tabulate(rows: readonly (readonly string[])[]): string {
  const widths = rows[0].slice(0, -1).map((_, i) => rows.reduce((most, row) => Math.max(most, row[i].length), 0));
  return rows.map((row) => row.map((cell, i) => cell.padStart(widths[i] ?? 0)).join("  ")).join("\n");
}

/** A profile as a table, for a console or a failed assertion's message. */
export function formatProfile(report: Profile): string {
  const row = (counts: WorkCounts, label: string): string[] => [
    ...workCounts.map((name) => String(counts[name])),
    label,
  ];
  return tabulate([
    [...workCounts, "node"],
    row(report, `all ${report.nodes}, in ${report.time.toFixed(2)} ms`),
    ...report.costliest.map((cost) => {
      return row(cost, cost.cause === null ? cost.path : `${cost.path}  <- ${cost.cause.field} of ${cost.cause.path}`);
    }),
  ]);
}
