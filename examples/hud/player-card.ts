import { computed } from "@preact/signals-core";
import { box, column, row, type RectTransform } from "rect-signals";
import { icon } from "./art/icons.js";
import { COLORS, panel, rounded } from "./art/skin.js";
import { FULL, total, vitals } from "./game.js";
import { drawn } from "./view.js";
import { fill, frame, HEADING, label, picture } from "./widgets.js";

/** The level's right anchor follows the game's own signal. */
function meter(vital: keyof typeof vitals): RectTransform {
  const anchorMax = computed(() => ({ x: vitals[vital].value / FULL, y: 1 }));
  const level = drawn(box({ name: "Level", ...fill(), anchorMax }), frame(rounded(4), COLORS[vital]));
  return drawn(box({ name: vital, height: 10 }, level), frame(rounded(4), COLORS.raised));
}

export function playerCard(): RectTransform {
  const stats = label(() => `ATK ${total("attack")} · DEF ${total("defence")}`, COLORS.muted, { fontSize: 11 });
  const title = row({ spacing: 4, align: "center", justify: "between" }, label("Ranger", COLORS.ink, HEADING), stats);
  const portrait = drawn(box({ width: 52, height: 52 }), picture(icon("hero", "#3fae84")));
  const details = column({ minWidth: 190, spacing: 5, align: "stretch" }, title, meter("health"), meter("mana"));
  return drawn(row({ name: "Player", padding: 10, spacing: 10, align: "center" }, portrait, details), frame(panel()));
}
