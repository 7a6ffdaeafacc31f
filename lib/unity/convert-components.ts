import {
  AspectRatioFitter,
  CanvasScaler,
  type ComponentSchema,
  ContentSizeFitter,
  GridLayoutGroup,
  HorizontalLayoutGroup,
  LayoutElement,
  type SceneComponent,
  VerticalLayoutGroup,
} from "../index.js";
import { asMap, asText, ClassId, type Fields } from "./fields.js";
import { readOptions, type Warn } from "./read-options.js";
import type { UnityNode, UnityTree } from "./read-tree.js";
import { scriptName } from "./script-name.js";

export interface ScriptContext {
  readonly node: UnityNode;
  readonly nodeOf: UnityTree["nodeOf"];
  readonly warn: Warn;
}

/** Turns a script's fields into a scene component, or into nothing when it has no bearing on layout. */
export type ScriptMapping = (fields: Fields, context: ScriptContext) => SceneComponent | undefined;

const bySchema =
  ({ type, options }: ComponentSchema): ScriptMapping =>
  (fields, { warn }) => ({ type, ...readOptions(options, fields, warn) });

const SAME_FIELDS = [
  LayoutElement,
  HorizontalLayoutGroup,
  VerticalLayoutGroup,
  GridLayoutGroup,
  ContentSizeFitter,
  AspectRatioFitter,
  CanvasScaler,
];
const HARMLESS = [
  "RawImage",
  "Mask",
  "RectMask2D",
  "Button",
  "Toggle",
  "ToggleGroup",
  "GraphicRaycaster",
  "Outline",
  "Shadow",
  "Dropdown",
];

const MAPPINGS = new Map<string, ScriptMapping>([
  ...SAME_FIELDS.map(({ schema }) => [schema.type, bySchema(schema)] as const),
  ...HARMLESS.map((name) => [name, () => undefined] as const),
]);

/** Fields that a script inherits from one of Unity's layout classes. */
const LAYOUT_FIELDS = [
  "m_ChildAlignment",
  "m_IgnoreLayout",
  "m_HorizontalFit",
  "m_AspectMode",
  "m_Content",
  "m_UiScaleMode",
  "m_FontData",
  "m_Sprite",
  "m_HandleRect",
];

export function convertComponents(
  context: ScriptContext,
  scripts: Readonly<Record<string, ScriptMapping>>,
): SceneComponent[] {
  return context.node.components.flatMap((component) => {
    if (component.classId !== ClassId.script) return [];
    const { fields } = component;
    const enabled = fields.m_Enabled !== "0";
    const known = scriptName(component);
    const key = known ?? asText(asMap(fields.m_Script).guid);
    const mapping = Object.hasOwn(scripts, key) ? scripts[key] : MAPPINGS.get(key);
    const converted = mapping?.(fields, context);
    if (converted) return enabled ? converted : { ...converted, enabled };
    if (mapping || !enabled) return [];
    if (known) context.warn("unmapped-component", `${known} is left out, and may affect layout.`);
    else if (LAYOUT_FIELDS.some((field) => field in fields))
      context.warn(
        "unknown-layout-script",
        `Script ${key} looks like a layout script and is left out. Map it with the scripts option.`,
      );
    else
      context.warn(
        "unknown-script",
        `Script ${key} is left out. If it affects layout, map it with the scripts option.`,
      );
    return [];
  });
}
