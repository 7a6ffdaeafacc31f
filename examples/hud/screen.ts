import { computed, effect, signal, type ReadonlySignal, type Signal } from "@preact/signals-core";
import { CanvasScaler, RectTransform, type Edges } from "rect-signals";

const scaler = new CanvasScaler({ uiScaleMode: "scaleWithScreenSize", screenMatchMode: "expand" });
// The least room that the HUD gets, in units. A phone on its side shows fewer rows, to keep its text readable.
effect(() => {
  scaler.referenceResolution.value = { x: 390, y: scaler.screenSize.value.y < 500 ? 460 : 620 };
});

export const root: RectTransform = new RectTransform({ name: "Screen", components: [scaler] });

export const deviceInsets: Signal<Edges> = signal({ left: 0, right: 0, top: 0, bottom: 0 });
export const notched: Signal<boolean> = signal(false);
export const landscape: ReadonlySignal<boolean> = computed(() => root.width.value > root.height.value);

/** In CSS pixels. */
export const insets: ReadonlySignal<Edges> = computed(() => {
  if (!notched.value) return deviceInsets.value;
  const unit = root.localScale.value.x;
  return landscape.value
    ? { left: 48 * unit, right: 48 * unit, top: 0, bottom: 22 * unit }
    : { left: 0, right: 0, top: 48 * unit, bottom: 28 * unit };
});
