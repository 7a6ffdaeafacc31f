// Nothing in this folder draws or touches the DOM, so Node can build, check and profile the whole screen.

import { computed, signal } from "@preact/signals-core";
import { column, label, RectTransform, row, SafeArea } from "rect-signals";
import type { Edges, MaybeSignal, TextMeasurer } from "rect-signals";
import { digits } from "../catalogue.js";
import type { Game } from "../game.js";
import { FONTS, part, type Aria, type Context, type Font } from "./parts.js";
import { settings } from "./settings.js";
import { shop } from "./shop.js";
import { button, price } from "./widgets.js";

export interface ShopScreen {
  readonly root: RectTransform;
  readonly focus: Context["focus"];
}

function header(context: Context): RectTransform {
  const { game, fonts, size } = context;
  const tabs = (["Laden", "Einstellungen"] as const).map((name) => {
    const aria = (): Aria => ({ selected: game.tab.value === name });
    return button(context, name, { style: "tab", role: "tab", aria, press: () => (game.tab.value = name) });
  });
  const gold = computed(() => digits(game.gold.value));
  return row(
    { name: "Header", spacing: 8, align: "center", justify: "between" },
    part("brand", label("Zum Goldenen Greif", { ...fonts.title, active: computed(() => size.value.width >= 640) })),
    part({ style: "tabs", role: "tablist" }, row({ name: "Tabs", padding: 3 }, tabs)),
    price(gold, fonts.strong),
  );
}

export function buildScreen(
  game: Game,
  measurerOf: (font: Font) => TextMeasurer,
  insets?: MaybeSignal<Edges>,
): ShopScreen {
  const root = new RectTransform({ name: "Screen" });
  const safe = row({
    name: "Safe area",
    parent: root,
    components: [new SafeArea({ insets })],
    justify: "center",
    align: "stretch",
  });
  const size = safe.rect;
  const fonts = Object.fromEntries(
    Object.entries(FONTS).map(([textStyle, font]) => [textStyle, { textStyle, measurer: measurerOf(font) }]),
  ) as Context["fonts"];
  const landscape = computed(() => size.value.width >= Math.max(size.value.height, 600));
  const context: Context = { game, fonts, size, landscape, focus: signal(null) };
  column(
    { name: "Page", parent: safe, grow: 1, maxWidth: 1180, padding: 12, spacing: 14, align: "stretch" },
    header(context),
    shop(context),
    settings(context),
  );
  return { root, focus: context.focus };
}
