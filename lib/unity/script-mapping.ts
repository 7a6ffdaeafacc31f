import type { SceneComponent, TextMeasurer } from "../index.js";
import type { Sprite } from "./facts/node-facts.js";
import type { Fields } from "./fields.js";
import type { Warn } from "./read-options.js";
import type { UnityNode } from "./read-tree.js";
import type { Label } from "./text/label.js";

export interface UnityFont {
  /** Of the font asset. Empty when there is none. */
  readonly guid: string;
  readonly size: number;
  readonly bold: boolean;
  readonly italic: boolean;
  /** A multiple of the font's own line height. */
  readonly lineSpacing: number;
}

/** Gives a font's measurer, or undefined to leave its text to the importer. */
export type MeasurerOf = (font: UnityFont) => TextMeasurer | undefined;

export interface ScriptContext {
  readonly node: UnityNode;
  /** The node of the transform or component that a field refers to. */
  nodeOf(reference: unknown): UnityNode | undefined;
  /** The path to that node from this one, as ScrollRect's options take it. */
  pathTo(reference: unknown): string | undefined;
  /** The sprite that a field refers to. */
  spriteOf(reference: unknown): Sprite;
  /** The canvas's, which is 100 by default. */
  readonly referencePixelsPerUnit: number;
  readonly measurer: MeasurerOf | undefined;
  readonly warn: Warn;
  /** Says that the node's preferred size is a guess. That is a warning only where layout uses that size. */
  estimate(message: string): void;
}

/** Turns a script's fields into a scene component, or into nothing when it has no bearing on layout. */
export type ScriptMapping = (fields: Fields, context: ScriptContext) => SceneComponent | undefined;

/** What the mappings of Unity's own scripts are given besides. */
export interface BuiltInContext extends ScriptContext {
  /** Reads the fields of a Text or a TextMeshProUGUI. */
  labelOf(fields: Fields): Label;
  isUnity6(): boolean;
}

export type BuiltInMapping = (fields: Fields, context: BuiltInContext) => SceneComponent | undefined;
