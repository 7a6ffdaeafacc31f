import type { Profile, WorkCounts } from "./report.js";

const COLUMNS: readonly (keyof WorkCounts)[] = [
  "work",
  "measured",
  "arranged",
  "placed",
  "resized",
  "callbacks",
  "signals",
];

/** A profile as a table, for a console or a failed assertion's message. */
export function formatProfile(report: Profile): string {
  const width = (column: string): number => Math.max(column.length, String(report.work).length);
  const line = (cell: (column: keyof WorkCounts) => string | number, label: string): string =>
    [...COLUMNS.map((column) => String(cell(column)).padStart(width(column))), label].join("  ");
  return [
    line((column) => column, "node"),
    line((column) => report[column], `all ${report.nodes}, in ${report.time.toFixed(2)} ms`),
    ...report.costliest.map((cost) => {
      const cause = cost.cause === null ? "" : `  <- ${cost.cause.field} of ${cost.cause.path}`;
      return line((column) => cost[column], cost.path + cause);
    }),
  ].join("\n");
}
