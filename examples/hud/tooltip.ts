import { computed, signal, type Signal } from "@preact/signals-core";
import {
  ContentSizeFitter,
  LayoutElement,
  layoutEffect,
  limit,
  relativeBounds,
  type RectTransform,
} from "rect-signals";
import { COLORS, rounded } from "./art/skin.js";
import { startingGear, type Item } from "./items.js";
import { column, edges } from "./layout.js";
import { view } from "./view.js";
import { frame, HEADING, label } from "./widgets.js";

const GAP = 8;

export const inspected: Signal<{ readonly slot: RectTransform; readonly item: Item } | null> = signal(null);
export const hideTooltip = (): void => void (inspected.value = null);

/** Above the slot, or below it where there is no room, and never outside the parent. */
function placeBy(slot: RectTransform, node: RectTransform, parent: RectTransform): void {
  const [target, room] = [relativeBounds(parent, slot), parent.rect.value];
  const [width, height] = [node.width.value, node.height.value];
  const [right, top] = [room.x + room.width - width - GAP, room.y + room.height - height - GAP];
  const above = target.y + target.height + GAP;
  node.localPosition.value = {
    x: limit(target.x + (target.width - width) / 2, room.x + GAP, right),
    y: limit(above <= top ? above : target.y - GAP - height, room.y + GAP, top),
  };
}

/** Adds the one tooltip, which is as large as its text and wraps that at 250 units. */
export function addTooltip(parent: RectTransform): void {
  const item = (): Item => inspected.value?.item ?? startingGear[0];
  const node = view({
    name: "Tooltip",
    parent,
    active: computed(() => inspected.value !== null),
    pivot: { x: 0, y: 0 },
    components: [
      column({ padding: edges(14, 12), spacing: 4 }),
      new LayoutElement({ maxWidth: 250 }),
      new ContentSizeFitter({ horizontalFit: "preferredSize", verticalFit: "preferredSize" }),
    ],
    draw: [
      frame(rounded(10, "#16161c", "white"), () => item().rarity.color),
      (container) => (container.eventMode = "none"),
    ],
    children: [
      label(
        () => item().name,
        () => item().rarity.color,
        HEADING,
      ),
      label(() => `${item().rarity.name} · +${item().power} ${item().stat}`),
      label(() => item().lore, COLORS.muted, { fontStyle: "italic", lineHeight: 18 }),
    ],
  });
  layoutEffect(node, () => {
    if (inspected.value) placeBy(inspected.value.slot, node, parent);
  });
}
