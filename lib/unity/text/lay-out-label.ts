import { textScaleOf, type Vector2 } from "../../index.js";
import type { TextGraphic, TextLayout } from "../facts/node-facts.js";
import { fitLabel } from "./fit-label.js";
import { excessOf, inNarrowestFont, problemOf, splitWordOf } from "./judge-fit.js";
import type { Label } from "./label.js";
import { placeLines } from "./place-lines.js";

/** What rests on a guess is judged in the narrowest font that there could be. */
function layOut(label: Label, size: Vector2, scale: number): TextLayout {
  const { typeset, font } = label;
  const fit = fitLabel(label, typeset, size, scale);
  const judged = font.isGuess ? fitLabel(label, inNarrowestFont(typeset), size, scale) : fit;
  const problem = problemOf(label, judged);
  return {
    fontSize: fit.block.fontSize,
    lines: placeLines(label, fit),
    hiddenLines: fit.block.lines.length - fit.shown.length,
    excess: excessOf(fit),
    splitWord: splitWordOf(judged.block),
    problem: problem && `${font.isGuess ? "Even in the narrowest font, its" : "Its"} text ${problem}.`,
  };
}

/** Keeps its last answer, since each rule asks, and most text has one size on every screen. */
export function layOutLabel(label: Label): TextGraphic["layOut"] {
  let last: { readonly key: string; readonly layout: TextLayout } | undefined;
  return (node) => {
    const [x, y, scale] = [node.width.value, node.height.value, textScaleOf(node, label.typeset)];
    const key = `${x} ${y} ${scale}`;
    if (last?.key !== key) last = { key, layout: layOut(label, { x, y }, scale) };
    return last.layout;
  };
}
