import { revealBy, type RevealOptions } from "../scrolling/reveal.js";
import type { Lines } from "./lines.js";

/** The row that is held still: the viewport starts `inset` past its start. It outlasts changes to the rows before it. */
export interface Anchor {
  readonly index: number;
  readonly inset: number;
  /** The row's length when `inset` was taken. 0 if that was only an estimate. */
  readonly length: number;
  /** Whether the row is being wrapped anew, so that what is being read lies at the same share of it. */
  readonly reflows: boolean;
}

/** Holds the list at its end, wherever measuring shows that to be. */
export const END: Anchor = { index: Infinity, inset: 0, length: 0, reflows: false };

export function anchorAt<T>(lines: Lines<T>, index: number, offset: number, measured: boolean = false): Anchor {
  const line = lines.lineOf(index);
  return { index, inset: offset - lines.startOf(line), length: measured ? lines.lengthOf(line) : 0, reflows: false };
}

/** It may be out of range. A row that would shrink out of view keeps its share too. */
export function offsetAt<T>(lines: Lines<T>, anchor: Anchor): number {
  if (anchor === END) return Infinity;
  const { inset, length, reflows } = anchor;
  const line = lines.lineOf(anchor.index);
  const now = inset > 0 && inset < length ? lines.lengthOf(line) : length;
  return lines.startOf(line) + (now !== length && (reflows || inset >= now) ? (inset * now) / length : inset);
}

/** The anchor that shows a row, clear of its header. It started `lead` into the view when it was asked for. */
export function revealing<T>(
  lines: Lines<T>,
  index: number,
  lead: number,
  view: number,
  options: RevealOptions,
): Anchor {
  const covered = Math.min(lines.coverOver(index), view);
  const inset = revealBy(lead - covered, lines.lengthOf(lines.lineOf(index)), view - covered, options) - lead;
  return { index, inset, length: 0, reflows: false };
}
