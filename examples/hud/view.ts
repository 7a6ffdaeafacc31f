import { effect } from "@preact/signals-core";
import { Container } from "pixi.js";
import type { RectTransform } from "rect-signals";

/** Sets up a node's container: its pictures and its listeners. */
export type Draw = (container: Container, node: RectTransform) => void;

const drawings = new WeakMap<RectTransform, readonly Draw[]>();

/** Says how a node is drawn. */
export function drawn(node: RectTransform, ...draws: Draw[]): RectTransform {
  drawings.set(node, draws);
  return node;
}

/** An effect that ends with a container. It changes no layout, so it need not be a `layoutEffect`, which all reads wait for. */
export function redraw(container: Container, draw: () => void): void {
  container.once("destroyed", effect(draw));
}

/** For `bindTree`. */
export function createContainer(node: RectTransform): Container {
  const container = new Container({ label: node.name.value });
  for (const draw of drawings.get(node) ?? []) draw(container, node);
  return container;
}
