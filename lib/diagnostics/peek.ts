// For tools that read every node once. Reading through signals would make a dozen for each, at many times the cost.

import type { ResolvedMeasure } from "../engine/contracts.js";
import { edgeOf } from "../engine/fields.js";
import { measureOf } from "../engine/measure.js";
import { NONE, type LayoutNode } from "../engine/node.js";
import { Flag, Slot } from "../engine/slots.js";
import { worldMatrixOf } from "../engine/world.js";
import { Need, settle, WORLD } from "../reactive/settle.js";
import { isClipping } from "../scrolling/rect-mask.js";
import type { Component } from "../transform/component.js";
import { stateOf, transformOf } from "../transform/handles.js";
import type { RectTransform } from "../transform/rect-transform.js";
import type { Axis, Rect, Vector2 } from "../values/geometry.js";
import type { Matrix } from "../values/matrix.js";

export interface NodeSnapshot {
  readonly active: boolean;
  readonly children: readonly RectTransform[];
  /** Those that are enabled. */
  readonly components: readonly Component[];
  readonly rect: Rect;
  readonly worldMatrix: Matrix;
  readonly drivenProperties: number;
  /** As written, whoever drives it. */
  readonly storedSizeDelta: Vector2;
  readonly clipsChildren: boolean;
}

function enabledComponentsOf(state: LayoutNode): readonly Component[] {
  let components: readonly Component[] = NONE;
  for (let part = state.firstPart; part !== null; part = part.next) {
    const component = part.component as Component;
    // Not by `push`, which leaves room for sixteen more in each of thousands of arrays.
    if (component.settings.enabled) components = components === NONE ? [component] : components.concat(component);
  }
  return components;
}

/** A node as it is laid out now, in plain values. It subscribes to nothing. */
export function peekNode(node: RectTransform): NodeSnapshot {
  const state = stateOf(node);
  settle(state, WORLD);
  const { a, b, c, d, tx, ty } = worldMatrixOf(state);
  const [width, height] = [state.numbers[Slot.Size], state.numbers[Slot.Size + 1]];
  return {
    active: (state.flags & Flag.Active) !== 0,
    children: state.first === null ? NONE : state.children().map(transformOf),
    components: enabledComponentsOf(state),
    rect: { x: edgeOf(state, 0, 0), y: edgeOf(state, 1, 0), width, height },
    worldMatrix: { a, b, c, d, tx, ty },
    drivenProperties: state.driven,
    storedSizeDelta: { x: state.numbers[Slot.SizeDelta], y: state.numbers[Slot.SizeDelta + 1] },
    clipsChildren: isClipping(state),
  };
}

/** What `getMinSize` and its three fellows give, at once. */
export function peekMeasure(node: RectTransform, axis: Axis): ResolvedMeasure {
  const state = stateOf(node);
  settle(state, { name: "measure", need: Need.MeasureX + axis });
  return measureOf(state, axis);
}
