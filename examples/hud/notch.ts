import { computed, type ReadonlySignal } from "@preact/signals-core";
import { box, column, RectTransform, type Vector2 } from "rect-signals";
import { COLORS, panel, rounded } from "./art/skin.js";
import { landscape, notched } from "./screen.js";
import { drawn } from "./view.js";
import { edges, fill, frame, label, onTap } from "./widgets.js";

export function notchSwitch(): RectTransform {
  const anchoredPosition = computed(() => ({ x: notched.value ? 9 : -9, y: 0 }));
  const knob = drawn(box({ width: 18, height: 18, anchor: {}, anchoredPosition }), frame(rounded(8)));
  const color = (): string => (notched.value ? COLORS.good : COLORS.raised);
  const track = drawn(box({ width: 42, height: 24 }, knob), frame(rounded(11), color));
  const options = {
    name: "Notch switch",
    padding: edges(14, 10),
    spacing: 6,
    align: "center",
    justify: "center",
  } as const;
  const toggle = (): void => void (notched.value = !notched.value);
  return drawn(column(options, label("Notch", COLORS.muted), track), frame(panel()), onTap(toggle));
}

/** A phone's camera and home bar. They lie outside the safe area, and turn with the screen. */
export function hardware(): RectTransform {
  const turning = (upright: Vector2, sideways: Vector2): ReadonlySignal<Vector2> =>
    computed(() => (landscape.value ? sideways : upright));
  const edge = turning({ x: 0.5, y: 1 }, { x: 0, y: 0.5 });
  // Half of it is off the screen.
  const sizeDelta = turning({ x: 170, y: 76 }, { x: 76, y: 170 });
  const camera = new RectTransform({ name: "Camera", anchorMin: edge, anchorMax: edge, sizeDelta });
  const homeBar = box({ anchor: { vertical: "bottom" }, width: 140, height: 6, anchoredPosition: { x: 0, y: 8 } });
  return box(
    { name: "Hardware", ...fill(), active: notched },
    drawn(camera, frame(rounded(20, "black", "#ffffff30"))),
    drawn(homeBar, frame(rounded(2))),
  );
}
