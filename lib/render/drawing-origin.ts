// Browsers and GPUs place things in 32-bit floats, and Chromium stops at 2^25 device pixels. So the content of a long
// list is drawn only round the viewport, from a corner that moves now and then, and its children from that corner too.

import { computed, type ReadonlySignal } from "@preact/signals-core";
import type { LayoutNode } from "../engine/node.js";
import { listIn } from "../lists/list-in.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { limit, type Vector2 } from "../values/geometry.js";
import { keepVector } from "../values/results.js";
import type { Placement } from "./placement.js";

/** The most that is drawn. A float still tells 64ths of a pixel apart there. */
const LONGEST = 2 ** 18;
/** The corner moves by this much at a time, and lies at least this far before the viewport. */
const STEP = 2 ** 16;

const origins = /* @__PURE__ */ new WeakMap<RectTransform, ReadonlySignal<Vector2>>();

function cornerOn(length: number, translation: number, scale: number): number {
  if (length <= LONGEST || scale === 0) return 0;
  return limit((Math.floor(-translation / scale / STEP) - 1) * STEP, 0, Math.ceil((length - LONGEST) / STEP) * STEP);
}

/** Where what is drawn of a list's content starts, from its own top-left corner. Null for any other node. */
function originOf(node: RectTransform | null): Vector2 | null {
  if (node === null || !listIn.has(node)) return null;
  if (!origins.has(node)) {
    let origin: Vector2 | undefined;
    const find = (): Vector2 => {
      const [{ width, height }, { a, d, tx, ty }] = [node.layoutRect.value, node.layoutMatrix.value];
      return (origin = keepVector(origin, cornerOn(width, tx, a), cornerOn(height, ty, d)));
    };
    origins.set(node, computed(find));
  }
  return origins.get(node)!.value;
}

/** Whether a node is a list's content, or a child of that. */
export function hasOrigin({ transform, parent }: LayoutNode): boolean {
  return listIn.has(transform as RectTransform) || listIn.has(parent?.transform as RectTransform);
}

/** The same picture in the viewport, from small numbers. */
export function nearOrigin(node: RectTransform, above: RectTransform | null, placement: Placement): Placement {
  const [own, parent] = [originOf(node), originOf(above)];
  if (own === null && parent === null) return placement;
  const { width, height, matrix } = placement;
  const { x, y } = own ?? { x: 0, y: 0 };
  const tx = matrix.tx + matrix.a * x + matrix.c * y - (parent?.x ?? 0);
  const ty = matrix.ty + matrix.b * x + matrix.d * y - (parent?.y ?? 0);
  const drawn = (length: number, from: number): number => (own === null ? length : Math.min(length - from, LONGEST));
  return { width: drawn(width, x), height: drawn(height, y), matrix: { ...matrix, tx, ty } };
}
