import type { Edges } from "../index.js";
import { Patch } from "./geometry/patch.js";
import { checkKeys, checkLength } from "./options.js";

export const NO_INSETS: Edges = { left: 0, right: 0, top: 0, bottom: 0 };

export function hasInsets({ left, right, top, bottom }: Edges): boolean {
  return left + right + top + bottom > 0;
}

/** Checks users' insets, and fills in the edges that they left out. */
export function toInsets(caller: string, insets: Partial<Edges>): Edges {
  checkKeys(`${caller}: insets`, insets, Object.keys(NO_INSETS));
  for (const [edge, inset] of Object.entries(insets)) checkLength(caller, `insets.${edge}`, inset);
  return { ...NO_INSETS, ...insets };
}

/** The screen less its insets, which are in world units. */
export function safeShape({ rect, matrix, slabs: [x, y] }: Patch, { left, right, top, bottom }: Edges): Patch {
  const [across, up] = [rect.width / (x.high - x.low), rect.height / (y.high - y.low)];
  const [width, height] = [rect.width - (left + right) * across, rect.height - (bottom + top) * up];
  return new Patch({ x: rect.x + left * across, y: rect.y + bottom * up, width, height }, matrix);
}
