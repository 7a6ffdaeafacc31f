// What a file's scripts do to nodes other than their own.

import { asMap, asPositive, colorIn, isMap, Link, linked, type Fields, type UnityObject } from "../fields.js";
import type { Script, ScriptsOf } from "../identify-scripts.js";
import type { UnityNode, UnityTree } from "../read-tree.js";
import type { Color, NodeFacts } from "./node-facts.js";

export interface ControlParts {
  readonly roles: ReadonlyMap<UnityNode | undefined, NodeFacts["part"]>;
  /** By graphic, what its control multiplies its colour by. */
  readonly tints: ReadonlyMap<UnityObject | undefined, Color>;
  /** By node, the unmapped scripts that refer to it. */
  readonly referrers: ReadonlyMap<UnityNode, ReadonlySet<string>>;
}

const SELECTABLES: readonly unknown[] = [
  "Button",
  "Toggle",
  "Slider",
  "Scrollbar",
  "Dropdown",
  "InputField",
  "TMP_InputField",
];
const ROLES: Readonly<Record<string, NodeFacts["part"]>> = {
  m_FillRect: "fill",
  m_HandleRect: "handle",
  graphic: "checkmark",
  m_Placeholder: "placeholder",
  m_TextComponent: "inputText",
  m_Template: "template",
};
const COLOR_TINT = "1";
const CLEAR: Color = { r: 1, g: 1, b: 1, a: 0 };

export const isSelectable = ({ kind, fields }: Script): boolean =>
  SELECTABLES.includes(kind) || ("m_Interactable" in fields && "m_TargetGraphic" in fields);

function tintOf({ m_Colors, m_Interactable }: Fields): Color {
  const { m_NormalColor, m_DisabledColor, m_ColorMultiplier } = asMap(m_Colors);
  const { r, g, b, a } = colorIn(m_Interactable === "0" ? m_DisabledColor : m_NormalColor);
  const times = asPositive(m_ColorMultiplier, 1);
  return { r: r * times, g: g * times, b: b * times, a: a * times };
}

const linksIn = (value: unknown): unknown[] =>
  value instanceof Link ? [value] : isMap(value) ? Object.values(value).flatMap(linksIn) : [];

export function findControlParts(
  nodes: Iterable<UnityNode>,
  scriptsOf: ScriptsOf,
  nodeOf: UnityTree["nodeOf"],
): ControlParts {
  const roles = new Map<UnityNode | undefined, NodeFacts["part"]>();
  const tints = new Map<UnityObject | undefined, Color>();
  const referrers = new Map<UnityNode, Set<string>>();
  for (const script of [...nodes].flatMap((node) => scriptsOf(node))) {
    if (!script.isEnabled) continue;
    const { fields } = script;
    if (isSelectable(script)) {
      for (const field in ROLES) roles.set(nodeOf(fields[field]), ROLES[field]);
      if (fields.m_Transition === COLOR_TINT) tints.set(linked(fields.m_TargetGraphic), tintOf(fields));
      if (fields.m_IsOn === "0") tints.set(linked(fields.graphic), CLEAR);
    }
    if (script.mapping) continue;
    for (const target of linksIn({ ...fields, m_GameObject: undefined }).map(nodeOf)) {
      if (target) referrers.set(target, (referrers.get(target) ?? new Set<string>()).add(script.name));
    }
  }
  return { roles, tints, referrers };
}
