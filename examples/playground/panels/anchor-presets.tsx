/** @jsxImportSource preact */
import type { JSX } from "preact";
import type { AnchorPreset, RectTransform } from "rect-signals";
import { isFree } from "../model/drivers.js";
import { edit } from "../model/editor.js";
import { SPANS, writePreset } from "../model/placement.js";

const PRESETS = Object.keys(SPANS.vertical).flatMap((vertical) =>
  Object.keys(SPANS.horizontal).map((horizontal) => ({ horizontal, vertical }) as Required<AnchorPreset>),
);

export function AnchorPresets({ node }: { node: RectTransform }): JSX.Element {
  const [min, max] = [node.anchorMin.value, node.anchorMax.value];
  const locked = !isFree(node, "anchorMin");
  return (
    <div class="presets" role="group" aria-label="Anchor presets">
      {PRESETS.map((preset) => {
        const [left, right] = SPANS.horizontal[preset.horizontal];
        const [bottom, top] = SPANS.vertical[preset.vertical];
        const label = `${preset.vertical} ${preset.horizontal}`;
        return (
          <button
            aria-label={label}
            title={`${label}\nShift: also set the pivot\nAlt: also set the position`}
            aria-pressed={min.x === left && max.x === right && min.y === bottom && max.y === top}
            disabled={locked}
            onClick={({ shiftKey, altKey }) =>
              edit(() => writePreset(node, preset, { setPivot: shiftKey, setPosition: altKey }))
            }
          >
            <svg viewBox="0 0 20 20" aria-hidden="true">
              <rect
                x={2 + left * 11}
                y={13 - top * 11}
                width={5 + (right - left) * 11}
                height={5 + (top - bottom) * 11}
                rx="1.5"
              />
            </svg>
          </button>
        );
      })}
    </div>
  );
}
