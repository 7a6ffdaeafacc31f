export type { ResolveGuid } from "./read-sources.js";
export { guidOf } from "./guid-of.js";
export { importUnity } from "./import-unity.js";
export type { ImportOptions, UnityImport, UnityWarning } from "./import-unity.js";
export type { UnityNode } from "./read-tree.js";
export type { ScriptContext, ScriptMapping, UnityFont } from "./script-mapping.js";
export type { ResolveTexture, Sprite, Texture } from "./sprite-reader.js";
