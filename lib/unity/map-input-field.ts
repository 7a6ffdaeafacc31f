import type { Edges, SceneComponent } from "../index.js";
import { asFinite, asMap, asText, linked, type Fields } from "./fields.js";
import type { UnityNode } from "./read-tree.js";
import type { BuiltInContext, BuiltInMapping } from "./script-mapping.js";
import type { Label } from "./text/label.js";

/** TextMeshPro ends an input's text with it, so that an empty one has a line. */
const END_MARK = "\u200B";
const UNITY_6_MIN_WIDTH = 5;

/** A descendant's width, as its anchors derive it from the node's. */
function widthOf(target: UnityNode, node: UnityNode): { share: number; offset: number } | undefined {
  if (node === target) return { share: 1, offset: 0 };
  for (const child of node.children) {
    const inner = widthOf(target, child);
    if (!inner) continue;
    const { m_AnchorMin, m_AnchorMax, m_SizeDelta } = child.fields;
    const [min, max, delta] = [m_AnchorMin, m_AnchorMax, m_SizeDelta].map((vector) => asFinite(asMap(vector).x, 0));
    return { share: inner.share * (max - min), offset: inner.share * delta + inner.offset };
  }
  return undefined;
}

function inputField(fields: Fields, label: Label, { node, nodeOf, estimate }: BuiltInContext): SceneComponent {
  const { text, typeset, wrap, doubt } = label;
  const { share = 1, offset = 0 } = widthOf(nodeOf(fields.m_TextComponent)!, node) ?? {};
  if (doubt) estimate(doubt);
  return { type: "UnityInputField", text, typeset, wrap, textWidthShare: share, textWidthOffset: offset };
}

export const mapInputField: BuiltInMapping = (fields, context) => {
  const shown = linked(fields.m_TextComponent)?.fields;
  if (!shown || !("m_FontData" in shown)) return undefined;
  const label = context.labelOf({ ...shown, m_Text: asText(fields.m_Text) });
  return { ...inputField(fields, label, context), minWidth: context.isUnity6() ? UNITY_6_MIN_WIDTH : 0 };
};

/** The padding of the node's own group, with what its viewport leaves free added on the left and the top. */
function paddingOf(viewport: UnityNode | undefined, { components }: UnityNode): Edges {
  const padding = asMap(components.find(({ fields }) => "m_ChildAlignment" in fields)?.fields.m_Padding);
  const [left, right, top, bottom] = ["Left", "Right", "Top", "Bottom"].map((edge) =>
    asFinite(padding[`m_${edge}`], 0),
  );
  const { x, y } = asMap(viewport?.fields.m_SizeDelta);
  return { left: left - asFinite(x, 0), right, top: top - asFinite(y, 0), bottom };
}

export const mapTextMeshProInputField: BuiltInMapping = (fields, context) => {
  const shown = linked(fields.m_TextComponent)?.fields;
  if (!shown || !("m_fontSize" in shown)) return undefined;
  const typed = asText(shown.m_text).replace(END_MARK, "");
  const label = context.labelOf({ ...shown, m_text: typed + END_MARK });
  const hasNoLine = typed === "" && label.typeset.dropsBlankEnd && !label.typeset.keepsSpaces;
  return {
    ...inputField(fields, hasNoLine ? { ...label, text: "" } : label, context),
    padding: paddingOf(context.nodeOf(fields.m_TextViewport), context.node),
  };
};
