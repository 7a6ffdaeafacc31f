import { AspectRatioFitter, box, column, RectTransform, row, SafeArea } from "rect-signals";
import { panel, rounded } from "./art/skin.js";
import { valley } from "./art/valley.js";
import { gear } from "./game.js";
import { bagOpen, inventory } from "./inventory.js";
import { hardware, notchSwitch } from "./notch.js";
import { playerCard } from "./player-card.js";
import { insets, notched } from "./screen.js";
import { slot } from "./slot.js";
import { closeTapped, tooltip } from "./tooltip.js";
import { drawn } from "./view.js";
import { button, fill, frame, picture } from "./widgets.js";

function world(): RectTransform {
  const texture = valley();
  const cover = new AspectRatioFitter({ aspectMode: "envelopeParent", aspectRatio: texture.width / texture.height });
  return drawn(
    new RectTransform({ name: "World", components: [cover] }),
    picture(texture),
    (container) => (container.on("pointerdown", closeTapped).eventMode = "static"),
  );
}

function belt(): RectTransform {
  const toggle = (): void => void (bagOpen.value = !bagOpen.value);
  const slots = gear.map((item) => slot(item, { width: 50, height: 50 }));
  const bag = button("Bag", () => bagOpen.value, toggle);
  return drawn(row({ name: "Belt", padding: 8, spacing: 6, align: "center" }, slots, bag), frame(panel()));
}

/** Three rows, of which the middle one takes the height that is left. */
function controls(): RectTransform {
  return column(
    { name: "Controls", ...fill(12), spacing: 10, align: "stretch" },
    row({ name: "Top", spacing: 4, align: "stretch", justify: "between" }, playerCard(), notchSwitch()),
    row({ name: "Middle", grow: 1, justify: "end", align: "stretch" }, inventory()),
    row({ name: "Bottom", justify: "center" }, belt()),
  );
}

/** The screen's layers, back to front. The world fills it, and the controls keep to its safe area. */
export function hud(): RectTransform[] {
  const outline = drawn(box({ ...fill(2), active: notched }), frame(rounded(20, "transparent", "#7fe3a690")));
  const children = [outline, controls(), tooltip()];
  return [
    world(),
    new RectTransform({ name: "Safe area", components: [new SafeArea({ insets })], children }),
    hardware(),
  ];
}
