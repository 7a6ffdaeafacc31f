/** @jsxImportSource preact */
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { containsScreenPoint, type RectTransform, type Vector2 } from "rect-signals";
import { drag, dragEdit } from "../controls/drag.js";
import { IconButton } from "../controls/icon.js";
import { isFree } from "../model/drivers.js";
import { file, root, selected } from "../model/editor.js";
import { camera, fitScreen, stageSize, zoomBy, zoomToSelection } from "./camera.js";
import { drawScene, flashing, nodeAt } from "./draw-scene.js";
import { moveNode } from "./gestures.js";
import { Gizmo } from "./gizmo.js";
import { Marks } from "./marks.js";
import { paintScene } from "./paint-scene.js";
import { ScreenFrame } from "./screen-frame.js";

function pointOf(event: MouseEvent): Vector2 {
  const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** The node, or its nearest ancestor, that no driver holds in place. */
function movable(node: RectTransform): RectTransform | null {
  const parent = node.parent.value;
  return parent && (isFree(node, "anchoredPosition") ? node : movable(parent));
}

/** A drag inside the selection moves it, though a child be in the way. Elsewhere it moves what it hits, or the view. */
function press(event: PointerEvent): void {
  const target = event.target as Element;
  // Leaving a field commits it, which must happen while its node is still the selected one.
  (event.currentTarget as HTMLElement).focus();
  if (target.closest("[data-handle]")) return;
  const start = camera.value;
  const { x, y } = pointOf(event);
  const point = { x: (x - start.x) / start.zoom, y: (y - start.y) / start.zoom };
  const holdsSelection =
    selected.value !== root.value &&
    selected.value.activeInHierarchy.value &&
    (target.matches(".body") || containsScreenPoint(selected.value, point));
  const hit = document.elementsFromPoint(event.clientX, event.clientY).map(nodeAt).find(Boolean) ?? root.value;
  const node = movable(holdsSelection ? selected.value : hit);
  const click = (): void => void (selected.value = hit);
  if (node === null)
    drag(event, (by) => (camera.value = { ...start, x: start.x + by.x, y: start.y + by.y }), { click });
  else dragEdit(event, () => moveNode((selected.value = node)), { click });
}

function wheel(event: WheelEvent): void {
  // A scroll view in the scene may have taken it.
  if (event.defaultPrevented) return;
  event.preventDefault();
  zoomBy(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500)), pointOf(event));
}

export function Stage(): JSX.Element {
  const view = useRef<HTMLDivElement>(null);
  const scene = useRef<HTMLDivElement>(null);
  const picture = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => paintScene(picture.current!), []);
  useLayoutEffect(() => drawScene(root.value, scene.current!), [root.value]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(
      ([{ contentRect }]) => (stageSize.value = { x: contentRect.width, y: contentRect.height }),
    );
    observer.observe(view.current!);
    return () => observer.disconnect();
  }, []);

  const { x, y, zoom } = camera.value;
  const node = selected.value;
  const parent = node.parent.value;
  return (
    <main class="stage">
      <div ref={view} class="view" tabIndex={-1} onPointerDownCapture={press} onWheel={wheel}>
        <div
          class={file.value.found.value?.unity ? "world painted" : "world"}
          style={{ transform: `translate(${x}px, ${y}px) scale(${zoom})`, "--pixel": `${1 / zoom}px` }}
        >
          <div ref={scene} class="scene" />
          <svg ref={picture} class="picture" />
        </div>
        <ScreenFrame />
        <svg class="gizmo">
          <Marks />
          {parent && <Gizmo node={node} parent={parent} />}
        </svg>
      </div>
      <div class="group zoom">
        <IconButton
          icon="flash"
          label="Flash rebuilt nodes"
          pressed={flashing.value}
          onClick={() => (flashing.value = !flashing.value)}
        />
        <IconButton icon="minus" label="Zoom out" onClick={() => zoomBy(0.8)} />
        <output aria-label="Zoom">{Math.round(zoom * 100)}%</output>
        <IconButton icon="add" label="Zoom in" onClick={() => zoomBy(1.25)} />
        <IconButton icon="target" label="Zoom to the selection" onClick={zoomToSelection} />
        <IconButton icon="fit" label="Fit the screen" onClick={fitScreen} />
      </div>
    </main>
  );
}
