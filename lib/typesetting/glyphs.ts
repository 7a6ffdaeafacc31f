import { lettersOf } from "./letters.js";
import { lengthAt, type TextSpan, type Typeset } from "./typeset.js";

/** A span's face at one size, in the node's units. */
export interface SizedFace {
  readonly span: TextSpan;
  /** Of the span. */
  readonly index: number;
  readonly em: number;
  readonly ascent: number;
  readonly descent: number;
  readonly lineHeight: number;
}

export interface Glyph {
  readonly character: string;
  /** In the text. */
  readonly offset: number;
  readonly face: SizedFace;
  /** Left empty before it. */
  readonly gap: number;
  readonly advance: number;
  /** Kerning and spacing, which count only when another glyph follows on the line. */
  readonly after: number;
  readonly isSpace: boolean;
  readonly mayStartLine: boolean;
}

/** Legacy Text scales kerning down in fonts of fewer pixels than this. */
const FULL_KERNING_PIXELS = 25;
/** Keeps a product such as 10 × 1.1 from falling short of a whole number. */
const HAIR = 1e-4;

/** From ems to units, for a size of font. */
interface Scaling {
  readonly em: number;
  length(ems: number): number;
  advance(ems: number): number;
  kerning(ems: number): number;
}

function exact(em: number): Scaling {
  const length = (ems: number): number => ems * em;
  return { em, length, advance: length, kerning: length };
}

function inWholePixels(em: number, scale: number): Scaling {
  const pixels = Math.floor(em * scale + HAIR);
  const whole = (length: number): number => Math.round(length) / scale;
  return {
    em: pixels / scale,
    length: (ems) => whole(ems * pixels),
    advance: (ems) => whole(Math.round(ems * pixels * 64) / 64),
    kerning: (ems) => whole(ems * pixels * Math.min(1, pixels / FULL_KERNING_PIXELS)),
  };
}

/** A text's glyphs, and the face that an empty line has. `scale` is in screen pixels to the unit. */
export function glyphsOf(
  text: string,
  typeset: Typeset,
  fontSize: number,
  scale: number,
): { glyphs: Glyph[]; firstFace: SizedFace } {
  const letters = lettersOf(text, typeset);
  const glyphs: Glyph[] = [];
  const faces = typeset.spans.map((span, index): SizedFace => {
    const em = Math.max(0, lengthAt(span.em, fontSize));
    const to = typeset.generator === "legacy" ? inWholePixels(em, scale) : exact(em);
    const [ascent, descent, lineHeight] = [to.length(span.ascent), to.length(span.descent), to.length(span.lineHeight)];
    const face = { span, index, em: to.em, ascent, descent, lineHeight };
    const spacing = lengthAt(span.spacing, fontSize);
    const wordSpacing = lengthAt(span.wordSpacing, fontSize);
    for (let gap = lengthAt(span.gap, fontSize); letters[glyphs.length]?.spanIndex === index; gap = 0) {
      const { character, offset, advance, kerning, isSpace, mayStartLine } = letters[glyphs.length];
      const after = to.kerning(kerning) + spacing + (isSpace ? wordSpacing : 0);
      glyphs.push({ character, offset, face, gap, advance: to.advance(advance), after, isSpace, mayStartLine });
    }
    return face;
  });
  return { glyphs, firstFace: faces[0] };
}
