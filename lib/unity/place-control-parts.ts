import { limit } from "../index.js";
import { asNumber, type Fields } from "./fields.js";
import type { Script } from "./identify-scripts.js";
import type { UnityNode, UnityTree } from "./read-tree.js";

const FILLED_IMAGE = "3";

/** Spans `part` from `low` to `high` along the control's direction, and fully across it. */
function span(part: UnityNode | undefined, control: Fields, low: number, high: number): void {
  if (!part?.isRect) return;
  // Left to right, right to left, bottom to top, top to bottom.
  const direction = asNumber(control.m_Direction, 0);
  const axis = direction < 2 ? "x" : "y";
  const [min, max] = direction % 2 === 0 ? [low, high] : [1 - high, 1 - low];
  part.fields.m_AnchorMin = { x: "0", y: "0", [axis]: String(min) };
  part.fields.m_AnchorMax = { x: "1", y: "1", [axis]: String(max) };
}

/** Restores the anchors that a Slider or a Scrollbar drives, which Unity saves as zeros. They depend on no size. */
export function placeControlParts(scripts: readonly Script[], nodeOf: UnityTree["nodeOf"]): void {
  for (const { kind, fields, isEnabled } of scripts) {
    if (!isEnabled) continue;
    if (kind === "Scrollbar") {
      const size = limit(asNumber(fields.m_Size, 0.2), 0, 1);
      const start = limit(asNumber(fields.m_Value, 0), 0, 1) * (1 - size);
      span(nodeOf(fields.m_HandleRect), fields, start, start + size);
    } else if (kind === "Slider") {
      const [min, max] = [asNumber(fields.m_MinValue, 0), asNumber(fields.m_MaxValue, 1)];
      const value = min === max ? 0 : limit((asNumber(fields.m_Value, 0) - min) / (max - min), 0, 1);
      const fill = nodeOf(fields.m_FillRect);
      // A filled image shows the value by how much of it is drawn.
      const isFilled = fill?.components.some(
        (each) => each.fields.m_Type === FILLED_IMAGE && "m_Sprite" in each.fields,
      );
      span(fill, fields, 0, isFilled ? 1 : value);
      span(nodeOf(fields.m_HandleRect), fields, value, value);
    }
  }
}
