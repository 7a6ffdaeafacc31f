import type { ModeName } from "../engines/engine.js";
import type { Row } from "../suite/results.js";

export const kinds = {
  "cold start": ["cold start"],
  "bundled start": ["bundled start"],
  "first layout": ["build", "fromJSON"],
  edit: ["edit-local", "edit-far", "edit-1%"],
  "structural edit": ["insert", "remove", "reorder"],
  resize: ["resize"],
  dispose: ["dispose"],
} satisfies Record<string, Row["operation"][]>;
export type Kind = keyof typeof kinds;

export function ofKind(rows: readonly Row[], kind: Kind, mode?: ModeName): Row[] {
  const operations: readonly string[] = kinds[kind];
  return rows.filter((row) => operations.includes(row.operation) && row.mode === (mode ?? row.mode));
}

/** The faster peer's time over ours: below 1 is a loss. NaN, here and below, stands for what was not measured. */
export function speedup({ times }: Row): number {
  const peers = [times.yoga, times.taffy].filter((time) => typeof time === "number");
  return peers.length > 0 ? Math.min(...peers) / Number(times["rect-signals"]) : NaN;
}

export function speedups(rows: readonly Row[]): number[] {
  return rows.map(speedup).filter(Number.isFinite);
}

export function worst(rows: readonly Row[]): number {
  const ratios = speedups(rows);
  return ratios.length > 0 ? Math.min(...ratios) : NaN;
}

/** Geometric. */
export function mean(rows: readonly Row[]): number {
  const ratios = speedups(rows);
  return Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
}
