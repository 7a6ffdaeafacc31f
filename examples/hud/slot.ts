import type { ReadonlySignal } from "@preact/signals-core";
import type { RectTransform } from "rect-signals";
import { icon } from "./art/icons.js";
import { rounded } from "./art/skin.js";
import type { Item } from "./items.js";
import { fill, fixed } from "./layout.js";
import { hideTooltip, inspected } from "./tooltip.js";
import { view, type Draw } from "./view.js";
import { frame, onTap, picture } from "./widgets.js";

/** A mouse inspects an item by hovering, and uses it by a click. A finger taps once for each. */
export function slot(item: ReadonlySignal<Item>, use?: (item: Item) => void): RectTransform {
  const isInspected = (): boolean => inspected.value?.slot === node;
  const inspect = (): void => void (inspected.value = { slot: node, item: item.value });
  const hover: Draw = (container) => {
    container.on("pointerenter", (event) => event.pointerType === "mouse" && inspect());
    container.on("pointerleave", (event) => event.pointerType === "mouse" && hideTooltip());
  };
  const tap = (): void => {
    if (!isInspected() || !use) return inspect();
    hideTooltip();
    use(item.value);
  };
  const node = view({
    name: "Slot",
    components: [fixed(50)],
    draw: [
      frame(rounded(10, "#ffffff24", "#ffffff90"), () => (isInspected() ? "white" : item.value.rarity.color)),
      hover,
      onTap(tap),
    ],
    children: [view({ ...fill(7), draw: [picture(() => icon(item.value.shape, item.value.color))] })],
  });
  return node;
}
