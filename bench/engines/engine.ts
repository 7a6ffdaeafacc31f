import type { Signal } from "@preact/signals-core";
import type { Scene, Spec, Target } from "../scenes/scene.js";

export const engineNames = ["rect-signals", "yoga", "taffy"] as const;
export type EngineName = (typeof engineNames)[number];

/** Numbers a node in `Output.results`: left, top, width and height, from the parent's top left with y down. */
export const BOX = 4;
/** Numbers a node when `Output.world` is set: x and y of four world corners, in the order of `worldCorners`. */
export const CORNERS = 8;

/** What the application wants from a tree, and where it wants it. */
export interface Output {
  results: Float64Array;
  world: boolean;
  /** True: every node's result is current after each `update`. False: only those of `sample` are. */
  watched: boolean;
  sample: readonly Spec[];
}

/** The application's own signals, by the id of the node whose field follows one. */
export type Bindings = ReadonlyMap<number, { target: Target; source: Signal<number> }>;

/** A scene built in one engine. Edits are made inside `update`. */
export interface Tree {
  /** Makes the edits as one batch, lays out, and brings into `results` what the output asks for. */
  update(edits: () => void): void;
  /** Brings these nodes into `results`. Parents come before their children. */
  read(nodes: readonly Spec[]): void;
  set(target: Target, value: number): void;
  setActive(node: Spec, active: boolean): void;
  /** Creates the node and its descendants, under its parent. */
  insert(node: Spec, index: number): void;
  /** Takes the node and its descendants out, and frees them. */
  remove(node: Spec): void;
  reorder(node: Spec, index: number): void;
  moveRoot(x: number): void;
  dispose(): void;
}

/** Creates the nodes, lays them out and brings every one into `results`. */
export type Build = (output: Output, bindings?: Bindings) => Tree;

export interface Engine {
  /** Builds through the engine's constructors. */
  builder(scene: Scene): Build;
  /** Builds from a parsed scene file, where the engine has a format for one. */
  loader?(scene: Scene): Build;
}

/** Loads only the engine asked for, so that a process holds no more than it times. */
export async function loadEngine(name: EngineName): Promise<Engine> {
  if (name === "yoga") return (await import("./yoga.js")).yoga;
  if (name === "taffy") return (await import("./taffy.js")).taffy;
  return (await import("./rect-signals.js")).rectSignals;
}
