import { computed, signal, type ReadonlySignal } from "@preact/signals-core";
import { afterBatch, followNode, isLeaving, startAll } from "../index.js";
import type { Component, FollowOptions, Matrix, Placement, RectTransform, Stop } from "../index.js";

export const IDENTITY: Matrix = { a: 1, b: 0, c: 0, d: 1, tx: 0, ty: 0 };

/** A computed that keeps its value while the node is leaving, when its layout is no longer what is shown. */
export function held<T>(node: RectTransform, compute: () => T): ReadonlySignal<T> {
  let last: { value: T } | undefined;
  return computed(() => (last && isLeaving(node) ? last : (last = { value: compute() })).value);
}

/** Starts `follow` with the placement of something that fills a node's container, which no move of the node changes. */
export function inside(
  node: RectTransform,
  options: FollowOptions | undefined,
  follow: (placement: () => Placement) => Stop,
): Stop {
  // Not a computed over layout, which every edit near the node would have to check.
  const placement = signal<Placement>({ width: 0, height: 0, matrix: IDENTITY });
  const resize = (width: number, height: number): void => void (placement.value = { width, height, matrix: IDENTITY });
  return startAll(
    () => afterBatch(() => followNode(node, { resize }, options)),
    () => follow(() => placement.value),
  );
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
