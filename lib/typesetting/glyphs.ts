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
  readonly face: SizedFace;
  /** Left empty before it. */
  readonly gap: number;
  readonly advance: number;
  /** Kerning and spacing, which count only when another glyph follows on the line. */
  readonly after: number;
  readonly isSpace: boolean;
}

/** In ems, for a character that the text did not have when its fonts were read. */
const UNKNOWN_ADVANCE = 0.5;
/** Legacy Text scales kerning down in fonts of fewer pixels than this. */
const FULL_KERNING_PIXELS = 25;
/** Keeps a product such as 10 × 1.1 from falling short of a whole number. */
const HAIR = 1e-4;
const SPACE = /[\s\u200B]/;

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
  { spans, generator }: Typeset,
  fontSize: number,
  scale: number,
): { glyphs: Glyph[]; firstFace: SizedFace } {
  const glyphs: Glyph[] = [];
  const faces: SizedFace[] = [];
  const characters = [...text];
  let [offset, end] = [0, 0];
  for (const span of spans) {
    const em = Math.max(0, lengthAt(span.em, fontSize));
    const to = generator === "legacy" ? inWholePixels(em, scale) : exact(em);
    const [ascent, descent, lineHeight] = [span.ascent, span.descent, span.lineHeight].map(to.length);
    const face = { span, index: faces.length, em: to.em, ascent, descent, lineHeight };
    const [spacing, wordSpacing] = [lengthAt(span.spacing, fontSize), lengthAt(span.wordSpacing, fontSize)];
    const start = offset;
    end = faces.push(face) === spans.length ? Infinity : end + span.length;
    while (offset < end && glyphs.length < characters.length) {
      const at = glyphs.length;
      const character = characters[at];
      const isSpace = SPACE.test(character);
      const kerning =
        (span.kerning?.[character + characters[at + 1]] ?? 0) +
        (span.lateKerning?.[characters[at - 1] + character] ?? 0);
      glyphs.push({
        character,
        face,
        gap: offset === start ? lengthAt(span.gap, fontSize) : 0,
        advance: to.advance(span.advances[character] ?? (character === "\n" ? 0 : UNKNOWN_ADVANCE)),
        after: to.kerning(kerning) + spacing + (isSpace ? wordSpacing : 0),
        isSpace,
      });
      offset += character.length;
    }
  }
  return { glyphs, firstFace: faces[0] };
}
