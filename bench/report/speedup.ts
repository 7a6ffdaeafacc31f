import type { Row } from "../suite/compare.js";

/** The speed-up that every row should reach, and that their geometric mean should. */
export const ROW_TARGET = 5;
export const MEAN_TARGET = 10;

/** The faster peer's time over ours: below 1 is a loss. Nothing when either side has no time. */
export function speedup({ times }: Row): number | undefined {
  const ours = times["rect-signals"];
  const peers = [times.yoga, times.taffy].filter((time) => typeof time === "number");
  return typeof ours === "number" && peers.length > 0 ? Math.min(...peers) / ours : undefined;
}

export function hasTarget(row: Row): boolean {
  return row.operation !== "dispose";
}

/** The rows that count towards the targets, worst first. */
export function ranked(rows: readonly Row[]): { row: Row; ratio: number }[] {
  return rows
    .filter(hasTarget)
    .flatMap((row) => {
      const ratio = speedup(row);
      return ratio === undefined ? [] : [{ row, ratio }];
    })
    .sort((a, b) => a.ratio - b.ratio);
}

export function geometricMean(values: readonly number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}
