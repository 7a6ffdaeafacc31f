import { computed } from "@preact/signals-core";
import { LayoutElement, type RectTransform } from "rect-signals";
import { icon } from "./art/icons.js";
import { COLORS, panel, rounded } from "./art/skin.js";
import { FULL, total, vitals } from "./game.js";
import { column, edges, fill, fixed, row, spacer } from "./layout.js";
import { view } from "./view.js";
import { frame, HEADING, label, picture } from "./widgets.js";

/** The level's right anchor follows the game's own signal. */
function meter(vital: keyof typeof vitals): RectTransform {
  const anchorMax = computed(() => ({ x: vitals[vital].value / FULL, y: 1 }));
  return view({
    name: vital,
    components: [new LayoutElement({ preferredWidth: 190, minHeight: 10 })],
    draw: [frame(rounded(4), COLORS.raised)],
    children: [view({ name: "Level", ...fill(), anchorMax, draw: [frame(rounded(4), COLORS[vital])] })],
  });
}

export function playerCard(): RectTransform {
  const stats = label(() => `ATK ${total("attack")} · DEF ${total("defence")}`, COLORS.muted, { fontSize: 11 });
  const title = view({
    components: [row({ spacing: 4 })],
    children: [label("Ranger", COLORS.ink, HEADING), spacer(), stats],
  });
  return view({
    name: "Player",
    components: [row({ padding: edges(10), spacing: 10 }), new LayoutElement({ flexibleWidth: 0 })],
    draw: [frame(panel())],
    children: [
      view({ components: [fixed(52)], draw: [picture(icon("hero", "#3fae84"))] }),
      view({ components: [column({ spacing: 5 })], children: [title, meter("health"), meter("mana")] }),
    ],
  });
}
