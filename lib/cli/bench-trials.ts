import type { Signal } from "@preact/signals-core";
import { CanvasScaler, DrivenTransformProperties, LayoutElement, setScreenSize } from "../index.js";
import type { Component, Edges, RectTransform } from "../index.js";

/** An edit that can be made and taken back any number of times. */
export interface Trial {
  readonly node: RectTransform;
  readonly field: string;
  apply(): void;
  undo(): void;
}

/** How much a trial grows something by, in layout units. */
const GROWTH = 10;
const RESIZE_FACTOR = 0.8;

function trial<T>(node: RectTransform, field: string, signal: Signal<T>, change: (value: T) => T): Trial {
  const before = signal.value;
  const after = change(before);
  return { node, field, apply: () => void (signal.value = after), undo: () => void (signal.value = before) };
}

export function resizeTrial(screen: RectTransform): Trial {
  const before = (screen.getComponent(CanvasScaler)?.screenSize ?? screen.sizeDelta).value;
  const after = { x: before.x * RESIZE_FACTOR || GROWTH, y: before.y * RESIZE_FACTOR || GROWTH };
  return {
    node: screen,
    field: "size",
    apply: () => setScreenSize(screen, after),
    undo: () => setScreenSize(screen, before),
  };
}

function* componentTrials(node: RectTransform, component: Component): Generator<Trial> {
  if (component instanceof LayoutElement) {
    for (const size of ["Width", "Height"] as const) {
      const grow = (value: number): number => Math.max(value, component.settings[`min${size}`], 0) + GROWTH;
      yield trial(node, `preferred${size}`, component[`preferred${size}`], grow);
    }
  }
  const { padding, text } = component.schema.options;
  if (padding?.kind === "edges") {
    const grow = (edges: Edges): Edges => ({ ...edges, left: edges.left + GROWTH, top: edges.top + GROWTH });
    yield trial(node, "padding", component.option("padding") as Signal<Edges>, grow);
  }
  if (text?.kind === "string") {
    yield trial(node, "text", component.option("text") as Signal<string>, (value) => `${value} and some more`);
  }
}

/** The edits that an application is likely to make to a node. A root's own size is left to `resizeTrial`. */
export function* trialsOf(node: RectTransform): Generator<Trial> {
  for (const component of node.components.value) if (component.enabled.value) yield* componentTrials(node, component);
  if (node.parent.value === null) return;
  const { SizeDelta } = DrivenTransformProperties;
  if ((node.drivenProperties.value & SizeDelta) !== SizeDelta) {
    yield trial(node, "sizeDelta", node.sizeDelta, ({ x, y }) => ({ x: x + GROWTH, y: y + GROWTH }));
  }
  yield trial(node, "active", node.active, () => false);
}

/**
 * The active nodes, early siblings first at every depth. They push the most others along, so a search that is cut
 * short has most likely met the worst.
 */
export function likeliestFirst(root: RectTransform): RectTransform[] {
  const ranked = root.activeInHierarchy.value ? [{ node: root, rank: 0 }] : [];
  for (const { node, rank } of ranked) {
    node.children.value.forEach((child, index) => {
      if (child.active.value) ranked.push({ node: child, rank: rank + Math.log2(1 + index) });
    });
  }
  return ranked.sort((a, b) => a.rank - b.rank).map(({ node }) => node);
}
