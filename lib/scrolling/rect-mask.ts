import { signal, type Signal } from "@preact/signals-core";
import type { LayoutNode } from "../engine/node.js";
import { Affects } from "../reactive/doubts.js";
import { asOneEdit, edited } from "../reactive/edit.js";
import { Component } from "../transform/component.js";
import { defineComponent } from "../transform/define-component.js";
import { stateOf, transformOf } from "../transform/handles.js";
import type { RectTransform } from "../transform/rect-transform.js";

/** Marks its node as clipping its descendants to its rectangle. It has no effect on layout. */
export class RectMask extends /* @__PURE__ */ defineComponent(Component, "RectMask", {}) {}

/** How many ScrollRects look through each node. Kept here so that asking does not bundle ScrollRect. */
const viewports = /* @__PURE__ */ new WeakMap<RectTransform, Signal<number>>();

function usesOf(node: RectTransform): Signal<number> {
  if (!viewports.has(node)) viewports.set(node, signal(0));
  return viewports.get(node)!;
}

/** Has a node clip until the returned function is called. */
export function markViewport(node: RectTransform): () => void {
  const uses = usesOf(node);
  const count = (change: number): void =>
    asOneEdit(() => {
      uses.value += change;
      // Renderers follow a node through its edits.
      edited(stateOf(node), Affects.Nothing);
    });
  count(1);
  return () => count(-1);
}

/** Whether a node has an enabled `RectMask`, or is the viewport of a running `ScrollRect`. Effects can follow it. */
export function clipsChildren(node: RectTransform): boolean {
  // First, because reading the components lets a ScrollRect catch up.
  const masked = node.components.value.some((each) => each instanceof RectMask && each.enabled.value);
  return masked || usesOf(node).value > 0;
}

/** The same for an active node of a settled tree. It makes no signals, so a walk may ask it of every node. */
export function isClipping(node: LayoutNode): boolean {
  for (let part = node.firstPart; part !== null; part = part.next) {
    if (part.component instanceof RectMask && part.component.settings.enabled) return true;
  }
  return (viewports.get(transformOf(node))?.peek() ?? 0) > 0;
}
