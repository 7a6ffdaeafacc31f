import { AspectRatioFitter, LayoutElement, SafeArea, type RectTransform } from "rect-signals";
import { panel, rounded } from "./art/skin.js";
import { valley } from "./art/valley.js";
import { gear } from "./game.js";
import { bagOpen, inventory } from "./inventory.js";
import { column, edges, fill, row, spacer } from "./layout.js";
import { hardware, notchSwitch } from "./notch.js";
import { playerCard } from "./player-card.js";
import { insets, notched } from "./screen.js";
import { slot } from "./slot.js";
import { addTooltip, hideTooltip } from "./tooltip.js";
import { view } from "./view.js";
import { button, frame, picture } from "./widgets.js";

function world(): RectTransform {
  const texture = valley();
  return view({
    name: "World",
    components: [new AspectRatioFitter({ aspectMode: "envelopeParent", aspectRatio: texture.width / texture.height })],
    draw: [picture(texture), (container) => (container.on("pointerdown", hideTooltip).eventMode = "static")],
  });
}

function belt(): RectTransform {
  const toggle = (): void => void (bagOpen.value = !bagOpen.value);
  return view({
    name: "Belt",
    components: [row({ padding: edges(8), spacing: 6 })],
    draw: [frame(panel())],
    children: [...gear.map((item) => slot(item)), button("Bag", () => bagOpen.value, toggle)],
  });
}

/** Three rows, of which the middle one takes the height that is left. */
function controls(): RectTransform {
  const top = row({ spacing: 4, childForceExpandHeight: true });
  const middle = row({ childAlignment: "upperRight", childForceExpandHeight: true });
  return view({
    name: "Controls",
    ...fill(12),
    components: [column({ spacing: 10 })],
    children: [
      view({
        name: "Top",
        components: [top, new LayoutElement({ flexibleHeight: 0 })],
        children: [playerCard(), spacer(), notchSwitch()],
      }),
      view({ name: "Middle", components: [middle, new LayoutElement({ flexibleHeight: 1 })], children: [inventory()] }),
      view({ name: "Bottom", components: [row({ childAlignment: "middleCenter" })], children: [belt()] }),
    ],
  });
}

/** The screen's layers, back to front. The world fills it, and the controls keep to its safe area. */
export function hud(): RectTransform[] {
  const outline = view({ ...fill(2), active: notched, draw: [frame(rounded(20, "transparent", "#7fe3a690"))] });
  const safeArea = view({ name: "Safe area", components: [new SafeArea({ insets })], children: [outline, controls()] });
  addTooltip(safeArea);
  return [world(), safeArea, hardware()];
}
