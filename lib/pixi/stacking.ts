import { effect, signal, untracked, type Signal } from "@preact/signals-core";
import type { Container } from "pixi.js";
import { drawOrderOf, type RectTransform, type Stop } from "../index.js";

/** The containers that `bindContainer` has placed. Any other child is its parent's own picture, and stays behind. */
export const placed: WeakMap<Container, RectTransform> = /* @__PURE__ */ new WeakMap();
/** For a lifted container, the parent that it was taken from. */
export const homes: WeakMap<Container, Container> = /* @__PURE__ */ new WeakMap();

const sorted = /* @__PURE__ */ new WeakMap<Container, { users: number; changes: Signal<number>; stop: Stop }>();

/** Pixi's sort forgets the order that children came in, so every one is given its rank as its `zIndex`. */
function rank(parent: Container, ranked: boolean): void {
  const views = parent.children.filter((child) => placed.has(child) && !homes.has(child));
  const nodes = placed.get(parent)?.children.value.toSorted((a, b) => drawOrderOf(a).order - drawOrderOf(b).order);
  const ranks = new Map(nodes?.map((node, i) => [node, i + 1]));
  for (const view of views) view.zIndex = ranks.get(placed.get(view)!) ?? view.zIndex;
  parent.sortChildren();
  if (!ranked) for (const view of views) view.zIndex = 0;
}

/** Tells of a new child. */
export function restack(parent: Container): void {
  const changes = sorted.get(parent)?.changes;
  if (changes) changes.value = changes.peek() + 1;
}

/** Keeps a container's children in their draw order, until every caller has stopped. */
export function keepSorted(parent: Container): Stop {
  let entry = sorted.get(parent);
  if (entry === undefined) {
    const changes = signal(0);
    const onAdded = (): void => restack(parent);
    const { sortableChildren } = parent;
    const onRemoved = (child: Container): void => void (placed.has(child) && (child.zIndex = 0));
    parent.on("childAdded", onAdded).on("childRemoved", onRemoved);
    const stopRanking = effect(() => void (changes.value, rank(parent, true)));
    const stop = (): void => {
      stopRanking();
      parent.off("childAdded", onAdded).off("childRemoved", onRemoved);
      untracked(() => rank(parent, false));
      parent.sortableChildren = sortableChildren;
    };
    sorted.set(parent, (entry = { users: 0, changes, stop }));
  }
  entry.users++;
  return () => {
    if (--entry.users > 0) return;
    sorted.delete(parent);
    entry.stop();
  };
}
