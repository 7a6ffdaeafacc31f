// What decides whether a guess, or a script that we do not know, can move a rectangle.

import type { SceneComponent, SceneNode, Vector2 } from "../index.js";
import type { UnknownScript } from "./convert-components.js";

/** Fields that a script inherits from one of Unity's classes that drive rectangles. */
const DRIVER_FIELDS = [
  "m_ChildAlignment",
  "m_HorizontalFit",
  "m_AspectMode",
  "m_MovementType",
  "m_UiScaleMode",
  "m_HandleRect",
  "m_IgnoreLayout",
];
/** And from those that only ask for a size. */
const SOURCE_FIELDS = ["m_FontData", "m_fontAsset", "m_Sprite", "m_TextComponent"];

export const looksLikeDriver = ({ fields }: UnknownScript): boolean => DRIVER_FIELDS.some((name) => name in fields);
export const looksLikeSource = ({ fields }: UnknownScript): boolean => SOURCE_FIELDS.some((name) => name in fields);

function enabledOf(node: SceneNode | undefined, type: RegExp): SceneComponent | undefined {
  return node?.components?.find((component) => component.enabled !== false && type.test(component.type));
}

export const groupOf = (node: SceneNode | undefined): SceneComponent | undefined => enabledOf(node, /LayoutGroup$/);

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
export function hasZeroedChildren(node: SceneNode): boolean {
  const members = (node.children ?? []).filter(
    (child) => child.active && !enabledOf(child, /^LayoutElement$/)?.ignoreLayout,
  );
  const isZeroed = (child: SceneNode): boolean =>
    [child.anchorMin, child.anchorMax, child.anchoredPosition].every(isZero) &&
    !enabledOf(child, /^AspectRatioFitter$/);
  const isEvidence = members.length > 1 || (isZero(members[0]?.sizeDelta) && !enabledOf(members[0], /Fitter$/));
  return isEvidence && members.every(isZeroed) && !groupOf(node) && !enabledOf(node, /^ScrollRect$/);
}
