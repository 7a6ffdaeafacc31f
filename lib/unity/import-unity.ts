import type { Scene, SceneNode } from "../index.js";
import type { NodeFacts } from "./facts/node-facts.js";
import type { Scripts } from "./identify-scripts.js";
import { Importer } from "./importer.js";
import { givenAssets, type ResolveGuid } from "./project/assets.js";
import type { ResolveTexture } from "./project/read-texture.js";
import type { UnityNode } from "./read-tree.js";
import type { MeasurerOf } from "./script-mapping.js";

export interface ImportOptions {
  /** Finds nested prefabs. By default all are absent. */
  readonly resolve?: ResolveGuid;
  /** Finds sprites. By default their sizes are estimated. */
  readonly resolveTexture?: ResolveTexture;
  /** Measures text in place of its fonts. */
  readonly measurer?: MeasurerOf;
  readonly scripts?: Scripts;
  /** The file's own path, for its nodes' facts. */
  readonly file?: string;
  /** Lengthens every text as a translation would. */
  readonly pseudo?: boolean;
}

export interface UnityWarning {
  readonly code: string;
  /** From the scene's first node that is in the file, as `listNodes` spells it. */
  readonly path: string;
  readonly message: string;
}

export interface UnityImport {
  readonly scenes: Scene[];
  /** Where each RectTransform came from. Stand-ins for the screen and for plain Transforms have no entry. */
  readonly sources: Map<SceneNode, UnityNode>;
  /** For the same nodes. */
  readonly facts: Map<SceneNode, NodeFacts>;
  /** Guesses and omissions that can move a rectangle. */
  readonly warnings: UnityWarning[];
  /** Those that show no sign of doing so. */
  readonly notes: UnityWarning[];
}

/** Converts a `.prefab` or `.unity` file into scenes: one for each root canvas and each RectTransform with none above it. */
export function importUnity(text: string, options: ImportOptions = {}): UnityImport {
  return new Importer(text, options, () => givenAssets(options.resolve, options.resolveTexture)).run();
}
