import type { Patch } from "./patch.js";

/** Comparisons for each patch, past which the sweep has met a pile and gives up. */
const BUDGET = 200;

/**
 * The indices, in order, of the patches that may overlap another. A sweep over upright bounds clears an ordinary row,
 * column or grid in a twentieth of the time of the exact search, which is left with the rest.
 */
export function crowded(patches: readonly Patch[], tolerance: number): number[] {
  const lengthOf = (low: "left" | "bottom", high: "right" | "top"): number => {
    let [from, to, total] = [Infinity, -Infinity, 0];
    for (const patch of patches) {
      from = Math.min(from, patch[low]);
      to = Math.max(to, patch[high]);
      total += patch[high] - patch[low];
    }
    return total / (to - from);
  };
  // Along the axis on which they lie least deep, in the direction that groups place them in.
  const sweepsAcross = lengthOf("left", "right") < lengthOf("bottom", "top");
  const starts = patches.map((patch) => (sweepsAcross ? patch.left : -patch.top));
  const all = patches.map((_, index) => index);
  const order = all.toSorted((a, b) => starts[a] - starts[b]);

  const isCrowded = new Uint8Array(patches.length);
  let budget = BUDGET * patches.length;
  for (let i = 0; i < order.length; i++) {
    const a = patches[order[i]];
    const end = (sweepsAcross ? a.right : -a.bottom) - tolerance;
    for (let j = i + 1; j < order.length && starts[order[j]] < end; j++) {
      if (budget-- === 0) return all;
      const b = patches[order[j]];
      const depth = sweepsAcross
        ? Math.min(a.top - b.bottom, b.top - a.bottom)
        : Math.min(a.right - b.left, b.right - a.left);
      if (depth > tolerance) isCrowded[order[i]] = isCrowded[order[j]] = 1;
    }
  }
  return all.filter((index) => isCrowded[index]);
}
