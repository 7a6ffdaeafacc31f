import { computed, effect, signal, type Signal } from "@preact/signals-core";
import type { AbstractText } from "pixi.js";
import type { RectTransform, Stop } from "../index.js";

const resolutions = /* @__PURE__ */ new WeakMap<RectTransform, Signal<number | null>>();

/** The resolution of the renderer that a root is bound to, or null. */
export function resolutionOf(root: RectTransform): Signal<number | null> {
  if (!resolutions.has(root)) resolutions.set(root, signal(null));
  return resolutions.get(root)!;
}

/**
 * Pixi draws text at the renderer's resolution, which a CanvasScaler would blur. Only the root's scale counts, so that
 * animating another redraws nothing. A resolution that the user has set is left alone, and bitmap text has none.
 */
export function sharpen(node: RectTransform, label: AbstractText): Stop | undefined {
  if (!label._autoResolution || label.renderPipeId === "bitmapText") return;
  const wanted = computed(() => {
    let root = node;
    while (root.parent.value !== null) root = root.parent.value;
    const resolution = resolutionOf(root).value;
    if (resolution === null) return null;
    const scale = Math.abs(root.localScale.value.x);
    // In quarters, or every step of a resize would redraw every text.
    return scale === 1 || scale === 0 ? null : Math.ceil(resolution * scale * 4) / 4;
  });
  return effect(() => {
    if (wanted.value === null) return;
    label.resolution = wanted.value;
    // Null hands the choice back to Pixi, though its types leave that out.
    return () => void (label.destroyed || (label.resolution = null as never));
  });
}
