import { computed } from "@preact/signals-core";
import { bindChildren, box, column, label, LayoutTransition, row, ScrollRect, VirtualList } from "rect-signals";
import type { RectTransform } from "rect-signals";
import { digits, ITEMS, ORDERS, RARITIES, type Item } from "../catalogue.js";
import { carousel } from "./carousel.js";
import { part, type Aria, type Context } from "./parts.js";
import { dropdown, icon, price, scrollbar } from "./widgets.js";

/** A row of icons or, where there is room, a list. What is bought or pressed glides to the front. */
function belt({ game, fonts, landscape, size }: Context): RectTransform {
  const isList = computed(() => landscape.value && size.value.height >= 620);
  const direction = computed(() => (isList.value ? "column" : "row"));
  const slot = (item: Item): RectTransform =>
    part(
      { style: "tile", rarity: item.rarity, aria: () => ({ label: item.name }), press: () => game.equip(item) },
      row(
        { name: item.name, grow: 1, padding: 8, spacing: 12, align: "center", justify: "center" },
        icon(item.shape, 30),
        column(
          { active: isList, grow: 1 },
          label(item.name, { ...fonts.strong, maxLines: 1, overflow: "ellipsis" }),
          part("rarity", label(RARITIES[item.rarity], fonts.small)),
        ),
      ),
    );
  const components = [new LayoutTransition({ enter: "scale", leave: "scale" })];
  const slots = box({ name: "Belt", direction, spacing: 6, align: "stretch", components });
  bindChildren(slots, game.belt, { create: (item) => slot(item.value) });
  return column({ spacing: 8, align: "stretch" }, label("Am Gürtel", { ...fonts.title, active: isList }), slots);
}

function tile({ game, fonts }: Context, item: Item): RectTransform {
  const aria = (): Aria => ({ label: `${item.name} kaufen`, disabled: !game.canAfford(item) });
  return part(
    { style: "tile ware", rarity: item.rarity, aria, press: () => game.buy(item) },
    column(
      { name: "Ware", padding: 10, align: "center", justify: "between" },
      icon(item.shape, 52),
      label(item.name, { ...fonts.small, maxLines: 2, minScale: 0.8, overflow: "ellipsis" }),
      price(digits(item.price), fonts.strong),
    ),
  );
}

/** Only the tiles in view have nodes, and one row more each way for the arrow keys to land on. */
function wares(context: Context): RectTransform {
  const { game, fonts } = context;
  const scroll = new ScrollRect({ horizontal: false });
  const grid = box({ name: "Grid", grow: 1, components: [scroll] }, scrollbar());
  new VirtualList(scroll, {
    items: computed(() => ITEMS.toSorted(ORDERS[game.order.value])),
    create: (item) => tile(context, item.value),
    lanes: { minSize: 112 },
    rowHeight: 136,
    spacing: 8,
    padding: { right: 10 },
    overscan: 20,
  });
  const options = Object.keys(ORDERS) as (keyof typeof ORDERS)[];
  return column(
    { name: "Wares", grow: 1, spacing: 8, align: "stretch" },
    row(
      { spacing: 8, align: "center" },
      row(
        { grow: 1, spacing: 8, align: "baseline" },
        label("Waren", fonts.title),
        part("muted", label(`${digits(ITEMS.length)} Stück`, fonts.small)),
      ),
      dropdown(context, { name: "Sortierung", options, value: game.order }),
    ),
    grid,
  );
}

/** The offers and the belt lie beside the wares, or above them. A very small screen has only the wares. */
export function shop(context: Context): RectTransform {
  const { game, landscape, size } = context;
  const side = {
    name: "Side",
    active: computed(() => size.value.height >= (landscape.value ? 320 : 560)),
    width: computed(() => (landscape.value ? Math.min(0.42 * size.value.width, 340) : undefined)),
  };
  return box(
    {
      name: "Shop",
      active: computed(() => game.tab.value === "Laden"),
      direction: computed(() => (landscape.value ? "row" : "column")),
      grow: 1,
      spacing: 16,
      align: "stretch",
    },
    column({ ...side, spacing: 12, align: "stretch" }, carousel(context), belt(context)),
    wares(context),
  );
}
