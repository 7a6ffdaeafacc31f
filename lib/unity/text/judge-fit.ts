// Whether a text fits its node, as a player would judge it.

import type { TextBlock, Typeset, Vector2 } from "../../index.js";
import type { Fit, Line } from "./fit-label.js";
import type { Label } from "./label.js";

/** In ems. Side bearings, and the room above capitals and below the baseline, stick out before any ink does. */
const UNSEEN = { x: 0.25, y: 0.5 };
/** No face, however condensed, is under this share of a typical one's width, or has lines of fewer ems. */
const NARROWEST = { share: 0.5, line: 0.8 };

const rounded = (length: number): number => Math.round(length * 10) / 10;
const inked = (lines: readonly Line[]): Line[] => lines.filter(({ text }) => text !== "");

export function inNarrowestFont(typeset: Typeset): Typeset {
  const spans = typeset.spans.map((span) => ({
    ...span,
    ascent: NARROWEST.line,
    descent: 0,
    lineHeight: NARROWEST.line,
    kerning: undefined,
    advances: Object.fromEntries(Object.entries(span.advances).map(([key, ems]) => [key, ems * NARROWEST.share])),
  }));
  return { ...typeset, generator: "estimate", spans };
}

/** How far the lines reach out of the node. A negative margin lets them. */
export function excessOf({ block, size, room, startOf }: Fit): Vector2 {
  const lines = inked(block.lines);
  if (lines.length === 0) return { x: 0, y: 0 };
  const along = (axis: "x" | "y", from: number, to: number): number => {
    const [start, roomStart] = [startOf(axis, block.size[axis]), startOf(axis, room[axis])];
    const [low, high] = [Math.min(0, roomStart), Math.max(size[axis], roomStart + room[axis])];
    return Math.max(0, low - start - from) + Math.max(0, start + to - high);
  };
  return { x: along("x", 0, block.size.x), y: along("y", lines[0].top, lines.at(-1)!.bottom) };
}

/** Finishes the sentence "Its text ...". */
export function problemOf({ mayOverflow, overflowMode }: Label, fit: Fit): string | undefined {
  const { block, shown, size } = fit;
  const [all, left] = [inked(block.lines).length, inked(shown).length];
  const box = `its ${rounded(size.x)}x${rounded(size.y)} box`;
  if (left === 0 && all > 0)
    return `is not drawn at all: one line is ${rounded(block.lines[0].bottom)} high, in ${box}`;
  if (overflowMode === "truncate" && !mayOverflow.y && left < all)
    return `loses ${all - left} of ${all} lines in ${box}`;
  const excess = excessOf(fit);
  // A box of no length on an axis is a point to set the text from.
  const overflows = (axis: "x" | "y"): boolean =>
    !mayOverflow[axis] && size[axis] !== 0 && excess[axis] > UNSEEN[axis] * block.fontSize;
  if (overflows("x")) return `is ${rounded(excess.x)} too wide for ${box}`;
  return overflows("y") ? `is ${rounded(excess.y)} too high for ${box}` : undefined;
}

export function splitWordOf({ lines, glyphs }: TextBlock): string | undefined {
  const line = lines.find(({ splitsWord }) => splitsWord);
  if (!line) return undefined;
  const rest = glyphs.slice(line.start).map(({ character }) => character);
  return /\S*/.exec(rest.join("").trimStart())![0];
}
