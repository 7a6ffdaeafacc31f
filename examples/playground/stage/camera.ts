import { effect, signal, untracked } from "@preact/signals";
import { limit, listNodes, worldToScreen, type Rect, type RectTransform, type Vector2 } from "rect-signals";
import { file, root, selected } from "../model/editor.js";
import { drawnIn } from "../model/imported.js";
import type { SceneFile } from "../model/scene-file.js";

// Stage space is CSS pixels from the stage's top-left corner. The camera maps the scene's screen space to it.

export const camera = signal({ x: 0, y: 0, zoom: 1 });
export const stageSize = signal<Vector2>({ x: 0, y: 0 });

/** A selection takes this share of the stage, so that its surroundings stay in view. */
const SELECTION_SHARE = 0.75;

const MAX_OPENING_ZOOM = 4;

const clampZoom = (zoom: number): number => limit(zoom, 0.001, 1000);

/** For an SVG polygon. */
export const points = (list: readonly Vector2[]): string => list.map(({ x, y }) => `${x},${y}`).join(" ");

export function worldToStage(node: RectTransform, point: Vector2): Vector2 {
  const { x, y, zoom } = camera.value;
  const onScreen = worldToScreen(node, point);
  return { x: x + onScreen.x * zoom, y: y + onScreen.y * zoom };
}

function lookAt({ x, y, width, height }: Rect, share: number): void {
  const stage = stageSize.value;
  const margin = Math.min(stage.x / 18, 44);
  const fit = Math.min((stage.x - 2 * margin) / width, (stage.y - 88) / height);
  const zoom = clampZoom(Number.isFinite(fit) ? fit * share : 1);
  camera.value = { x: stage.x / 2 - (x + width / 2) * zoom, y: stage.y / 2 - (y + height / 2) * zoom, zoom };
}

function unionOf(nodes: readonly RectTransform[]): Rect {
  const boxes = nodes.map((node) => node.screenRect.value);
  const least = (part: (box: Rect) => number): number => boxes.reduce((min, box) => Math.min(min, part(box)), Infinity);
  const [x, y] = [least((box) => box.x), least((box) => box.y)];
  return { x, y, width: -least((box) => -box.x - box.width) - x, height: -least((box) => -box.y - box.height) - y };
}

/** A node's box. One with no area, as a group saved empty has, is taken together with what it holds. */
function boundsOf(node: RectTransform): Rect {
  const own = node.screenRect.value;
  return own.width > 0 && own.height > 0 ? own : unionOf(listNodes(node).map((entry) => entry.node));
}

export function fitScreen(): void {
  lookAt(boundsOf(root.value), 1);
}

export function zoomToSelection(): void {
  lookAt(boundsOf(selected.value), selected.value === root.value ? 1 : SELECTION_SHARE);
}

/** A file from Unity often draws on a small part of its screen. If so, that part is shown. */
function lookAtFile({ found }: SceneFile): void {
  fitScreen();
  const unity = found.value?.unity;
  if (unity === undefined) return;
  const whole = camera.value;
  const drawn = drawnIn(root.value, unity);
  lookAt(drawn.length > 0 ? unionOf(drawn) : boundsOf(selected.value), SELECTION_SHARE);
  if (camera.value.zoom < whole.zoom / SELECTION_SHARE) camera.value = whole;
  else zoomBy(Math.min(1, MAX_OPENING_ZOOM / camera.value.zoom));
}

/** Zooms about a point of the stage: by default, its middle. */
export function zoomBy(factor: number, about = { x: stageSize.value.x / 2, y: stageSize.value.y / 2 }): void {
  const { x, y, zoom: old } = camera.value;
  const zoom = clampZoom(old * factor);
  camera.value = { x: about.x + ((x - about.x) * zoom) / old, y: about.y + ((y - about.y) * zoom) / old, zoom };
}

/** Each file keeps its own view, for as long as the stage keeps its size. */
const views = new WeakMap<SceneFile, { stage: Vector2; camera: typeof camera.value }>();

effect(() => {
  const [shown, stage] = [file.value, stageSize.value];
  const view = views.get(shown);
  if (view?.stage === stage) camera.value = view.camera;
  else untracked(() => lookAtFile(shown));
  return () => void views.set(shown, { stage, camera: camera.peek() });
});
