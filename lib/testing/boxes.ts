import { clipsChildren, listNodes, type Component, type RectTransform } from "../index.js";
import { shapeOf, type Shape } from "./geometry/shape.js";
import { checkNode } from "./options.js";

/** A node as it is laid out now, in world space. */
export interface Box extends Shape {
  readonly node: RectTransform;
  readonly path: string;
  readonly parent: Box | null;
  readonly children: readonly Box[];
  /** Those that are enabled. */
  readonly components: readonly Component[];
  /** False when it or an ancestor is inactive or scaled to nothing. */
  readonly shown: boolean;
}

export interface Boxes {
  /** The top of the whole tree, which stands for the screen. */
  readonly screen: Box;
  /** The node that was asked for and its descendants, in pre-order. */
  readonly boxes: readonly Box[];
}

function isFlattened(node: RectTransform): boolean {
  const { a, b, c, d } = node.worldMatrix.value;
  return a * d === b * c;
}

export function boxesOf(caller: string, root: RectTransform): Boxes {
  checkNode(caller, "the root", root);
  let top = root;
  while (top.parent.value !== null) top = top.parent.value;

  const boxes: Box[] = [];
  const ancestors: (Box & { children: Box[] })[] = [];
  let rootDepth = Infinity;
  for (const { node, path, depth } of listNodes(top)) {
    const parent = ancestors[depth - 1] ?? null;
    const { corners, slabs, area } = shapeOf(node.worldCorners.value);
    const shown = (parent?.shown ?? true) && node.active.value && (area > 0 || !isFlattened(node));
    const components = node.components.value.filter((component) => component.enabled.value);
    ancestors[depth] = { corners, slabs, area, node, path, parent, children: [], components, shown };
    parent?.children.push(ancestors[depth]);
    if (depth <= rootDepth) rootDepth = node === root ? depth : Infinity;
    if (depth >= rootDepth) boxes.push(ancestors[depth]);
  }
  return { screen: ancestors[0], boxes };
}

/** Whether its parent is a mask or a viewport, and so shows only the part of it that lies inside. */
export function isClipped({ parent }: Box): boolean {
  return parent !== null && clipsChildren(parent.node);
}

export function componentOf<T extends Component>(box: Box, type: abstract new (...args: never[]) => T): T | undefined {
  return box.components.find((component): component is T => component instanceof type);
}
