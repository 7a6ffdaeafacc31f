import type { DrawnLine, TextRun } from "../facts/node-facts.js";
import { hidesExcess, ROUNDING, type Fit, type Line } from "./fit-label.js";
import type { Label } from "./label.js";

/** It counts as one em wide. */
const ELLIPSIS = "…";

/** The glyph that a line is drawn up to, and the mark that follows. */
function endOf(label: Label, { block, room, shown }: Fit, line: Line): { end: number; mark: string } {
  const isLastShown = line === shown.at(-1) && shown.length < block.lines.length;
  // Legacy Text hides whole lines only.
  const isCut = hidesExcess(label) && label.mayOverflow.y && (isLastShown || line.width > room.x + ROUNDING);
  const mark = isCut && label.overflowMode === "ellipsis" ? ELLIPSIS : "";
  const limit = isCut ? room.x - mark.length * block.fontSize + ROUNDING : Infinity;
  const isDrawn = (at: number): boolean =>
    !block.glyphs[at].isSpace && block.xs[at] + block.glyphs[at].advance <= limit;
  let { end } = line;
  while (end > line.start && !isDrawn(end - 1)) end--;
  return { end, mark };
}

function runsOf(label: Label, fit: Fit, line: Line): TextRun[] {
  const { glyphs, xs, fontSize } = fit.block;
  const { end, mark } = endOf(label, fit, line);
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

/** The lines that are drawn, each in its place in the node. */
export function placeLines(label: Label, fit: Fit): DrawnLine[] {
  const down = fit.startOf("y", fit.shown.at(-1)?.bottom ?? 0);
  return fit.shown.map((line) => {
    const runs = runsOf(label, fit, line);
    const width = runs.length > 0 ? runs.at(-1)!.x + runs.at(-1)!.width : 0;
    const x = fit.startOf("x", width);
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
