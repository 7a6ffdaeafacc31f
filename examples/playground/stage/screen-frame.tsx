/** @jsxImportSource preact */
import type { JSX } from "preact";
import type { Vector2 } from "rect-signals";
import { drag, type Move } from "../controls/drag.js";
import { pickScreen, root } from "../model/editor.js";
import { device, screenSize } from "../model/screen.js";
import { camera, fitScreen } from "./camera.js";

const GRIPS = { right: { x: 1, y: 0 }, bottom: { x: 0, y: 1 }, corner: { x: 1, y: 1 } };

function stretch(side: Vector2): Move {
  const start = screenSize.value;
  const { zoom } = camera.value;
  const grow = (size: number, pixels: number): number => Math.max(1, Math.round(size + pixels / zoom));
  return ({ x, y }) => pickScreen({ size: { x: grow(start.x, x * side.x), y: grow(start.y, y * side.y) } });
}

/** The screen's size, the grips that resize it, and what a device's notch and bars cover of it. */
export function ScreenFrame(): JSX.Element {
  const { x, y, zoom } = camera.value;
  const box = root.value.screenRect.value;
  const px = (length: number): string => `${length * zoom}px`;
  const insets = device.value?.insets;
  return (
    <div
      class="screen"
      style={{
        translate: `${x}px ${y}px`,
        left: px(box.x),
        top: px(box.y),
        width: px(box.width),
        height: px(box.height),
      }}
    >
      <output aria-label="Screen size">
        {Math.round(screenSize.value.x)} × {Math.round(screenSize.value.y)}
      </output>
      {insets && (
        <div
          class="unsafe"
          style={{ borderWidth: [insets.top, insets.right, insets.bottom, insets.left].map(px).join(" ") }}
        />
      )}
      {Object.entries(GRIPS).map(([name, side]) => (
        <div
          class={`grip ${name}`}
          data-handle={`screen ${name}`}
          onPointerDown={(press) => drag(press, stretch(side), { drop: fitScreen })}
        />
      ))}
    </div>
  );
}
