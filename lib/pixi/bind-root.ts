import { batch, signal, type Signal } from "@preact/signals-core";
import type { Renderer } from "pixi.js";
import { followScreenSize, startAll, type RectTransform, type Stop } from "../index.js";
import { checkView } from "./check-view.js";
import { usedWheels } from "./listen-to-scrolling.js";

/**
 * Makes a renderer the screen of a root: the root follows its size, in CSS pixels. `pixelRatio` is written with its
 * resolution. A wheel that scrolls a view no longer scrolls the page.
 */
export function bindRoot(
  root: RectTransform,
  renderer: Renderer,
  screen: { readonly pixelRatio?: Signal<number> } = {},
): Stop {
  checkView(renderer, "screen", "bindRoot", "a Pixi renderer");
  const size = signal({ x: 0, y: 0 });
  const canvas = renderer.canvas as Partial<HTMLCanvasElement> | undefined;
  const onWheel = (event: Event): void => void (usedWheels.has(event) && event.preventDefault());
  const update = (): void =>
    batch(() => {
      size.value = { x: renderer.screen.width, y: renderer.screen.height };
      if (screen.pixelRatio) screen.pixelRatio.value = renderer.resolution;
    });
  update();
  return startAll(
    () => followScreenSize(root, size),
    () => {
      renderer.on("resize", update);
      canvas?.addEventListener?.("wheel", onWheel, { passive: false });
      return () => {
        renderer.off("resize", update);
        canvas?.removeEventListener?.("wheel", onWheel);
      };
    },
  );
}
