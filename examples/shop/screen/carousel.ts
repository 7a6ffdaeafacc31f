import { computed } from "@preact/signals-core";
import { box, column, label, row, ScrollRect, type RectTransform } from "rect-signals";
import { digits, OFFERS } from "../catalogue.js";
import { part, type Aria, type Context } from "./parts.js";
import { button, icon, price } from "./widgets.js";

function card(context: Context, offer: (typeof OFFERS)[number]): RectTransform {
  const { fonts, game } = context;
  const padding = { left: 14, right: 14, top: 14, bottom: 22 };
  const aria = (): Aria => ({ label: `${offer.name} kaufen`, disabled: !game.canAfford(offer) });
  return part(
    { style: "offer", rarity: offer.rarity },
    column(
      { name: offer.name, width: 0, grow: 1, padding, justify: "between", align: "stretch" },
      row(
        { spacing: 12, align: "center" },
        icon(offer.shape, 48),
        column(
          { grow: 1, align: "stretch" },
          label(offer.name, { ...fonts.title, maxLines: 1, minScale: 0.6, overflow: "ellipsis" }),
          price(digits(offer.price), fonts.strong),
        ),
      ),
      row(
        { spacing: 12, align: "center" },
        part("muted", label(offer.story, { ...fonts.small, grow: 1, maxLines: 2, overflow: "ellipsis" })),
        button(context, "Kaufen", { style: "primary", aria, press: () => game.buy(offer) }),
      ),
    ),
  );
}

/** The content's anchors make it one view wide for each offer. */
export function carousel(context: Context): RectTransform {
  const scroll = new ScrollRect({ vertical: false, snap: "pages" });
  const pages = row(
    {
      name: "Pages",
      anchorMin: { x: 0, y: 0 },
      anchorMax: { x: OFFERS.length, y: 1 },
      pivot: { x: 0, y: 1 },
      align: "stretch",
    },
    OFFERS.map((offer) => card(context, offer)),
  );
  // The position goes past 0 and 1 while the content is stretched.
  const page = computed(() =>
    Math.round(Math.min(Math.max(scroll.normalizedPosition.value.x, 0), 1) * (OFFERS.length - 1)),
  );
  const arrow = (way: "left" | "right", name: string, step: number): RectTransform => {
    const press = (): void =>
      scroll.scrollIntoView(pages.children.value.at((page.value + step) % OFFERS.length)!, { smooth: true });
    return part({ style: "field", aria: () => ({ label: name }), press }, box({ name, padding: 11 }, icon(way, 14)));
  };
  const dots = row(
    { name: "Dots", anchor: { vertical: "bottom" }, padding: 6, spacing: 6 },
    OFFERS.map((_, i) =>
      part({ style: "dot", aria: () => ({ current: page.value === i }) }, box({ width: 6, height: 6 })),
    ),
  );
  return column(
    { name: "Offers", spacing: 8, align: "stretch" },
    row(
      { spacing: 6, align: "center" },
      label("Angebote", { ...context.fonts.title, grow: 1 }),
      arrow("left", "Zurück", -1),
      arrow("right", "Weiter", 1),
    ),
    part("carousel", box({ name: "Carousel", height: 132, components: [scroll] }, pages, dots)),
  );
}
