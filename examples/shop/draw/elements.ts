import type { Signal } from "@preact/signals-core";
import { layoutEffect, Text, type RectTransform } from "rect-signals";
import { FONTS, isControl, partOf, type Font } from "../screen/parts.js";
import { iconMarkup } from "./icons.js";

const FAMILY = '"Helvetica Neue", "Segoe UI", Roboto, "Liberation Sans", sans-serif';

export const cssFont = ({ weight, size }: Font, scale: number = 1): string => `${weight} ${size * scale}px ${FAMILY}`;

function drawText(element: HTMLElement, text: Text): void {
  element.style.font = cssFont(FONTS[text.textStyle.value as keyof typeof FONTS], text.getScale());
  element.style.lineHeight = `${text.getLineHeight()}px`;
  element.textContent = text
    .getLines()
    .map((line) => line.text)
    .join("\n");
}

function listenToDrags(element: HTMLElement, level: Signal<number>): void {
  element.onpointermove = ({ pointerId, clientX }) => {
    if (!element.hasPointerCapture(pointerId)) return;
    const { left, width } = element.getBoundingClientRect();
    level.value = Math.round(100 * Math.min(Math.max((clientX - left) / width, 0), 1));
  };
  element.onpointerdown = (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    if (event.pointerType === "mouse") element.onpointermove!(event);
  };
}

/** For `bindTree`, which sizes and places the element. */
export function createElement(node: RectTransform): HTMLElement {
  const { style, icon, rarity, role, aria, press, level } = partOf(node);
  const element = document.createElement(press ? "button" : "div");
  const text = node.getComponent(Text);
  const follow = (draw: () => void): unknown => layoutEffect(node, draw, { writes: [] });
  if (style) element.className = style;
  if (role) element.role = role;
  if (rarity !== undefined) element.dataset.rarity = String(rarity);
  if (icon) element.innerHTML = iconMarkup(icon);
  if (text) follow(() => drawText(element, text));
  if (aria)
    follow(() => Object.entries(aria()).forEach(([name, value]) => element.setAttribute(`aria-${name}`, `${value}`)));
  if (isControl(node)) element.tabIndex = 0;
  if (press) element.onclick = press;
  if (level) listenToDrags(element, level);
  return element;
}
