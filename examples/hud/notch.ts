import { computed, type ReadonlySignal } from "@preact/signals-core";
import { anchorPreset, type RectTransform, type Vector2 } from "rect-signals";
import { COLORS, panel, rounded } from "./art/skin.js";
import { column, edges, fill, fixed } from "./layout.js";
import { landscape, notched } from "./screen.js";
import { view } from "./view.js";
import { frame, label, onTap } from "./widgets.js";

export function notchSwitch(): RectTransform {
  const knob = view({
    sizeDelta: { x: 18, y: 18 },
    anchoredPosition: computed(() => ({ x: notched.value ? 9 : -9, y: 0 })),
    draw: [frame(rounded(8))],
  });
  const track = view({
    components: [fixed(42, 24)],
    draw: [frame(rounded(11), () => (notched.value ? COLORS.good : COLORS.raised))],
    children: [knob],
  });
  return view({
    name: "Notch switch",
    components: [
      column({ padding: edges(14, 10), spacing: 6, childAlignment: "middleCenter", childForceExpandWidth: false }),
    ],
    draw: [frame(panel()), onTap(() => (notched.value = !notched.value))],
    children: [label("Notch", COLORS.muted), track],
  });
}

/** A phone's camera and home bar. They lie outside the safe area, and turn with the screen. */
export function hardware(): RectTransform {
  const turning = (upright: Vector2, sideways: Vector2): ReadonlySignal<Vector2> =>
    computed(() => (landscape.value ? sideways : upright));
  const edge = turning({ x: 0.5, y: 1 }, { x: 0, y: 0.5 });
  const camera = view({
    name: "Camera",
    anchorMin: edge,
    anchorMax: edge,
    // Half of it is off the screen.
    sizeDelta: turning({ x: 170, y: 76 }, { x: 76, y: 170 }),
    draw: [frame(rounded(20, "black", "#ffffff30"))],
  });
  const homeBar = view({
    ...anchorPreset({ vertical: "bottom" }, { x: 140, y: 6 }),
    anchoredPosition: { x: 0, y: 8 },
    draw: [frame(rounded(2))],
  });
  return view({ name: "Hardware", ...fill(), active: notched, children: [camera, homeBar] });
}
