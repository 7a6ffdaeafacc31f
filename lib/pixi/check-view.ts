import type { Container } from "pixi.js";
import { LayoutError, RectTransform, startAll, type Stop } from "../index.js";

// Pixi's classes are not imported, since Pixi does not load on every server. So views are told apart by their members.

export function checkView(view: unknown, member: string, caller: string, expected: string): void {
  const live = typeof view === "object" && view !== null && member in view && !(view as Container).destroyed;
  if (!live) throw new LayoutError("invalid-value", `${caller} needs ${expected} that has not been destroyed.`);
}

const bound = /* @__PURE__ */ new WeakMap<Container, RectTransform>();

/** The node that a view is bound to. */
export const nodeOf = (view: Container): RectTransform | undefined => bound.get(view);

/** Two writers of one view's transform would fight, so the second is refused. */
function claim(node: RectTransform, view: Container): Stop {
  if (bound.has(view)) {
    const { path } = node;
    const message = `"${path}": its Pixi view is already bound. Stop the other binding first, or give it a view of its own.`;
    throw new LayoutError("element-in-use", message, { path });
  }
  bound.set(view, node);
  return () => void bound.delete(view);
}

/** Claims a view and starts these. Destroying the view ends them too, since any write to it would then throw. */
export function whileAlive(node: RectTransform, view: Container, ...starts: (() => Stop | undefined)[]): Stop {
  if (!(node instanceof RectTransform))
    throw new LayoutError("invalid-value", `Expected a RectTransform to bind to, not ${String(node)}.`);
  const stop: Stop = startAll(
    () => claim(node, view),
    // Either would shift the view from where it is put. `origin` came with Pixi 8.11.
    () => void [view.pivot, view.origin].forEach((point) => point?.set(0, 0)),
    ...starts,
    () => {
      const end = (): void => stop();
      view.on("destroyed", end);
      return () => void view.off("destroyed", end);
    },
  );
  return stop;
}
