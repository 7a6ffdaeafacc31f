import { signal } from "@preact/signals";
import { limit, worldToScreen, type RectTransform, type Vector2 } from "rect-signals";
import { root } from "../model/editor.js";

// Stage space is CSS pixels from the stage's top-left corner. The camera maps the scene's screen space to it.

export const camera = signal({ x: 0, y: 0, zoom: 1 });
export const stageSize = signal<Vector2>({ x: 0, y: 0 });

const clampZoom = (zoom: number): number => limit(zoom, 0.001, 1000);

export function worldToStage(node: RectTransform, point: Vector2): Vector2 {
  const { x, y, zoom } = camera.value;
  const onScreen = worldToScreen(node, point);
  return { x: x + onScreen.x * zoom, y: y + onScreen.y * zoom };
}

export function fitScreen(): void {
  const { x, y, width, height } = root.peek().screenRect.peek();
  const stage = stageSize.peek();
  const margin = Math.min(stage.x / 18, 44);
  const fit = Math.min((stage.x - 2 * margin) / (width || 1), (stage.y - 88) / (height || 1));
  const zoom = clampZoom(fit);
  camera.value = { x: stage.x / 2 - (x + width / 2) * zoom, y: stage.y / 2 - (y + height / 2) * zoom, zoom };
}

/** Zooms about a point of the stage: by default, its middle. */
export function zoomBy(factor: number, about = { x: stageSize.value.x / 2, y: stageSize.value.y / 2 }): void {
  const { x, y, zoom: old } = camera.value;
  const zoom = clampZoom(old * factor);
  camera.value = { x: about.x + ((x - about.x) * zoom) / old, y: about.y + ((y - about.y) * zoom) / old, zoom };
}
