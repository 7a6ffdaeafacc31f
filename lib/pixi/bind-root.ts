import { batch, signal, type Signal } from "@preact/signals-core";
import type { Renderer } from "pixi.js";
import { followScreenSize, startAll, type RectTransform, type Stop, type Vector2 } from "../index.js";
import { checkView } from "./check-view.js";
import { usedWheels } from "./listen-to-scrolling.js";
import { resolutionOf } from "./sharpen.js";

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
  const sizeOf = (): Vector2 => ({ x: renderer.screen.width, y: renderer.screen.height });
  const size = signal(sizeOf());
  const canvas = renderer.canvas as Partial<HTMLCanvasElement> | undefined;
  const onWheel = (event: Event): void => void (usedWheels.has(event) && event.preventDefault());
  const update = (): void =>
    batch(() => {
      size.value = sizeOf();
      resolutionOf(root).value = renderer.resolution;
      if (screen.pixelRatio) screen.pixelRatio.value = renderer.resolution;
    });
  return startAll(
    () => followScreenSize(root, size),
    () => {
      update();
      renderer.on("resize", update);
      canvas?.addEventListener?.("wheel", onWheel, { passive: false });
      return () => {
        renderer.off("resize", update);
        resolutionOf(root).value = null;
        canvas?.removeEventListener?.("wheel", onWheel);
      };
    },
  );
}
