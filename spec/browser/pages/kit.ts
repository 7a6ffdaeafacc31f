import { signal } from "@preact/signals-core";
import { listNodes, RectTransform, ScrollRect } from "rect-signals";

export * from "@preact/signals-core";
export * from "rect-signals";
export { load } from "../../support/load.js";

export const app = document.getElementById("app");
export const v = (x, y) => ({ x, y });
export const FILL = { anchorMin: v(0, 0), anchorMax: v(1, 1), sizeDelta: v(0, 0) };
export const TOP = { anchorMin: v(0, 1), anchorMax: v(1, 1), pivot: v(0, 1) };

/** What one step of a test leaves for the next. */
export const state = {};

export const activeNodes = (root) =>
  listNodes(root)
    .map(({ node }) => node)
    .filter((node) => node.activeInHierarchy.value);

/** A signal that knows whether anything subscribes to it. */
export function watchedSignal(value) {
  const source = Object.assign(
    signal(value, { watched: () => (source.subscribed = true), unwatched: () => (source.subscribed = false) }),
    { subscribed: false },
  );
  return source;
}

/** Fills its parent, with content 2,000 high and a bar 20 wide on the right. */
export function scrollView(options = {}) {
  const content = new RectTransform({ name: "Content", ...TOP, sizeDelta: v(0, 2000) });
  const bar = new RectTransform({
    name: "Scrollbar Vertical",
    anchorMin: v(1, 0),
    anchorMax: v(1, 1),
    pivot: v(1, 1),
    sizeDelta: v(20, 0),
    children: [new RectTransform({ name: "Handle", ...FILL })],
  });
  const scroll = new ScrollRect({ horizontal: false, ...options });
  return { scroll, content, view: new RectTransform({ ...FILL, components: [scroll], children: [content, bar] }) };
}

/** What `expectCollected` looks at. */
export const remembered = [];
export const remember = (object) => (remembered.push(new WeakRef(object)), object);
