import { computed } from "@preact/signals";
import { CanvasScaler, type Edges } from "rect-signals";
import { devices } from "rect-signals/testing";
import { root } from "./editor.js";
import { safeAreasIn } from "./show-on.js";

/** The scene holds the screen's size, so it is saved with it. */
export const screenSize = computed(
  () => (root.value.getComponent(CanvasScaler)?.screenSize ?? root.value.sizeDelta).value,
);

export const device = computed(() =>
  devices.find(({ size }) => size.x === screenSize.value.x && size.y === screenSize.value.y),
);

/** The device's or, at a size of no device, those that the scene already keeps clear of. */
export function screenInsets(): Edges | undefined {
  return device.value?.insets ?? safeAreasIn(root.value)[0]?.insets.value;
}
