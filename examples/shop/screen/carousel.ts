import { computed } from "@preact/signals-core";
import { box, column, label, row, ScrollRect, type RectTransform } from "rect-signals";
import { digits, OFFERS } from "../catalogue.js";
import { part, type Context } from "./parts.js";
import { button, icon, price } from "./widgets.js";

function card(context: Context, offer: (typeof OFFERS)[number]): RectTransform {
  const { fonts, game } = context;
  const aria = () => ({ label: `${offer.name} kaufen`, disabled: !game.canAfford(offer) });
  return part(
    { style: "offer", rarity: offer.rarity },
    column(
      { name: offer.name, width: 0, grow: 1, padding: 14, justify: "between", align: "stretch" },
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
  const view = part("carousel", box({ name: "Carousel", height: 124, components: [scroll] }, pages));
  const page = computed(() => Math.round(scroll.scrollOffset.value.x / view.width.value) || 0);
  const arrow = (way: "left" | "right", name: string, step: number): RectTransform => {
    const press = (): void =>
      scroll.scrollIntoView(pages.children.value.at((page.value + step) % OFFERS.length)!, { smooth: true });
    return part({ style: "field", aria: () => ({ label: name }), press }, box({ name, padding: 11 }, icon(way, 14)));
  };
  const count = computed(() => `${page.value + 1} von ${OFFERS.length}`);
  return column(
    { name: "Offers", spacing: 8, align: "stretch" },
    row(
      { spacing: 6, align: "center" },
      row(
        { grow: 1, spacing: 8, align: "baseline" },
        label("Angebote", context.fonts.title),
        part("muted", label(count, context.fonts.small)),
      ),
      arrow("left", "Zurück", -1),
      arrow("right", "Weiter", 1),
    ),
    view,
  );
}
