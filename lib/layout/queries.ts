import type { Measure } from "../engine/contracts.js";
import { Slot } from "../engine/slots.js";
import { topOf, walk } from "../engine/tree.js";
import { Affects } from "../reactive/doubts.js";
import { edit, edited } from "../reactive/edit.js";
import { outputOf, type Derivation } from "../reactive/output.js";
import { catchUp, Need, settle, WORLD } from "../reactive/settle.js";
import { partsOf, stateOf } from "../transform/handles.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { axisOf, type AxisName } from "../transform/setters.js";
import { AXES, type Axis } from "../values/geometry.js";

const derivations: Derivation<number>[] = [];

/** One number of a node's resolved measure. It is read through a signal, so that effects can follow it. */
function query(transform: RectTransform, axisName: AxisName | Axis, name: keyof Measure, pair: Slot): number {
  const node = stateOf(transform);
  const axis = axisOf(axisName, node);
  const slot = pair + axis;
  return outputOf(
    node,
    (derivations[slot] ??= { name, need: Need.MeasureX + axis, read: (each) => each.numbers[slot] }),
  ).value;
}

export function getMinSize(node: RectTransform, axis: AxisName | Axis): number {
  return query(node, axis, "min", Slot.Min);
}

export function getPreferredSize(node: RectTransform, axis: AxisName | Axis): number {
  return query(node, axis, "preferred", Slot.Preferred);
}

export function getFlexibleSize(node: RectTransform, axis: AxisName | Axis): number {
  return query(node, axis, "flexible", Slot.Flexible);
}

/** Infinity when nothing sets one. */
export function getMaxSize(node: RectTransform, axis: AxisName | Axis): number {
  return query(node, axis, "max", Slot.Max);
}

const REVISION: Derivation<number> = {
  name: "revision",
  need: Need.MeasureX + 1,
  read: (node) => topOf(node).editedAt,
};

/**
 * A number that changes whenever anything does that a node's size could come from, other than its parent's size. An
 * effect that tries layouts out with `rehearse` follows it, since an edit may matter only in a layout that was given up.
 */
export function layoutRevision(node: RectTransform): number {
  return outputOf(stateOf(node), REVISION).value;
}

/** Has every component in a subtree run again. Needed only when a callback reads something that is not a signal. */
export function markLayoutForRebuild(node: RectTransform): void {
  edit(stateOf(node), "markLayoutForRebuild", Affects.Nothing, () =>
    walk(stateOf(node), (each) => {
      for (const part of partsOf(each)) for (const axis of AXES) part.outdate(axis);
      edited(each, Affects.Layout);
    }),
  );
}

/** The same, and does the work now rather than at the next read. */
export function forceRebuildLayoutImmediate(node: RectTransform): void {
  markLayoutForRebuild(node);
  settleTree(node);
}

/** Lays out a node and all beneath it now. No reader needs this: a read lays out what it needs, and no more. */
export function settleTree(node: RectTransform): void {
  catchUp(stateOf(node));
  walk(stateOf(node), (each) => settle(each, WORLD));
}
