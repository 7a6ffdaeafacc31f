import type { ReadonlySignal } from "@preact/signals-core";
import type { FederatedPointerEvent } from "pixi.js";
import { box, type BoxOptions, type RectTransform } from "rect-signals";
import { icon } from "./art/icons.js";
import { rounded } from "./art/skin.js";
import type { Item } from "./items.js";
import { hovered, inspected, tapped } from "./tooltip.js";
import { drawn, type Draw } from "./view.js";
import { fill, frame, onTap, picture } from "./widgets.js";

/** A mouse inspects an item by hovering, and uses it by a click. A finger taps once for each. */
export function slot(item: ReadonlySignal<Item>, size: BoxOptions, use?: (item: Item) => void): RectTransform {
  const image = drawn(
    box(fill(7)),
    picture(() => icon(item.value.shape, item.value.color)),
  );
  const self = { node: box({ name: "Slot", ...size }, image), item };
  const hover: Draw = (container) => {
    // So that Pixi tells of a slot that comes under a pointer at rest.
    container.eventMode = "dynamic";
    container.on("pointerenter", (event) => event.pointerType === "mouse" && (hovered.value = self));
    for (const type of ["pointerleave", "destroyed"]) {
      container.on(type, () => hovered.value === self && (hovered.value = null));
    }
  };
  const tap = (event: FederatedPointerEvent): void => {
    const uses = event.pointerType === "mouse" || (use !== undefined && tapped.value === self);
    tapped.value = uses ? null : self;
    if (uses) use?.(item.value);
  };
  const tint = (): string => (inspected.value === self ? "white" : item.value.rarity.color);
  return drawn(self.node, frame(rounded(10, "#ffffff24", "#ffffff90"), tint), onTap(tap), hover);
}
