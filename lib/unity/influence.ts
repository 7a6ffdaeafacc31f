// What decides whether a guess, or a script that we do not know, can move a rectangle.

import type { SceneComponent, SceneNode, Vector2 } from "../index.js";
import type { Script } from "./identify-scripts.js";

export interface Influence {
  readonly drivesSelf: boolean;
  readonly drivesChildren: boolean;
  readonly asksForSize: boolean;
}

/** For each kind of influence: the types that give it to a class, and the fields that betray them without a `.cs`. */
const SIGNS: Record<keyof Influence, { types: RegExp; fields: readonly string[] }> = {
  drivesSelf: {
    types: /^(?:ILayout(?:Self)?Controller|\w+Fitter|CanvasScaler)$/,
    fields: ["m_HorizontalFit", "m_AspectMode", "m_UiScaleMode"],
  },
  drivesChildren: {
    types: /^(?:ILayoutController|\w*LayoutGroup|ScrollRect)$/,
    fields: ["m_ChildAlignment", "m_MovementType", "m_HandleRect"],
  },
  asksForSize: {
    types: /^(?:I?LayoutElement|(?!I)\w*LayoutGroup)$/,
    fields: ["m_ChildAlignment", "m_IgnoreLayout", "m_FontData", "m_fontAsset", "m_Sprite", "m_TextComponent"],
  },
};

function shows({ fields, source }: Script, kind: keyof Influence): boolean {
  const signs = SIGNS[kind];
  const inherited = [...(source?.inherits ?? [])];
  // A class that comes straight from one of these has only fields of its own, whatever their names.
  const isPlain = inherited.some((name) => name === "MonoBehaviour" || name === "UIBehaviour");
  return inherited.some((name) => signs.types.test(name)) || (!isPlain && signs.fields.some((name) => name in fields));
}

/** What each of a node's unmapped scripts does to layout. Children that were saved as driven are laid at their door. */
export function influenceOf(unknown: readonly Script[], node: SceneNode): [Script, Influence][] {
  const hidesDriver = !unknown.some((script) => shows(script, "drivesChildren")) && hasZeroedChildren(node);
  return unknown.map((script) => {
    const drivesChildren = hidesDriver || shows(script, "drivesChildren");
    // One that has Unity's "Ignore Layout" box ticked is placed by its anchors, and not by the group that we give it to.
    const drivesSelf = shows(script, "drivesSelf") || script.fields.m_IgnoreLayout === "1";
    return [script, { drivesSelf, drivesChildren, asksForSize: hidesDriver || shows(script, "asksForSize") }];
  });
}

function enabledOf(node: SceneNode | undefined, type: RegExp): SceneComponent | undefined {
  return node?.components?.find((component) => component.enabled !== false && type.test(component.type));
}

export const isMember = (child: SceneNode): boolean => !enabledOf(child, /^LayoutElement$/)?.ignoreLayout;
const groupOf = (node: SceneNode | undefined): SceneComponent | undefined => enabledOf(node, /LayoutGroup$/);

/** Whether a fitter or its parent's group sizes a node by what its text or image prefers. */
export function usesPreferredSize(node: SceneNode, parent: SceneNode | undefined): boolean {
  const element = enabledOf(node, /^LayoutElement$/);
  const fitter = enabledOf(node, /^ContentSizeFitter$/);
  const group = element?.ignoreLayout ? undefined : enabledOf(parent, /^(Horizontal|Vertical)LayoutGroup$/);
  return (["Width", "Height"] as const).some((size) => {
    if (Number(element?.[`preferred${size}`]) >= 0 && Number(element?.layoutPriority ?? 1) > 0) return false;
    const fit = fitter?.[size === "Width" ? "horizontalFit" : "verticalFit"];
    return fit === "preferredSize" || (group !== undefined && group[`childControl${size}`] !== false);
  });
}

const isZero = (vector: Vector2 | undefined): boolean => vector?.x === 0 && vector.y === 0;

/** Whether an unknown script seems to arrange a node's children: they were all saved as a group saves its members. */
function hasZeroedChildren(node: SceneNode): boolean {
  const members = (node.children ?? []).filter((child) => child.active && isMember(child));
  const isZeroed = (child: SceneNode): boolean =>
    [child.anchorMin, child.anchorMax, child.anchoredPosition].every(isZero) &&
    !enabledOf(child, /^AspectRatioFitter$/);
  const isEvidence = members.length > 1 || (isZero(members[0]?.sizeDelta) && !enabledOf(members[0], /Fitter$/));
  return isEvidence && members.every(isZeroed) && !groupOf(node) && !enabledOf(node, /^ScrollRect$/);
}
