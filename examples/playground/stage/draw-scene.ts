import { effect, signal } from "@preact/signals";
import { followTree, startAll, type RectTransform, type Stop } from "rect-signals";
import { bindElement } from "rect-signals/dom";
import { lastEdit } from "../model/editor.js";
import { fillOf, hueOf, labelOf } from "./looks.js";

export const flashing = signal(true);

const nodes = new WeakMap<EventTarget, RectTransform>();

export const nodeAt = (target: EventTarget | null): RectTransform | undefined => nodes.get(target!);

function paint(node: RectTransform, element: HTMLElement): void {
  const { kind, text, size } = labelOf(node);
  Object.assign(element.dataset, { name: node.name.value, kind, label: text });
  element.style.setProperty("--fill", fillOf(node).toFixed(1));
  element.style.fontSize = `${size}px`;
}

/** Keeps an element for each node in `host`, and flashes those that an edit rebuilds. */
export function drawScene(root: RectTransform, host: HTMLElement): Stop {
  const flashes = new Map<RectTransform, () => void>();

  const bind = (node: RectTransform, element: HTMLElement): Stop =>
    startAll(
      () => bindElement(node, element),
      () => effect(() => paint(node, element)),
      () => effect(() => element.style.setProperty("--hue", String(hueOf(node) ?? ""))),
      () => {
        let flash: Animation | undefined;
        flashes.set(node, () => {
          flash?.cancel();
          flash = element.animate({ outlineColor: ["#7dffc4", "transparent"] }, { duration: 700, easing: "ease-in" });
        });
        return () => void flashes.delete(node);
      },
    );

  return startAll(
    () =>
      followTree(root, host, {
        create(node) {
          const element = Object.assign(document.createElement("div"), { className: "node" });
          nodes.set(element, node);
          return element;
        },
        bind,
        insert: (element, parent, before) => void parent.insertBefore(element, before),
        remove: (element) => element.remove(),
      }),
    () =>
      lastEdit.subscribe((last) => {
        if (flashing.value) for (const node of last?.rebuilt.keys() ?? []) flashes.get(node)?.();
      }),
  );
}
