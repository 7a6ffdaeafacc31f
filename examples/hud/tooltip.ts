import { computed, signal, type ReadonlySignal, type Signal } from "@preact/signals-core";
import { column, Popover, type RectTransform } from "rect-signals";
import { COLORS, rounded } from "./art/skin.js";
import { startingGear, type Item } from "./items.js";
import { drawn, redraw, type Draw } from "./view.js";
import { edges, frame, HEADING, label, onTap } from "./widgets.js";

interface Slot {
  readonly node: RectTransform;
  readonly item: ReadonlySignal<Item>;
}

/** The slot under the mouse, and the one that a finger has tapped. */
export const hovered: Signal<Slot | null> = signal(null);
export const tapped: Signal<Slot | null> = signal(null);
export const closeTapped = (): void => void (tapped.value = null);
export const inspected: ReadonlySignal<Slot | null> = computed(() => {
  const slot = tapped.value ?? hovered.value;
  return slot?.node.activeInHierarchy.value ? slot : null;
});

/** A finger closes it. A mouse passes through, to the slots behind. */
const dismiss: Draw = (container, node) => {
  onTap(closeTapped)(container, node);
  redraw(container, () => void (container.eventMode = tapped.value ? "static" : "none"));
};

/** The one tooltip, which is as large as its text and wraps that at 250 units. */
export function tooltip(): RectTransform {
  const item = (): Item => inspected.value?.item.value ?? startingGear[0];
  const color = (): string => item().rarity.color;
  const target = computed(() => inspected.value?.node ?? null);
  const node = column(
    {
      name: "Tooltip",
      active: computed(() => target.value !== null),
      maxWidth: 250,
      padding: edges(14, 12),
      spacing: 4,
      components: [new Popover({ target, placement: "top", offset: 8, padding: 8 })],
    },
    label(() => item().name, color, HEADING),
    label(() => `${item().rarity.name} · +${item().power} ${item().stat}`),
    label(() => item().lore, COLORS.muted, { fontStyle: "italic", lineHeight: 18 }),
  );
  return drawn(node, frame(rounded(10, "#16161c", "white"), color), dismiss);
}
