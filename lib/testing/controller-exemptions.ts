// What three built-in components do by design, as in Unity, that the laws would hold against any other.

import { CanvasScaler, LayoutElement, ScrollRect } from "../index.js";
import type { Component, RectTransform, SceneComponent } from "../index.js";

/**
 * What is left of a component once it is disabled. A CanvasScaler stands for the canvas too, which still fills the
 * screen, and a LayoutElement still has its say on whether its node is in a group.
 */
export function remnantsOf(component: Component): SceneComponent[] {
  if (component instanceof CanvasScaler) return [{ type: "CanvasScaler", enabled: false }];
  if (!(component instanceof LayoutElement)) return [];
  return [{ type: "LayoutElement", enabled: false, ignoreLayout: component.ignoreLayout.value }];
}

/** A scroll position is state, which the application writes too and a scene saves. */
export function mayWrite(component: Component, node: RectTransform, field: string): boolean {
  return component instanceof ScrollRect && field === "anchoredPosition" && node === component.parts.value.content;
}
