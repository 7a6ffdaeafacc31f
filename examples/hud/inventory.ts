import { computed, signal, type Signal } from "@preact/signals-core";
import { bindChildren, box, column, LayoutElement, LayoutTransition } from "rect-signals";
import { RectTransform, row, ScrollRect, table } from "rect-signals";
import { COLORS, panel, rounded } from "./art/skin.js";
import { bag, use } from "./game.js";
import type { Category } from "./items.js";
import { slot } from "./slot.js";
import { closeTapped } from "./tooltip.js";
import { drawn, redraw } from "./view.js";
import { button, edges, fill, frame, HEADING, label } from "./widgets.js";

const TABS = ["All", "Arms", "Armour", "Potions"] as const;

export const bagOpen: Signal<boolean> = signal(true);
const tab: Signal<Category | "All"> = signal("All");
const shown = computed(() => bag.value.filter((item) => tab.value === "All" || item.category === tab.value));

/** As many columns as fit, and as high as its rows. Slots glide into the gap that a used item leaves. */
function grid(): RectTransform {
  const anchor = { horizontal: "stretch", vertical: "top" } as const;
  const components = [new LayoutTransition({ duration: 0.2, enter: "scale", leave: "scale" })];
  const node = table({ name: "Grid", anchor, columns: { autoFill: 56 }, spacing: 8, components });
  bindChildren(node, shown, { create: (item) => slot(item, { height: 56 }, use) });
  return node;
}

/** A ScrollRect finds its parts by these names. */
function scrollView(scroll: ScrollRect): RectTransform {
  const handle = drawn(box({ name: "Handle", ...fill() }), frame(rounded(3), COLORS.gold));
  const bar = box(
    { name: "Scrollbar Vertical", anchor: { horizontal: "right", vertical: "stretch" }, width: 8 },
    handle,
  );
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
    row({ align: "center", justify: "between" }, label("Inventory", COLORS.gold, HEADING), count),
    row({ name: "Tabs", spacing: 6 }, tabs),
    scrollView(scroll),
  );
  // A tapped slot that scrolls away, or goes with its tab or the bag, takes its tooltip with it.
  const closeOnChange = (): void => void (scroll.scrollOffset.value, tab.value, bagOpen.value, closeTapped());
  return drawn(node, frame(panel()), (container) => redraw(container, closeOnChange));
}
