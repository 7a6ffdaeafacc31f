import type { Timed } from "./time.js";

/**
 * The default export of a file in `bench/features/`: rows outside the comparison, by name. Each function sets its row up,
 * off the clock, and returns what to time. The suite finds the file by itself and runs it in a process of its own.
 * Rows that do the same work share a name up to its last comma, and then say whose they are.
 */
export type Feature = Record<string, () => Timed>;

export interface FeatureRow {
  feature: string;
  name: string;
  /** The median in ms. */
  time: number;
}
