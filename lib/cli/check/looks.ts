import type { RectTransform } from "../../index.js";
import type { LookOf, PlacedLine } from "../../testing/look.js";
import { unityLooks } from "../../testing/unity-look.js";
import type { NodeFacts } from "../../unity/index.js";
import type { JudgedText } from "./text-fits.js";

type Facts = ReadonlyMap<RectTransform, NodeFacts>;

const SHARES = { left: 0, center: 0.5, right: 1, top: 0, middle: 0.5, bottom: 1 } as const;
/** No font is under this share of the width that stands in for a missing one. */
const NARROWEST = 0.5;

/** The looks that the rules are given, `textFits` among them. */
export function looksToJudge(facts: Facts): LookOf {
  const lookOf = unityLooks(facts);
  return (node) => {
    const [look, graphic] = [lookOf(node), facts.get(node)?.graphic];
    if (graphic?.kind !== "text") return look;
    return { ...look, text: { ...look?.text, layout: graphic.layOut(node) } satisfies JudgedText };
  };
}

/** Text whose font is missing keeps only the part that any font would cover. */
export function withLeastInk(lookOf: LookOf, facts: Facts): LookOf {
  return (node) => {
    const [look, graphic] = [lookOf(node), facts.get(node)?.graphic];
    const lines = look?.text?.lines;
    if (graphic?.kind !== "text" || !graphic.font.isGuess || !lines?.length) return look;
    const line = lines[Math.round((lines.length - 1) * SHARES[graphic.alignment.y])];
    const [first, last] = [line.runs.at(0), line.runs.at(-1)];
    if (!first || !last) return { ...look, text: undefined };
    const width = last.x + last.width - first.x;
    const x = first.x + width * (1 - NARROWEST) * SHARES[graphic.alignment.x];
    const least: PlacedLine = { ...line, runs: [{ ...first, x, width: width * NARROWEST }] };
    return { ...look, text: { ...look!.text, lines: [least] } };
  };
}
