// A group would shrink a child that has nothing to measure to nothing. In a shorthand it keeps its size, or its anchors.

import type { ReadonlySignal } from "@preact/signals-core";
import { hasMeasure } from "../content/flex-element.js";
import type { LayoutNode } from "../engine/node.js";
import { addOutlet } from "../engine/outlets.js";
import { inputsOf } from "../reactive/input.js";
import { afterEdit } from "../reactive/scheduler.js";
import { sourcesOf } from "../reactive/signals-core.js";
import type { Component } from "../transform/component.js";
import { stateOf, transformOf } from "../transform/handles.js";
import { FIELDS } from "../transform/node-fields.js";
import type { RectTransform } from "../transform/rect-transform.js";
import type { Vector2 } from "../values/geometry.js";
import { derive } from "./derive.js";
import { keepingOf } from "./recipes.js";

function isPlain(node: LayoutNode): boolean {
  let part = node.firstPart;
  while (part !== null && !hasMeasure(part.component as Component)) part = part.next;
  return part === null;
}

/** The signal that a field was given as, if any. */
function signalFor<T>(node: LayoutNode, field: string): ReadonlySignal<T> | undefined {
  const follower = inputsOf(node).find((input) => input.field === field);
  return follower && (sourcesOf(follower)[0] as ReadonlySignal<T>);
}

function keep(node: LayoutNode, size: Vector2, anchorMin?: Vector2, anchorMax?: Vector2): void {
  const sizes = [
    signalFor<Vector2>(node, "sizeDelta") ?? size,
    signalFor<number>(node, "width"),
    signalFor<number>(node, "height"),
  ] as const;
  const [Type, options] = keepingOf({
    anchorMin: signalFor(node, "anchorMin") ?? anchorMin,
    anchorMax: signalFor(node, "anchorMax") ?? anchorMax,
    sizeDelta: derive(sizes, (delta, x, y) => ({ x: x ?? delta.x, y: y ?? delta.y })),
  });
  transformOf(node).addComponent(new Type(options as never));
}

/** For a child that is about to join. It keeps what it shows now, but for anchors that a driver has set. */
export function keepAsShown(child: RectTransform): void {
  if (!isPlain(stateOf(child))) return;
  const anchors = child.drivenProperties.value === 0 ? [child.anchorMin.value, child.anchorMax.value] : [];
  keep(stateOf(child), child.sizeDelta.value, ...anchors);
}

/** The same for the children that join a container later. Its group has claimed them, so they keep what is stored. */
export function keepLateChildren(container: RectTransform): void {
  const parent = stateOf(container);
  const { sizeDelta, anchorMin, anchorMax } = FIELDS;
  const childMoved = (child: LayoutNode): void =>
    afterEdit(() => {
      if (child.parent !== parent || !isPlain(child)) return;
      keep(child, sizeDelta.stored(child), anchorMin.stored(child), anchorMax.stored(child));
    });
  addOutlet(parent, { sibling: null, publish: ignore, childMoved });
}

function ignore(): void {}
