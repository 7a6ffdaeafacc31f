import type { Sprite } from "../facts/node-facts.js";
import { guidIn, idOf, type UnityDocument } from "../fields.js";
import { memoized } from "../memoized.js";
import { readDocuments } from "../read-documents.js";
import type { FontAsset } from "../text/font-asset.js";
import type { FontFile } from "../text/font-file.js";
import type { Generation } from "../text/text-mesh-pro-faces.js";
import type { ScriptSource } from "./read-script.js";
import { BUILT_IN_TEXTURE, builtInSprite, readTexture, type ResolveTexture, type Sprites } from "./read-texture.js";

/** Returns the text of the prefab with this guid, or undefined when it is absent. */
export type ResolveGuid = (guid: string) => string | undefined;

/** A font file with its import settings. */
export interface ImportedFont {
  readonly file: FontFile;
  /** Guids. */
  readonly fallbacks: readonly string[];
  /** The one size at which a font that is not dynamic was rendered. */
  readonly staticSize?: number;
}

/** TextMeshPro's. Fonts are given by guid. */
export interface TextSettings {
  readonly defaultFont: string;
  readonly fallbacks: readonly string[];
  readonly missingCharacter: string;
}

/** What an import needs from other files, mostly by guid. What is absent or cannot be read is undefined. */
export interface Assets {
  documentsOf(text: string): readonly UnityDocument[];
  /** Throws what `readDocuments` does. */
  prefab(guid: string): { readonly file: string; readonly documents: readonly UnityDocument[] } | undefined;
  texture(guid: string): Sprites;
  font(guid: string): ImportedFont | undefined;
  pathOfFont(guid: string): string | undefined;
  fontAsset(guid: string): FontAsset | undefined;
  textSettings(): TextSettings;
  textGeneration(): Generation | undefined;
  isUnity6(): boolean;
  script(guid: string): ScriptSource | undefined;
}

export const NO_SETTINGS: TextSettings = { defaultFont: "", fallbacks: [], missingCharacter: "" };

export function spriteOf(assets: Assets, reference: unknown): Sprite {
  const guid = guidIn(reference);
  return (guid === BUILT_IN_TEXTURE ? builtInSprite : assets.texture(guid))(idOf(reference));
}

/** The assets of an import that has no project: only the prefabs and textures that its callbacks give. */
export function givenAssets(resolve: ResolveGuid | undefined, resolveTexture: ResolveTexture | undefined): Assets {
  const none = (): undefined => undefined;
  return {
    documentsOf: (text) => readDocuments(text, "The file"),
    prefab(guid) {
      const text = resolve?.(guid);
      return text === undefined ? undefined : { file: "", documents: readDocuments(text, `Prefab ${guid}`) };
    },
    texture: memoized((guid) => readTexture(resolveTexture?.(guid)).sprites),
    font: none,
    pathOfFont: none,
    fontAsset: none,
    textSettings: () => NO_SETTINGS,
    textGeneration: none,
    isUnity6: () => false,
    script: none,
  };
}
