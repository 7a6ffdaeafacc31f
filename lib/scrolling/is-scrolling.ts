import type { Component } from "../transform/component.js";
import type { ScrollRect } from "./scroll-rect.js";

/** It goes by a member and not by the class, so that a renderer bundles ScrollRect only if the application does. */
export const isScrollRect = (component: object): component is ScrollRect =>
  (component as Partial<ScrollRect>).scrollRectIntoView !== undefined;

/** Effects can follow it. */
export const isScrolling = (component: Component): component is ScrollRect =>
  isScrollRect(component) && component.enabled.value;
