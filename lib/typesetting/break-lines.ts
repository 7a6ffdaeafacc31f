import type { Glyph } from "./glyphs.js";
import { lengthAt, type Typeset } from "./typeset.js";

export interface BrokenLine {
  /** Its glyphs, with the white space and the newline at its end. */
  readonly start: number;
  readonly end: number;
  /** To the end of its last visible glyph, and of its last glyph of any kind. */
  readonly width: number;
  readonly fullWidth: number;
  /** Whether it ends inside a word that fits no line. */
  readonly splitsWord: boolean;
}

const SLACK = 1e-4;
const JUSTIFIED_ROOM = 1.05;

/** Fills lines of the width `room` one by one. Also gives each glyph's place on its line. */
export function breakLines(
  glyphs: readonly Glyph[],
  typeset: Typeset,
  fontSize: number,
  room: number,
): { lines: BrokenLine[]; xs: number[] } {
  const lines: BrokenLine[] = [];
  const xs: number[] = [];
  const limit = room * (typeset.isJustified ? JUSTIFIED_ROOM : 1) + SLACK;
  const wrapsSpaces = typeset.keepsSpaces && typeset.generator !== "legacy";
  const indentOf = ({ face: { span } }: Glyph): number =>
    lengthAt(span.indent, fontSize) + (room === Infinity ? 0 : room * (span.indentShare ?? 0));

  function lineFrom(start: number): BrokenLine {
    let [pen, indent, width, fullWidth] = [0, 0, 0, 0];
    let atBreak: BrokenLine | undefined;
    const upTo = (end: number, splitsWord: boolean = false): BrokenLine => ({
      start,
      end,
      width,
      fullWidth,
      splitsWord,
    });
    for (let at = start; at < glyphs.length; at++) {
      const glyph = glyphs[at];
      const wanted = indentOf(glyph);
      if (wanted !== indent && wanted !== 0) pen = wanted;
      indent = wanted;
      pen += glyph.gap;
      xs[at] = pen;
      if (glyph.character === "\n") return upTo(at + 1);
      if (at > start && glyph.mayStartLine) atBreak = upTo(at);
      const right = pen + glyph.advance;
      if (right > limit && at > start && (!glyph.isSpace || wrapsSpaces)) return atBreak ?? upTo(at, !glyph.isSpace);
      if (!glyph.isSpace) width = right;
      fullWidth = right;
      const tabStop = glyph.character === "\t" ? (glyph.face.span.tabStop ?? 0) * glyph.face.em : 0;
      pen = tabStop > 0 ? (Math.floor(pen / tabStop) + 1) * tabStop : right + glyph.after;
    }
    return upTo(glyphs.length);
  }

  for (let start = 0; start < glyphs.length; start = lines.at(-1)!.end) lines.push(lineFrom(start));
  return { lines, xs };
}
