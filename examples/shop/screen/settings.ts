import { computed } from "@preact/signals-core";
import { box, column, label, ScrollRect, table, type RectTransform } from "rect-signals";
import type { Game } from "../game.js";
import { part, type Context } from "./parts.js";
import { dropdown, scrollbar, slider } from "./widgets.js";

/** A setting takes one row of three columns or, on a narrow screen, two rows of two. */
function section(context: Context, { title, levels, choices }: Game["settings"][number]): RectTransform {
  const { fonts, size } = context;
  const isWide = computed(() => size.value.width >= 560);
  const columns = computed(() => (isWide.value ? (["1fr", 44, "1fr"] as const) : (["1fr", 44] as const)));
  const control = { columnSpan: computed(() => (isWide.value ? 1 : 2)) };
  const spacing = computed(() => ({ x: 12, y: isWide.value ? 12 : 4 }));
  const cells = [
    levels.map(({ name, value }) => {
      const percent = computed(() => `${value.value} %`);
      return [label(name, fonts.body), part("figure", label(percent, fonts.body)), slider(name, value, control)];
    }),
    choices.map((choice) => [label(choice.name, { ...fonts.body, columnSpan: 2 }), dropdown(context, choice, control)]),
  ];
  return part(
    "panel",
    column(
      { name: title, padding: 18, spacing: 12, align: "stretch" },
      label(title, fonts.title),
      table({ name: "Table", columns, spacing, align: "center" }, cells),
    ),
  );
}

export function settings(context: Context): RectTransform {
  const { game } = context;
  const scroll = new ScrollRect({ horizontal: false, verticalScrollbarVisibility: "autoHide" });
  const active = computed(() => game.tab.value === "Einstellungen");
  const anchor = { horizontal: "stretch", vertical: "top" } as const;
  return box(
    { name: "Settings", active, grow: 1, components: [scroll] },
    column(
      { name: "Sections", anchor, padding: { right: 10 }, spacing: 12, align: "stretch" },
      game.settings.map((each) => section(context, each)),
    ),
    scrollbar(),
  );
}
