import type { EngineName, ModeName } from "../engines/engine.js";
import type { ShapeName } from "../scenes/shapes.js";
import type { FeatureRow } from "./feature.js";
import type { OperationName } from "./operations.js";

/** Why a peer has no time. After one failure its WebAssembly memory cannot be trusted, so it sits the scene out. */
export type PeerFailure = "crashed" | "timed out" | "failed earlier";

/** From the installed packages, or from a bundle. */
export const coldStarts = ["cold start", "bundled start"] as const;
export type ColdStart = (typeof coldStarts)[number];

/** One piece of work, side by side. */
export interface Row {
  shape: ShapeName;
  nodes: number;
  operation: OperationName | ColdStart;
  mode: ModeName;
  /** Medians in ms. */
  times: Partial<Record<EngineName, number | PeerFailure>>;
}

/** A size, count or ratio of rect-signals alone. */
export interface Figure {
  figure: string;
  value: number;
  unit: "x" | " B" | "";
}

/** Work that has no result, and why. */
export interface Failure {
  failed: string;
  reason: string;
}

export type Result = Row | FeatureRow | Figure | Failure;

export const isRow = (result: Result): result is Row => "shape" in result;
export const isFeature = (result: Result): result is FeatureRow => "feature" in result;
export const isFigure = (result: Result): result is Figure => "figure" in result;
export const isFailure = (result: Result): result is Failure => "failed" in result;

/** The same for two results of the same work. */
export function nameOf(result: Result): string {
  if (isRow(result)) return `${result.shape} ${result.nodes} ${result.operation} ${result.mode}`;
  if (isFeature(result)) return `${result.feature}: ${result.name}`;
  return isFigure(result) ? result.figure : result.failed;
}

export function failure(failed: string, error: unknown): Failure {
  return { failed, reason: (error instanceof Error ? error.message : String(error)).split("\n")[0]! };
}
