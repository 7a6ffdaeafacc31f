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

/** For `bindTree`. */
export function createContainer(node: RectTransform): Container {
  const container = new Container({ label: node.name.value });
  for (const draw of drawings.get(node) ?? []) draw(container, node);
  return container;
}
