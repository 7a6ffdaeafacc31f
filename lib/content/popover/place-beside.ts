import type { Rect } from "../../values/geometry.js";

// prettier-ignore
export const PLACEMENTS = [
  "top", "top-start", "top-end", "right", "right-start", "right-end",
  "bottom", "bottom-start", "bottom-end", "left", "left-start", "left-end",
] as const;

/** The target's side on which a popover lies, and the end of that side that it lines up with. By default, the middle. */
export type PopoverPlacement = (typeof PLACEMENTS)[number];

type Side = "top" | "right" | "bottom" | "left";

const OPPOSITE = { top: "bottom", bottom: "top", left: "right", right: "left" } as const;

/** So that a box which fits exactly is not flipped by rounding. */
const SLACK = 1e-9;

export interface Wish {
  readonly placement: PopoverPlacement;
  readonly offset: number;
  readonly flip: boolean;
  readonly shift: boolean;
}

/** Where a box of some size goes beside `target` to stay inside `bounds`. All are in one space, with y down. */
export function placeBeside(
  box: Pick<Rect, "width" | "height">,
  target: Rect,
  bounds: Rect,
  { placement, offset, flip, shift }: Wish,
): { x: number; y: number; placement: PopoverPlacement } {
  const [wished, end] = placement.split("-") as [Side, string?];
  const stacks = wished === "top" || wished === "bottom";
  const [out, depth, along, length] = stacks
    ? (["y", "height", "x", "width"] as const)
    : (["x", "width", "y", "height"] as const);

  const isBefore = (side: Side): boolean => side === "top" || side === "left";
  const startOn = (side: Side): number =>
    target[out] + (isBefore(side) ? -offset - box[depth] : target[depth] + offset);
  const overflowOn = (side: Side): number =>
    isBefore(side) ? bounds[out] - startOn(side) : startOn(side) + box[depth] - bounds[out] - bounds[depth];
  const flips = flip && overflowOn(wished) > Math.max(overflowOn(OPPOSITE[wished]), 0) + SLACK;
  const side = flips ? OPPOSITE[wished] : wished;

  let at = target[along] + (target[length] - box[length]) * (end === "start" ? 0 : end === "end" ? 1 : 0.5);
  if (shift) at = Math.max(bounds[along], Math.min(at, bounds[along] + bounds[length] - box[length]));
  const [x, y] = stacks ? [at, startOn(side)] : [startOn(side), at];
  return { x, y, placement: placement.replace(wished, side) as PopoverPlacement };
}
