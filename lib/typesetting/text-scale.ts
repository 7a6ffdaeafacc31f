import { CanvasScaler } from "../components/canvas-scaler.js";
import { rootAbove } from "../transform/handles.js";
import type { RectTransform } from "../transform/rect-transform.js";
import type { Typeset } from "./typeset.js";

/** How many screen pixels a unit of a node's text is. An effect that calls this follows it. */
export function textScaleOf(node: RectTransform | null, { generator, pixelsPerUnit }: Typeset): number {
  if (generator !== "legacy" || node === null) return 1;
  if (pixelsPerUnit !== undefined && pixelsPerUnit > 0) return pixelsPerUnit;
  return rootAbove(node).getComponent(CanvasScaler)?.getScaleFactor() ?? 1;
}
