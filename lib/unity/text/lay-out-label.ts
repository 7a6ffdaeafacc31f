import { fitText, textScaleOf, type RectTransform, type TextBlock, type Typeset, type Vector2 } from "../../index.js";
import type { DrawnLine, TextLayout, TextRun } from "../facts/node-facts.js";
import type { Label } from "./label.js";

type Line = TextBlock["lines"][number];

const SHARES = { left: 0, center: 0.5, right: 1, top: 0, middle: 0.5, bottom: 1 } as const;
const HIDING: readonly Label["overflowMode"][] = ["ellipsis", "truncate", "page", "linked"];
/** In ems. Side bearings, and the room above capitals and below the baseline, stick out before any ink does. */
const UNSEEN = { x: 0.25, y: 0.5 };
/** A line that is too low by less than this, in units, may still be drawn: Unity rounds the box to pixels too. */
const ROUNDING = 1;
/** No face, however condensed, is under this share of a typical one's width, or has lines of fewer ems. */
const NARROWEST = { share: 0.5, line: 0.8 };

const rounded = (length: number): number => Math.round(length * 10) / 10;

function inNarrowestFont(typeset: Typeset): Typeset {
  const spans = typeset.spans.map((span) => ({
    ...span,
    ascent: NARROWEST.line,
    descent: 0,
    lineHeight: NARROWEST.line,
    kerning: undefined,
    advances: Object.fromEntries(
      Object.entries(span.advances).map(([character, advance]) => [character, advance * NARROWEST.share]),
    ),
  }));
  return { ...typeset, generator: "estimate", spans };
}

/** A block in the room that a node's margins leave. */
interface Fit {
  readonly block: TextBlock;
  readonly room: Vector2;
  readonly shown: readonly Line[];
  readonly excess: Vector2;
}

function fit({ text, wrap, overflowMode }: Label, typeset: Typeset, node: RectTransform): Fit {
  const size = { x: node.width.value, y: node.height.value };
  const { left = 0, right = 0, top = 0, bottom = 0 } = typeset.margin ?? {};
  const room = { x: size.x - left - right, y: size.y - top - bottom };
  const block = fitText({ text, wrap, typeset, scale: textScaleOf(node, typeset) }, size);
  const hides = HIDING.includes(overflowMode);
  const shown = block.lines.filter((line) => !hides || line.bottom <= room.y + ROUNDING);
  const inked = block.lines.filter((line) => line.text !== "").at(-1);
  const excess = { x: Math.max(0, block.size.x - size.x), y: Math.max(0, (inked?.bottom ?? 0) - size.y) };
  return { block, room, shown, excess };
}

function problemOf(
  { mayOverflow, overflowMode }: Label,
  { block, shown, excess }: Fit,
  size: Vector2,
): string | undefined {
  const [lines, left] = [block.lines, shown].map((each) => each.filter((line) => line.text !== "").length);
  const box = `its ${rounded(size.x)}x${rounded(size.y)} box`;
  if (left === 0 && lines > 0)
    return `is not drawn at all: one line is ${rounded(block.lines[0].bottom)} high, in ${box}`;
  // A box of no length on an axis is a point to set the text from.
  const overflows = (axis: "x" | "y"): boolean =>
    !mayOverflow[axis] && size[axis] > 0 && excess[axis] > UNSEEN[axis] * block.fontSize;
  if (overflowMode === "truncate" && !mayOverflow.y && left < lines)
    return `loses ${lines - left} of its ${lines} lines in ${box}`;
  if (overflows("x")) return `is ${rounded(excess.x)} wider than ${box}`;
  return overflows("y") ? `is ${rounded(excess.y)} higher than ${box}` : undefined;
}

function splitWordOf({ lines, glyphs }: TextBlock): string | undefined {
  const line = lines.find(({ splitsWord }) => splitsWord);
  if (!line) return undefined;
  const rest = glyphs.slice(line.start).map(({ character }) => character);
  return /\S*/.exec(rest.join("").trimStart())![0];
}

/** Cuts a line that the overflow mode ends early, and returns the glyph that it then ends before. */
function endOf(label: Label, { block, room, shown }: Fit, line: Line): { end: number; mark: string } {
  const isCut = line.width > room.x + ROUNDING || (line === shown.at(-1) && shown.length < block.lines.length);
  const hasMark = isCut && label.overflowMode === "ellipsis";
  const limit =
    HIDING.includes(label.overflowMode) && isCut && !(label.mayOverflow.x && !label.mayOverflow.y) ? room.x : Infinity;
  const fits = (at: number): boolean =>
    !block.glyphs[at].isSpace &&
    block.xs[at] + block.glyphs[at].advance + (hasMark ? block.fontSize : 0) <= limit + ROUNDING;
  let { end } = line;
  while (end > line.start && !fits(end - 1)) end--;
  return { end, mark: hasMark ? "…" : "" };
}

function runsOf(label: Label, fitted: Fit, line: Line): TextRun[] {
  const { glyphs, xs, fontSize } = fitted.block;
  const { end, mark } = endOf(label, fitted, line);
  const runs: TextRun[] = [];
  for (let from = line.start, to = from; from < end; from = to) {
    const { face } = glyphs[from];
    let text = "";
    while (to < end && glyphs[to].face === face) text += glyphs[to++].character;
    const { bold, italic, color } = label.styles[face.index];
    const added = to === end ? mark : "";
    const width = xs[to - 1] + glyphs[to - 1].advance - xs[from] + added.length * fontSize;
    runs.push({ text: text + added, x: xs[from], width, fontSize: face.em, bold, italic, color });
  }
  return runs;
}

function linesOf(label: Label, fitted: Fit): DrawnLine[] {
  const { room, shown } = fitted;
  const { left = 0, top = 0 } = label.typeset.margin ?? {};
  const down = top + (room.y - (shown.at(-1)?.bottom ?? 0)) * SHARES[label.alignment.y];
  return shown.map((line) => {
    const runs = runsOf(label, fitted, line);
    const width = runs.length > 0 ? runs.at(-1)!.x + runs.at(-1)!.width : 0;
    const x = left + (room.x - width) * SHARES[label.alignment.x];
    return {
      text: runs.map(({ text }) => text).join(""),
      x,
      width,
      top: down + line.top,
      baseline: down + line.baseline,
      bottom: down + line.bottom,
      runs: runs.map((run) => ({ ...run, x: x + run.x })),
    };
  });
}

/** Sets a label in its node. What rests on a guess is judged in the narrowest font that there could be. */
export function layOutLabel(label: Label, node: RectTransform): TextLayout {
  const fitted = fit(label, label.typeset, node);
  const { isGuess } = label.font;
  const judged = isGuess ? fit(label, inNarrowestFont(label.typeset), node) : fitted;
  const problem = problemOf(label, judged, { x: node.width.value, y: node.height.value });
  return {
    fontSize: fitted.block.fontSize,
    lines: linesOf(label, fitted),
    hiddenLines: fitted.block.lines.length - fitted.shown.length,
    excess: fitted.excess,
    splitWord: splitWordOf(judged.block),
    problem: problem && `${isGuess ? "Even in the narrowest font, its" : "Its"} text ${problem}.`,
  };
}
