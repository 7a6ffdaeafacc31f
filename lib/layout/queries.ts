import type { Measure } from "../engine/contracts.js";
import { Flag, Slot } from "../engine/slots.js";
import { walk } from "../engine/tree.js";
import { derived, Reach, type Derivation } from "../reactive/derived-signal.js";
import { edit } from "../reactive/edit.js";
import { settle } from "../reactive/scheduler.js";
import { componentsOf } from "../transform/attachment.js";
import { stateOf } from "../transform/handles.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { axisOf, type AxisName } from "../transform/setters.js";
import { AXES, type Axis } from "../values/geometry.js";

const derivations: Derivation<number>[] = [];

/** One number of a node's resolved measure. It is read through a signal, so that effects can follow it. */
function query(transform: RectTransform, axis: AxisName | Axis, name: keyof Measure, pair: Slot): number {
  const node = stateOf(transform);
  const slot = pair + axisOf(axis, node);
  if ((node.flags & Flag.Queried) === 0) node.touch(Flag.Queried);
  return derived(node, (derivations[slot] ??= { name, reach: Reach.Own, read: (each) => each.get(slot) })).value;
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

/** Has every component in a subtree run again. Needed only when a callback reads something that is not a signal. */
export function markLayoutForRebuild(node: RectTransform): void {
  const state = stateOf(node);
  edit(state, "markLayoutForRebuild", () =>
    walk(state, (each) => {
      for (const component of componentsOf(each)) for (const axis of AXES) component.invalidate(axis);
    }),
  );
}

/** The same, and does the work now rather than at the next read. */
export function forceRebuildLayoutImmediate(node: RectTransform): void {
  markLayoutForRebuild(node);
  settle(node.state);
}
