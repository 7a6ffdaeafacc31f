import { limit } from "../../index.js";
import { asFinite, ClassId, guidIn, type UnityObject } from "../fields.js";
import type { Script } from "../identify-scripts.js";
import type { UnityNode } from "../read-tree.js";
import type { BuiltInContext } from "../script-mapping.js";
import { isSelectable, type ControlParts } from "./control-parts.js";
import type { NodeFacts } from "./node-facts.js";
import { isGraphic, readGraphic } from "./read-graphic.js";

/** What Canvases and CanvasGroups pass down. */
export interface Groups {
  readonly isShown: boolean;
  readonly alpha: number;
  readonly interactable: boolean;
  readonly blocksRaycasts: boolean;
}

export const NO_GROUPS: Groups = { isShown: true, alpha: 1, interactable: true, blocksRaycasts: true };
const RENDER_MODES = ["overlay", "camera", "world"] as const;

export function groupsAt(above: Groups, { components }: UnityNode): Groups {
  return components.reduce((groups, { classId, fields }) => {
    if (fields.m_Enabled === "0") return classId === ClassId.canvas ? { ...groups, isShown: false } : groups;
    if (classId !== ClassId.canvasGroup) return groups;
    const outer = fields.m_IgnoreParentGroups === "1" ? NO_GROUPS : groups;
    return {
      isShown: groups.isShown,
      alpha: outer.alpha * limit(asFinite(fields.m_Alpha, 1), 0, 1),
      interactable: outer.interactable && fields.m_Interactable !== "0",
      blocksRaycasts: outer.blocksRaycasts && fields.m_BlocksRaycasts !== "0",
    };
  }, above);
}

const animates = ({ classId, fields }: UnityObject): boolean =>
  fields.m_Enabled !== "0" &&
  (classId === ClassId.animation || (classId === ClassId.animator && guidIn(fields.m_Controller) !== ""));

function canvasOf({ components }: UnityNode): NodeFacts["canvas"] {
  const fields = components.find(({ classId }) => classId === ClassId.canvas)?.fields;
  return (
    fields && {
      renderMode: RENDER_MODES[Number(fields.m_RenderMode)] ?? "overlay",
      sortingOrder: asFinite(fields.m_SortingOrder, 0),
      overrideSorting: fields.m_OverrideSorting === "1",
    }
  );
}

/** All but `drivenBy`, which its parent's scripts decide too. */
export function readFacts(
  context: BuiltInContext,
  scripts: readonly Script[],
  groups: Groups,
  { roles, tints, referrers }: ControlParts,
  guess: string | undefined,
): NodeFacts {
  const { node } = context;
  const { id, source, line, prefabs } = node.origin;
  const enabled = scripts.filter(({ isEnabled }) => isEnabled);
  const graphic = enabled.find(isGraphic);
  const control = enabled.find(isSelectable);
  const isUnseen = graphic?.source?.drawsNothing || enabled.some(({ fields }) => fields.m_ShowMaskGraphic === "0");
  return {
    id,
    source,
    line,
    prefabs,
    canvas: canvasOf(node),
    alpha: groups.isShown ? groups.alpha : 0,
    graphic: graphic && !isUnseen ? readGraphic(graphic, context, tints.get(graphic.object)) : undefined,
    isRaycastTarget: !!graphic && graphic.fields.m_RaycastTarget !== "0" && groups.isShown && groups.blocksRaycasts,
    control: control && {
      type: control.kind ?? control.name,
      interactable: groups.interactable && control.fields.m_Interactable !== "0",
    },
    part: roles.get(node),
    scripts: [
      ...enabled.filter(({ mapping }) => !mapping).map(({ name }) => name),
      ...(node.components.some(animates) ? ["Animator"] : []),
    ],
    referredBy: [...(referrers.get(node) ?? [])],
    guess,
  };
}
