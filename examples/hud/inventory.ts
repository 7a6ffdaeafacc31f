import { computed, signal, type Signal } from "@preact/signals-core";
import { anchorPreset, bindChildren, box, column, layoutEffect, RectTransform, row } from "rect-signals";
import { ContentSizeFitter, GridLayoutGroup, LayoutElement, LayoutTransition, ScrollRect } from "rect-signals";
import { COLORS, panel, rounded } from "./art/skin.js";
import { bag, use } from "./game.js";
import type { Category } from "./items.js";
import { slot } from "./slot.js";
import { closeTapped } from "./tooltip.js";
import { drawn } from "./view.js";
import { button, edges, fill, frame, HEADING, label } from "./widgets.js";

const TABS = ["All", "Arms", "Armour", "Potions"] as const;

export const bagOpen: Signal<boolean> = signal(true);
const tab: Signal<Category | "All"> = signal("All");
const shown = computed(() => bag.value.filter((item) => tab.value === "All" || item.category === tab.value));

/** As many columns as fit, and as high as its rows. Slots glide into the gap that a used item leaves. */
function grid(): RectTransform {
  const node = new RectTransform({
    name: "Grid",
    ...anchorPreset({ horizontal: "stretch", vertical: "top" }),
    components: [
      new GridLayoutGroup({ cellSize: { x: 56, y: 56 }, spacing: { x: 8, y: 8 }, childAlignment: "upperCenter" }),
      new ContentSizeFitter({ verticalFit: "preferredSize" }),
      new LayoutTransition({ duration: 0.2, enter: "scale", leave: "scale" }),
    ],
  });
  bindChildren(node, shown, { create: (item) => slot(item, use) });
  return node;
}

/** A ScrollRect finds its parts by these names. */
function scrollView(scroll: ScrollRect): RectTransform {
  const handle = drawn(new RectTransform({ name: "Handle", ...fill() }), frame(rounded(3), COLORS.gold));
  const edge = anchorPreset({ horizontal: "right", vertical: "stretch" }, { x: 8 });
  const bar = new RectTransform({ name: "Scrollbar Vertical", ...edge, children: [handle] });
  const viewport = new RectTransform({ name: "Viewport", pivot: { x: 0, y: 1 }, children: [grid()] });
  return new RectTransform({
    name: "Items",
    components: [scroll, new LayoutElement({ preferredWidth: 392, flexibleHeight: 1 })],
    children: [viewport, drawn(bar, frame(rounded(3), COLORS.raised))],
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
  const count = label(() => `${shown.value.length} items`, COLORS.muted);
  const tabs = TABS.map((name) => button(name, () => tab.value === name, choose.bind(null, name)));
  const node = column(
    { name: "Inventory", active: bagOpen, padding: edges(16, 14), spacing: 12, align: "stretch" },
    row({ align: "center" }, label("Inventory", COLORS.gold, HEADING), box({ grow: 1 }), count),
    row({ name: "Tabs", spacing: 6 }, tabs),
    scrollView(scroll),
  );
  // A tapped slot that scrolls away, or goes with its tab or the bag, takes its tooltip with it.
  layoutEffect(node, () => void (scroll.scrollOffset.value, tab.value, bagOpen.value, closeTapped()));
  return drawn(node, frame(panel()));
}
