import { computed, signal, type Signal } from "@preact/signals-core";
import { box, column, DrawOrder, label, layoutEffect, Popover, row } from "rect-signals";
import type { BoxOptions, MaybeSignal, RectTransform } from "rect-signals";
import type { Choice } from "../game.js";
import { part, type Context, type Part } from "./parts.js";

export function icon(shape: Part["icon"], size: number): RectTransform {
  return part({ style: "icon", icon: shape }, box({ name: "Icon", width: size, height: size }));
}

export function button({ fonts }: Context, name: string, what: Part): RectTransform {
  const options = { name, height: 36, padding: { left: 14, right: 14 }, align: "center" } as const;
  return part(what, row(options, label(name, fonts.strong)));
}

export function price(text: MaybeSignal<string>, font: Context["fonts"]["body"]): RectTransform {
  return part("price", row({ name: "Price", spacing: 5, align: "center" }, icon("coin", 14), label(text, font)));
}

/** A ScrollRect finds its bar by these names. */
export function scrollbar(): RectTransform {
  const handle = part("handle", box({ name: "Handle", anchor: { horizontal: "stretch", vertical: "stretch" } }));
  return box({ name: "Scrollbar Vertical", anchor: { horizontal: "right", vertical: "stretch" }, width: 6 }, handle);
}

/** Only anchors follow the level, so a drag arranges nothing. */
export function slider(name: string, level: Signal<number>, options: BoxOptions): RectTransform {
  const at = computed(() => ({ x: level.value / 100, y: 0.5 }));
  return part(
    { style: "slider", role: "slider", level, aria: () => ({ label: name, valuenow: level.value }) },
    box(
      { name, height: 32, ...options },
      part("track", box({ name: "Track", anchor: { horizontal: "stretch" }, height: 6 })),
      part("fill", box({ name: "Fill", anchor: { horizontal: "left" }, anchorMax: at, height: 6 })),
      part("knob", box({ name: "Knob", anchorMin: at, anchorMax: at, pivot: at, width: 20, height: 20 })),
    ),
  );
}

/** Its menu is lifted out of any scroll view, and opens upwards where there is no room below. */
export function dropdown<T extends string>(
  { fonts, focus }: Context,
  { name, options, value }: Choice<T>,
  placing?: BoxOptions,
): RectTransform {
  const open = signal(false);
  const padding = { left: 12, right: 12 };
  const close = (): void => void ((focus.value = face), (open.value = false));
  const toggle = (): void => {
    if (open.value) return close();
    open.value = true;
    focus.value = entries[options.indexOf(value.value)];
  };
  const face = part(
    { style: "field", role: "combobox", aria: () => ({ label: name, expanded: open.value }), press: toggle },
    row(
      { name: "Face", height: 36, padding, spacing: 8, align: "center" },
      label(value, { ...fonts.body, grow: 1 }),
      icon("down", 14),
    ),
  );
  const entries = options.map((option) => {
    const press = (): void => ((value.value = option), close());
    return part(
      { style: "option", role: "option", aria: () => ({ selected: value.value === option }), press },
      row({ name: option, height: 36, padding, align: "center" }, label(option, fonts.body)),
    );
  });
  const components = [
    new Popover({ target: face, placement: "bottom-end", offset: 6, padding: 8 }),
    new DrawOrder({ lifted: true }),
  ];
  const menu = part(
    { style: "menu", role: "listbox", close },
    column({ name: "Menu", active: open, minWidth: 180, padding: 4, align: "stretch", components }, entries),
  );
  layoutEffect(menu, () => {
    if (![face, ...entries].includes(focus.value!)) open.value = false;
  });
  return column({ name, align: "stretch", ...placing }, face, menu);
}
