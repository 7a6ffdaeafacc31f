import { LayoutError } from "../index.js";
import { builtInMappings } from "./built-in-mappings.js";
import { asMap, asText, ClassId, guidIn, type Fields, type UnityObject } from "./fields.js";
import { memoized } from "./memoized.js";
import type { Assets } from "./project/assets.js";
import type { ScriptSource } from "./project/read-script.js";
import type { UnityNode } from "./read-tree.js";
import type { BuiltInMapping, ScriptMapping } from "./script-mapping.js";
import { scriptName } from "./script-name.js";

/** By a script's guid or class name: a mapping, or the name of the script of Unity's to read it as. */
export type Scripts = Readonly<Record<string, ScriptMapping | string>>;

/** A script on a node, with all that is known of it. */
export interface Script {
  readonly object: UnityObject;
  readonly fields: Fields;
  readonly isEnabled: boolean;
  /** Its class's name, or else its id. */
  readonly name: string;
  readonly id: string;
  /** The script of Unity's that it is, or is read as. */
  readonly kind: string | undefined;
  readonly mapping: BuiltInMapping | undefined;
  readonly source: ScriptSource | undefined;
}

export type ScriptsOf = (node: UnityNode) => readonly Script[];

const SCRIPT_ASSET = "11500000";
/** A subclass that overrides one of these no longer lays out as its base does. */
const LAYOUT_MEMBER =
  /^(?:SetLayout|CalculateLayoutInput|Handle(?:Scale|Constant|World)|Handle$|layoutPriority$|(?:min|preferred|flexible)(?:Width|Height)$)/;

const overridesLayout = ({ overrides }: ScriptSource): boolean =>
  [...overrides].some((member) => LAYOUT_MEMBER.test(member));

function checked(scripts: Scripts): Map<string, ScriptMapping | string> {
  for (const [id, given] of Object.entries(scripts)) {
    if (typeof given === "function" || builtInMappings.has(given)) continue;
    const advice = `Use a function or one of ${[...builtInMappings.keys()].join(", ")}.`;
    throw new LayoutError("invalid-option", `Cannot read script ${id} as "${String(given)}". ${advice}`);
  }
  return new Map(Object.entries(scripts));
}

/** Scripts in a DLL share its guid, so their id has the fileID too. */
function scriptId({ m_Script }: Fields): string {
  const { guid, fileID = SCRIPT_ASSET } = asMap(m_Script);
  if (asText(guid) === "") return "(missing)";
  return fileID === SCRIPT_ASSET ? asText(guid) : `${asText(guid)}:${asText(fileID)}`;
}

/** The script of Unity's that a class extends, and leaves the layout to. */
function baseOf(source: ScriptSource | undefined): string | undefined {
  if (!source || overridesLayout(source)) return undefined;
  return [...source.inherits].find((name) => builtInMappings.has(name));
}

/** Returns a function that gives a node's scripts. Throws at once if `scripts` names one that is not read. */
export function identifyScripts(scripts: Scripts, assets: Assets): ScriptsOf {
  const given = checked(scripts);

  function identify(object: UnityObject): Script {
    const { fields } = object;
    const [id, known] = [scriptId(fields), scriptName(object)];
    const source = known === undefined ? assets.script(guidIn(fields.m_Script)) : undefined;
    const own = known ?? baseOf(source);
    const chosen = given.get(id) ?? given.get(source?.name ?? "") ?? given.get(own ?? "") ?? own;
    return {
      object,
      fields,
      isEnabled: fields.m_Enabled !== "0",
      name: source?.name ?? known ?? id,
      id,
      kind: typeof chosen === "string" && chosen !== "Ignore" ? chosen : own,
      mapping: typeof chosen === "string" ? builtInMappings.get(chosen) : chosen,
      source,
    };
  }

  return memoized((node) => node.components.filter(({ classId }) => classId === ClassId.script).map(identify));
}
