import { Container } from "pixi.js";
import { RectTransform, type RectTransformOptions } from "rect-signals";

export type Draw = (container: Container, node: RectTransform) => void;

export interface ViewOptions extends RectTransformOptions {
  /** Sets up the node's container: its pictures and its listeners. */
  readonly draw?: readonly Draw[];
}

const drawings = new WeakMap<RectTransform, readonly Draw[]>();

/** A node that knows how it is drawn. */
export function view({ draw = [], ...options }: ViewOptions): RectTransform {
  const node = new RectTransform(options);
  drawings.set(node, draw);
  return node;
}

/** For `bindTree`. */
export function createContainer(node: RectTransform): Container {
  const container = new Container({ label: node.name.value });
  for (const draw of drawings.get(node) ?? []) draw(container, node);
  return container;
}
