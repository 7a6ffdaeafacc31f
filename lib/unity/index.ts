export type { ScriptContext, ScriptMapping } from "./convert-components.js";
export type { ResolveGuid } from "./expand-prefabs.js";
export { importUnity } from "./import-unity.js";
export type { ImportOptions, UnityImport } from "./import-unity.js";
export type { UnityNode, UnityWarning } from "./read-tree.js";
