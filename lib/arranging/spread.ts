/** What becomes of the room that a group's members leave, as CSS's `space-between`, `space-around` and `space-evenly`. */
export const spreadOption = {
  kind: "enum",
  values: ["none", "between", "around", "evenly"],
  default: "none",
  affects: "layout",
} as const;

export type Spread = (typeof spreadOption.values)[number];

/** What each end gets, as a share of what goes between two members. */
const ENDS = { between: 0, around: 0.5, evenly: 1 } as const;

/** How much of `spare` goes between each two of `count` members. */
export function spreadGap(spread: Spread, spare: number, count: number): number {
  return spread === "none" || count < 2 ? 0 : spare / (count - 1 + 2 * ENDS[spread]);
}

/** How much of it goes before the first. With nothing to go between, `align` decides. */
export function spreadLead(spread: Spread, spare: number, count: number, align: number): number {
  if (spread === "none" || (spread === "between" && count < 2)) return spare * align;
  return (spare - spreadGap(spread, spare, count) * (count - 1)) / 2;
}
