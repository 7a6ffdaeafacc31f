import { edgeOf, pivotFrom } from "../engine/fields.js";
import { NONE, type LayoutNode } from "../engine/node.js";
import { Slot } from "../engine/slots.js";
import { outputOf, type Derivation } from "../reactive/output.js";
import { Need } from "../reactive/settle.js";
import { stateOf, transformOf } from "../transform/handles.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { AXES } from "../values/geometry.js";

/** Where a group's members are. It is one signal, where each edit would have to ask every member's `layoutRect`. */
export interface MemberPlaces {
  readonly nodes: readonly LayoutNode[];
  /** Four for each node. */
  readonly numbers: Float64Array;
}

export const NO_PLACES: MemberPlaces = { nodes: NONE, numbers: /* @__PURE__ */ new Float64Array() };

/** The members that came, went or moved between two records. Some are listed twice. */
export function changedBetween(before: MemberPlaces, after: MemberPlaces): RectTransform[] {
  const changed: RectTransform[] = [];
  const count = before === after ? 0 : Math.max(before.nodes.length, after.nodes.length);
  for (let i = 0; i < count; i++) {
    const [old, node] = [before.nodes[i], after.nodes[i]];
    let isSame = old === node;
    for (let at = 4 * i; isSame && at < 4 * i + 4; at++) isSame = before.numbers[at] === after.numbers[at];
    if (isSame) continue;
    if (node !== undefined) changed.push(transformOf(node));
    if (old !== undefined && old !== node) changed.push(transformOf(old));
  }
  return changed;
}

const MEMBER_PLACES: Derivation<MemberPlaces> = {
  name: "memberPlaces",
  need: Need.MeasureX + 1,
  read({ arrangement }, old) {
    const nodes = arrangement?.members.slice() ?? NONE;
    const numbers = new Float64Array(4 * nodes.length);
    nodes.forEach((node, i) => {
      for (const axis of AXES) {
        numbers[4 * i + axis] = pivotFrom(node, axis, axis) + edgeOf(node, axis, axis);
        numbers[4 * i + 2 + axis] = node.numbers[Slot.Size + axis];
      }
    });
    const places = { nodes, numbers };
    return old !== undefined && changedBetween(old, places).length === 0 ? old : places;
  },
};

/** An effect that calls this follows it. */
export function memberPlacesOf(group: RectTransform): MemberPlaces {
  return outputOf(stateOf(group), MEMBER_PLACES).value;
}
