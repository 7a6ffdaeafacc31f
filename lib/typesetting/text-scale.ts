import { computed, type ReadonlySignal } from "@preact/signals-core";
import { CanvasScaler } from "../components/canvas-scaler.js";
import { rootAbove } from "../transform/handles.js";
import type { RectTransform } from "../transform/rect-transform.js";
import type { Typeset } from "./typeset.js";

/** By root. Its texts follow one signal, and so are measured again only when the factor itself changes. */
const factors = /* @__PURE__ */ new WeakMap<RectTransform, ReadonlySignal<number>>();

function factorOf(root: RectTransform): number {
  let factor = factors.get(root);
  if (factor === undefined)
    factors.set(root, (factor = computed(() => root.getComponent(CanvasScaler)?.getScaleFactor() ?? 1)));
  return factor.value;
}

/** How many screen pixels a unit of a node's text is. An effect that calls this follows it. */
export function textScaleOf(node: RectTransform | null, { generator, pixelsPerUnit }: Typeset): number {
  if (generator !== "legacy" || node === null) return 1;
  if (pixelsPerUnit !== undefined && pixelsPerUnit > 0) return pixelsPerUnit;
  return factorOf(rootAbove(node));
}
