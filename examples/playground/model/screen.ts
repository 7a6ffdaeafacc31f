import { computed } from "@preact/signals";
import { CanvasScaler, listNodes, SafeArea, setScreenSize } from "rect-signals";
import { devices, type Device } from "rect-signals/testing";
import { root } from "./editor.js";

/** The screen is part of the scene, so it is saved and undone with it. */
export const screenSize = computed(
  () => (root.value.getComponent(CanvasScaler)?.screenSize ?? root.value.sizeDelta).value,
);

export const device = computed(() =>
  devices.find(({ size }) => size.x === screenSize.value.x && size.y === screenSize.value.y),
);

export function showOn({ size, insets }: Device): void {
  setScreenSize(root.value, size);
  for (const { node } of listNodes(root.value)) {
    const area = node.getComponent(SafeArea);
    if (area !== null) area.insets.value = insets;
  }
}
