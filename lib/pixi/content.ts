import { computed, signal, type ReadonlySignal } from "@preact/signals-core";
import { appearanceOf, isLeaving } from "../index.js";
import type { Component, FollowOptions, Matrix, Placement, RectTransform, Stop } from "../index.js";

export const IDENTITY: Matrix = { a: 1, b: 0, c: 0, d: 1, tx: 0, ty: 0 };

/** A computed that keeps its value while the node is leaving, when its layout is no longer what is shown. */
export function held<T>(node: RectTransform, compute: () => T): ReadonlySignal<T> {
  let last: { value: T } | undefined;
  return computed(() => (last && isLeaving(node) ? last : (last = { value: compute() })).value);
}

/** The placement of something that fills a node's container, which no move of the node changes. */
export function inside(node: RectTransform, options?: FollowOptions): () => Placement {
  const placement = held(node, () => appearanceOf(node, options));
  const [width, height] = [computed(() => placement.value.width), computed(() => placement.value.height)];
  return () => ({ width: width.value, height: height.value, matrix: IDENTITY });
}

/** Pixi sends no event for a new texture, text or style, so the view's own setters are made to count their calls. */
export function watchSetters(
  view: object,
  names: readonly string[],
): { changes: ReadonlySignal<number>; changed(): void; stop: Stop } {
  const changes = signal(0);
  const changed = (): void => void (changes.value = changes.peek() + 1);
  const inherited = Object.getPrototypeOf(view) as object;
  for (const name of names) {
    Object.defineProperty(view, name, {
      configurable: true,
      get: () => Reflect.get(inherited, name, view),
      set(value) {
        const old: unknown = Reflect.get(inherited, name, view);
        Reflect.set(inherited, name, value, view);
        if (Reflect.get(inherited, name, view) !== old) changed();
      },
    });
  }
  return { changes, changed, stop: () => names.forEach((name) => Reflect.deleteProperty(view, name)) };
}

export function attach(node: RectTransform, component: Component): Stop {
  node.addComponent(component);
  return () => void (component.node === node && node.removeComponent(component));
}
