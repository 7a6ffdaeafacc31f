import { effect } from "@preact/signals-core";
import type { DOMContainer } from "pixi.js";
import { afterBatch, startAll, type Placement, type Stop } from "../index.js";
import { watchSetters } from "./content.js";

/** Gives the element of a `DOMContainer` its node's size. Pixi places it. */
export function followElement(container: DOMContainer, placement: () => Placement): Stop {
  const { changes, stop } = watchSetters(container, ["element"]);
  container.anchor.set(0, 0);
  const resize = (): Stop => {
    void changes.value;
    const { style } = container.element;
    const before = { width: style.width, height: style.height, boxSizing: style.boxSizing };
    const { width, height } = placement();
    Object.assign(style, { width: `${Math.abs(width)}px`, height: `${Math.abs(height)}px`, boxSizing: "border-box" });
    return () => void Object.assign(style, before);
  };
  return startAll(
    () => stop,
    () => afterBatch(() => effect(resize)),
  );
}
