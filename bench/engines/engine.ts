import type { Scene, Spec, Target } from "../scenes/scene.js";

export const engineNames = ["rect-signals", "yoga", "taffy"] as const;
export type EngineName = (typeof engineNames)[number];

/** Numbers a node in `Output.results`: left, top, width and height, from the parent's top left with y down. */
export const BOX = 4;

/**
 * How an application gets its numbers: by reading every node once, through `followTree` and `followNode`, or with an
 * effect on each node. The peers have one way to keep numbers current, which stands for both of the last two.
 */
export const modeNames = ["read", "followTree", "effects"] as const;
export type ModeName = (typeof modeNames)[number];

/** How the application wants a tree's numbers, and where. */
export interface Output {
  results: Float64Array;
  mode: ModeName;
}

/** A scene built in one engine. Edits are made inside `update`. */
export interface Tree {
  /** Makes the edits as one batch, lays out, and brings every node that changed into `results`. Not for "read". */
  update(edits: () => void): void;
  set(target: Target, value: number): void;
  /** Creates the node and its descendants, under its parent. */
  insert(node: Spec, index: number): void;
  /** Takes the node and its descendants out, and frees them. */
  remove(node: Spec): void;
  reorder(node: Spec, index: number): void;
  dispose(): void;
}

/** Creates the nodes, lays them out and brings every one into `results`. */
export type Build = (output: Output) => Tree;

/** What each engine's module exports. */
export interface Engine {
  /** Builds through the engine's constructors. */
  builder(scene: Scene): Build;
  /** Builds from a parsed scene file, where the engine has a format for one. */
  loader?(scene: Scene): Build;
}

/** Loads only the engine asked for, so that a process holds no more than it times. */
export function loadEngine(name: EngineName): Promise<Engine> {
  if (name === "yoga") return import("./yoga.js");
  return name === "taffy" ? import("./taffy.js") : import("./rect-signals.js");
}
