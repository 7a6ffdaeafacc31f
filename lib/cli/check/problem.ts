import type { SourceLine, UnityWarning } from "../../unity/index.js";
import type { Verdict } from "./check-stage.js";

/** Where something was seen, which is enough to set the scene again. */
export interface Sight {
  /** The file that was laid out, in its project. */
  readonly host: string;
  /** Of its nodes, in that file. */
  readonly ids: readonly string[];
  readonly screen: string;
  /** The objects that may be to blame, likeliest first. Paths are in the project. */
  readonly places: readonly SourceLine[];
  /** The same for every copy of it, in each instance of a prefab. */
  readonly likeness: string;
  /** How large it is, in whole units. Copies that differ in this have been overridden. */
  readonly extent: number;
}

/** One rule broken by the same nodes, on however many screens. The message and amount are from the worst. */
export interface Problem extends Sight {
  readonly verdict: Verdict;
  readonly rule: string;
  readonly paths: readonly string[];
  readonly message: string;
  readonly amount: number | undefined;
  readonly screens: readonly string[];
  readonly isOnEveryScreen: boolean;
  /** The path of the hidden node that was shown to find it. */
  readonly panel?: string;
  /** The warning that makes it uncertain. */
  readonly reason?: UnityWarning;
}

/** `x`, `y`, `width` and `height` of a `screenRect`. */
export type Bounds = readonly [number, number, number, number];

/** A node that a change has moved or resized. */
export interface Move extends Sight {
  readonly path: string;
  readonly from: Bounds;
  readonly to: Bounds;
}

/** Where a node lies on a few screens. */
export interface Position extends Omit<Sight, "screen" | "ids" | "extent"> {
  readonly path: string;
  readonly parentId: string | undefined;
  readonly bounds: Map<string, Bounds>;
}

export interface Coverage {
  nodes: number;
  /** Those that no omission puts in doubt. */
  checked: number;
  /** Of the checked ones, those that were tried without their real parent. */
  inAnyParent: number;
  /** The hidden nodes that were shown in turn. */
  panels: number;
}

/** All that was learnt by laying out one file. */
export interface Survey {
  readonly path: string;
  readonly guid: string | undefined;
  readonly problems: Problem[];
  /** By node id. Taken only for a comparison. */
  readonly positions: Map<string, Position>;
  readonly screens: Set<string>;
  readonly coverage: Coverage;
  readonly warnings: UnityWarning[];
  /** Why the file could not be checked. */
  error?: string;
}
