import { computed, signal, type Signal } from "@preact/signals-core";
import {
  anchorPreset,
  bindChildren,
  ContentSizeFitter,
  GridLayoutGroup,
  LayoutElement,
  layoutEffect,
  ScrollRect,
  type RectTransform,
} from "rect-signals";
import { COLORS, panel, rounded } from "./art/skin.js";
import { bag, use } from "./game.js";
import type { Category } from "./items.js";
import { column, edges, fill, row, spacer } from "./layout.js";
import { slot } from "./slot.js";
import { hideTooltip } from "./tooltip.js";
import { view } from "./view.js";
import { button, frame, HEADING, label } from "./widgets.js";

const TABS = ["All", "Arms", "Armour", "Potions"] as const;

export const bagOpen: Signal<boolean> = signal(true);
const tab: Signal<Category | "All"> = signal("All");
const shown = computed(() => bag.value.filter((item) => tab.value === "All" || item.category === tab.value));

/** As many columns as fit, and as high as its rows. */
function grid(): RectTransform {
  const node = view({
    name: "Grid",
    ...anchorPreset({ horizontal: "stretch", vertical: "top" }),
    components: [
      new GridLayoutGroup({ cellSize: { x: 56, y: 56 }, spacing: { x: 8, y: 8 }, childAlignment: "upperCenter" }),
      new ContentSizeFitter({ verticalFit: "preferredSize" }),
    ],
  });
  bindChildren(node, shown, { create: (item) => slot(item, use) });
  return node;
}

/** A ScrollRect finds its parts by these names. */
function scrollView(scroll: ScrollRect): RectTransform {
  const bar = view({
    name: "Scrollbar Vertical",
    ...anchorPreset({ horizontal: "right", vertical: "stretch" }, { x: 8 }),
    draw: [frame(rounded(3), COLORS.raised)],
    children: [view({ name: "Handle", ...fill(), draw: [frame(rounded(3), COLORS.gold)] })],
  });
  return view({
    name: "Items",
    components: [scroll, new LayoutElement({ flexibleHeight: 1 })],
    children: [view({ name: "Viewport", pivot: { x: 0, y: 1 }, children: [grid()] }), bar],
  });
}

export function inventory(): RectTransform {
  const scroll = new ScrollRect({
    horizontal: false,
    verticalScrollbarVisibility: "autoHideAndExpandViewport",
    verticalScrollbarSpacing: 8,
  });
  const choose = (name: Category | "All"): void => {
    tab.value = name;
    scroll.scrollTo({ y: 0 });
  };
  const node = view({
    name: "Inventory",
    active: bagOpen,
    components: [
      column({ padding: edges(16, 14), spacing: 12 }),
      new LayoutElement({ preferredWidth: 424, flexibleWidth: 0 }),
    ],
    draw: [frame(panel())],
    children: [
      view({
        components: [row({})],
        children: [
          label("Inventory", COLORS.gold, HEADING),
          spacer(),
          label(() => `${shown.value.length} items`, COLORS.muted),
        ],
      }),
      view({
        name: "Tabs",
        components: [row({ spacing: 6 })],
        children: TABS.map((name) =>
          button(
            name,
            () => tab.value === name,
            () => choose(name),
          ),
        ),
      }),
      scrollView(scroll),
    ],
  });
  // A slot that scrolls away, or goes with its tab or the bag, takes its tooltip with it.
  layoutEffect(node, () => void (scroll.scrollOffset.value, tab.value, bagOpen.value, hideTooltip()));
  return node;
}
