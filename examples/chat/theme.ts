import { computed, type ReadonlySignal } from "@preact/signals-core";
import { RectTransform, type TextMeasurer } from "rect-signals";
import { pretextMeasurer } from "rect-signals/text";

export const root: RectTransform = new RectTransform({ name: "Chat" });

// Rects take these as props and follow them, so crossing a breakpoint renders nothing.
export const isWide: ReadonlySignal<boolean> = computed(() => root.width.value >= 900);
export const maxTextWidth: ReadonlySignal<number> = computed(() => Math.min(Math.max(root.width.value - 130, 60), 420));

/** Text must be drawn in the font that it was measured in. */
interface Typeface {
  readonly measurer: TextMeasurer;
  readonly style: Record<"fontFamily" | "fontSize" | "lineHeight", string>;
}

const FAMILY = '"Helvetica Neue", "Segoe UI", Roboto, "Noto Sans", sans-serif';

const typeface = (size: number, lineHeight: number): Typeface => ({
  measurer: pretextMeasurer({ font: `${size}px ${FAMILY}`, lineHeight }),
  style: { fontFamily: FAMILY, fontSize: `${size}px`, lineHeight: `${lineHeight}px` },
});

export const body: Typeface = typeface(16, 22);
export const caption: Typeface = typeface(12, 16);
