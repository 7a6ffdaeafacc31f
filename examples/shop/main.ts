import { effect, signal } from "@preact/signals-core";
import type { NeighbourDirection, RectTransform, TextMeasurer } from "rect-signals";
import { bindRoot, bindTree } from "rect-signals/dom";
import { pretextMeasurer } from "rect-signals/text";
import { createElement, cssFont } from "./draw/elements.js";
import { Game } from "./game.js";
import { goBack, navigate } from "./screen/navigate.js";
import { isControl, type Font } from "./screen/parts.js";
import { buildScreen } from "./screen/screen.js";

const ARROWS: Record<string, NeighbourDirection> = {
  ArrowLeft: "left",
  ArrowRight: "right",
  ArrowUp: "up",
  ArrowDown: "down",
};

const insets = signal({ left: 0, right: 0, top: 0, bottom: 0 });
const pixelRatio = signal(1);
const measurerOf = (font: Font): TextMeasurer => pretextMeasurer({ font: cssFont(font), lineHeight: font.lineHeight });
const screen = buildScreen(new Game(), measurerOf, insets);
const { root, focus } = screen;
const elements = new WeakMap<RectTransform, HTMLElement>();

function create(node: RectTransform): HTMLElement {
  const element = createElement(node);
  elements.set(node, element);
  if (isControl(node)) {
    element.onfocus = () => (focus.value = node);
    element.onblur = ({ relatedTarget }) => relatedTarget === null && focus.value === node && (focus.value = null);
  }
  return element;
}

const container = document.querySelector("main")!;
bindRoot(root, container, { insets, pixelRatio });
bindTree(root, container, create, { snapTo: pixelRatio });

// The browser's focus follows the screen's, and a scroll view reveals whatever takes it.
effect(() => void (focus.value && elements.get(focus.value)?.focus()));

// Captured, since a scroll view would take the arrows to scroll by.
addEventListener(
  "keydown",
  (event) => {
    if (event.key === "Escape") goBack(screen);
    if (!(event.key in ARROWS) || event.altKey || event.metaKey) return;
    event.preventDefault();
    navigate(screen, ARROWS[event.key]);
  },
  { capture: true },
);
