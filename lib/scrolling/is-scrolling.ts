import type { Component } from "../transform/component.js";
import type { ScrollRect } from "./scroll-rect.js";

/** It goes by a member and not by the class, so that a renderer bundles ScrollRect only if the application does. */
export function isScrolling(component: Component): component is ScrollRect {
  return "scrollRectIntoView" in component && component.enabled.value;
}
