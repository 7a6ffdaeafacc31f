import { LayoutError, type SceneComponent } from "../index.js";
import { builtInMappings } from "./built-in-mappings.js";
import { asMap, asText, ClassId, type Fields } from "./fields.js";
import type { Warn } from "./read-options.js";
import type { ScriptContext, ScriptMapping } from "./script-mapping.js";
import { scriptName } from "./script-name.js";

/** By a script's guid, or by name for Unity's own: a mapping, or the name of the script of Unity's to read it as. */
export type Scripts = Readonly<Record<string, ScriptMapping | string>>;

export interface UnknownScript {
  readonly id: string;
  readonly fields: Fields;
}

const SCRIPT_ASSET = "11500000";

export function mappingsOf(scripts: Scripts): ReadonlyMap<string, ScriptMapping> {
  const mappings = new Map(builtInMappings);
  for (const [id, given] of Object.entries(scripts)) {
    const mapping = typeof given === "string" ? builtInMappings.get(given) : given;
    if (typeof mapping !== "function") {
      const advice = `Use a function or one of ${[...builtInMappings.keys()].join(", ")}.`;
      throw new LayoutError("invalid-option", `Cannot read script ${id} as "${String(given)}". ${advice}`);
    }
    mappings.set(id, mapping);
  }
  return mappings;
}

/** Scripts in a DLL share its guid, so their id has the fileID too. */
function scriptId({ m_Script }: Fields): string {
  const { guid, fileID = SCRIPT_ASSET } = asMap(m_Script);
  if (asText(guid) === "") return "(missing)";
  return fileID === SCRIPT_ASSET ? asText(guid) : `${asText(guid)}:${asText(fileID)}`;
}

/** Of each of these a node takes one. A file has two when an instance added one and its prefab later gained another. */
const EXCLUSIVE = [/LayoutGroup$/, /^CanvasScaler$/];

/** Keeps the last that is enabled, which in Unity writes last. */
function withoutRivals(components: SceneComponent[], warn: Warn): SceneComponent[] {
  return EXCLUSIVE.reduce((kept, kind) => {
    const rivals = kept.filter(({ type }) => kind.test(type));
    if (rivals.length < 2) return kept;
    const enabled = rivals.filter((rival) => rival.enabled !== false);
    const winner = enabled.at(-1) ?? rivals[0];
    if (enabled.length > 1) {
      warn("duplicate-component", `It has ${enabled.map(({ type }) => type).join(" and ")}. Only the last is kept.`);
    }
    return kept.filter((component) => component === winner || !rivals.includes(component));
  }, components);
}

/** A node's scene components, and its enabled scripts that have no mapping. */
export function convertComponents(
  context: ScriptContext,
  mappings: ReadonlyMap<string, ScriptMapping>,
): { components: SceneComponent[]; unknown: UnknownScript[] } {
  const components: SceneComponent[] = [];
  const unknown: UnknownScript[] = [];
  for (const component of context.node.components) {
    if (component.classId !== ClassId.script) continue;
    const { fields } = component;
    const id = scriptId(fields);
    const mapping = mappings.get(id) ?? mappings.get(scriptName(component) ?? "");
    if (fields.m_Enabled === "0") {
      const converted = mapping?.(fields, { ...context, warn() {}, estimate() {} });
      if (converted) components.push({ ...converted, enabled: false });
    } else if (mapping) {
      const converted = mapping(fields, context);
      if (converted) components.push(converted);
    } else {
      unknown.push({ id, fields });
    }
  }
  return { components: withoutRivals(components, context.warn), unknown };
}
