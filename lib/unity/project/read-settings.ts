import { asList, asMap, asPositive, guidIn, parseFields } from "../fields.js";
import { scriptFieldsIn } from "../text/font-asset.js";
import type { Generation } from "../text/text-mesh-pro-faces.js";
import type { ImportedFont, TextSettings } from "./assets.js";

const DYNAMIC_FONT = "-2";

/** From `TMP Settings.asset`. */
export function readTextSettings(text: string): TextSettings {
  const fields = scriptFieldsIn(text, /m_defaultFontAsset:/);
  const defaultFont = guidIn(fields.m_defaultFontAsset);
  const missing = asPositive(fields.m_missingGlyphCharacter, 0);
  return {
    defaultFont,
    fallbacks: [...asList(fields.m_fallbackFontAssets).map(guidIn), defaultFont],
    missingCharacter: missing === 0 ? "" : String.fromCodePoint(missing),
  };
}

/** From `Packages/manifest.json`. TextMeshPro is part of uGUI from its version 2. */
export function readTextGeneration(manifest: string): Generation | undefined {
  const versions = asMap(asMap(JSON.parse(manifest)).dependencies);
  const versionOf = (name: string): number => parseFloat(String(versions[`com.unity.${name}`]));
  if (versionOf("ugui") >= 2) return 3;
  const version = versionOf("textmeshpro");
  if (Number.isNaN(version)) return undefined;
  if (version < 1.5 || version === 2) return 1;
  return version === 1.5 || version === 2.1 || version === 3 ? 2 : 3;
}

/** From a font file's `.meta`. */
export function readFontSettings(meta: string): Omit<ImportedFont, "file"> {
  const importer = asMap(parseFields(meta).TrueTypeFontImporter);
  const { fallbackFontReferences, forceTextureCase = DYNAMIC_FONT, fontSize } = importer;
  return {
    fallbacks: asList(fallbackFontReferences).map(guidIn),
    staticSize: forceTextureCase === DYNAMIC_FONT ? undefined : asPositive(fontSize, 16),
  };
}
