import { fitText, type TextBlock, type Typeset, type Vector2 } from "../../index.js";
import type { Label } from "./label.js";

export type Line = TextBlock["lines"][number];

/** A label set in a box. */
export interface Fit {
  readonly block: TextBlock;
  readonly size: Vector2;
  /** What the margins leave of that size. */
  readonly room: Vector2;
  /** The lines that the overflow mode leaves. */
  readonly shown: readonly Line[];
  /** Where something of this length starts, once aligned. */
  startOf(axis: "x" | "y", length: number): number;
}

/** What is out of its room by less than this, in units, may still be drawn: Unity rounds the box to pixels too. */
export const ROUNDING = 1;

const SHARES = { left: 0, center: 0.5, right: 1, top: 0, middle: 0.5, bottom: 1 } as const;
const HIDING: readonly Label["overflowMode"][] = ["ellipsis", "truncate", "page", "linked"];

export const hidesExcess = ({ overflowMode }: Label): boolean => HIDING.includes(overflowMode);

export function fitLabel(label: Label, typeset: Typeset, size: Vector2, scale: number): Fit {
  const { text, wrap, alignment } = label;
  const { left = 0, right = 0, top = 0, bottom = 0 } = typeset.margin ?? {};
  const room = { x: size.x - left - right, y: size.y - top - bottom };
  const block = fitText({ text, wrap, typeset, scale }, size);
  return {
    block,
    size,
    room,
    shown: hidesExcess(label) ? block.lines.filter((line) => line.bottom <= room.y + ROUNDING) : block.lines,
    startOf: (axis, length) => (axis === "x" ? left : top) + (room[axis] - length) * SHARES[alignment[axis]],
  };
}
