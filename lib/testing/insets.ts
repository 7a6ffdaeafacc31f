import type { Edges } from "../index.js";
import { shapeWithin, type Shape } from "./geometry/shape.js";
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

export function safeShape({ slabs: [x, y] }: Shape, { left, right, top, bottom }: Edges): Shape {
  return shapeWithin(
    { ...x, low: x.low + left, high: x.high - right },
    { ...y, low: y.low + bottom, high: y.high - top },
  );
}
