import type { TextLength, TextSpan } from "../../index.js";
import { scaled, sum, type Style, type StyledText } from "./markup.js";

/** Where a generator finds a character. Lengths are in ems. */
export interface Face {
  readonly ascent: number;
  readonly descent: number;
  readonly lineHeight: number;
  readonly tabStop?: number;
  readonly subscriptSize?: number;
  readonly superscriptSize?: number;
  /** Undefined for a character that it lacks. */
  advanceOf(character: string): number | undefined;
  /** What the pair adds after its first character, and after its second. */
  kerningOf?(left: string, right: string): readonly [number, number];
  spacingOf?(em: TextLength): Pick<TextSpan, "spacing" | "wordSpacing">;
}

/** Gives the same object for characters that share a face. */
export type FaceFinder = (character: string, style: Style) => Face;

const SMALL_CAPS = 0.8;
/** They take no room when the font has no glyph for them. */
export const INVISIBLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\uFE00-\uFE0F]/u;

/** Unity changes case one character at a time, so "ß" stays as it is. */
function inCase(character: string, { letterCase }: Style): string {
  if (letterCase === undefined) return character;
  const changed = letterCase === "lower" ? character.toLowerCase() : character.toUpperCase();
  return changed.length === character.length ? changed : character;
}

interface Group extends StyledText {
  readonly face: Face;
  /** Small capitals and subscripts are narrower, on a line of the usual height. */
  readonly shrink: number;
  text: string;
}

function groupsOf({ text, style, gap }: StyledText, faceOf: FaceFinder): Group[] {
  const groups: Group[] = [];
  for (const typed of text) {
    const character = inCase(typed, style);
    const face = faceOf(character, style);
    const script = style.script && (style.script === "sub" ? face.subscriptSize : face.superscriptSize);
    const shrink = (script ?? 1) * (style.letterCase === "small" && character !== typed ? SMALL_CAPS : 1);
    const last = groups.at(-1);
    if (last?.face === face && last.shrink === shrink) last.text += character;
    else groups.push({ text: character, style, face, shrink, gap: last ? undefined : gap });
  }
  return groups.length > 0 ? groups : [{ text, style, face: faceOf(" ", style), shrink: 1 }];
}

const unlessEmpty = <T extends object>(table: T): T | undefined => (Object.keys(table).length > 0 ? table : undefined);

function spanOf({ text, style, face, shrink, gap }: Group, next: Group | undefined): TextSpan {
  const characters = [...text];
  const advances: Record<string, number> = {};
  const kerning: Record<string, number> = {};
  const lateKerning: Record<string, number> = {};
  const following = next?.face === face ? [...next.text.slice(0, 2)][0] : undefined;
  characters.forEach((character, at) => {
    advances[character] ??= face.advanceOf(character) ?? 0;
    const right = characters[at + 1] ?? following;
    if (right === undefined || !face.kerningOf) return;
    const [first, second] = face.kerningOf(character, right);
    if (first !== 0) kerning[character + right] = first;
    if (second !== 0) lateKerning[character + right] = second;
  });
  const { size, indent, lineHeight, noBreak } = style;
  const { spacing, wordSpacing } = face.spacingOf?.(size) ?? {};
  return withoutBlanks({
    length: text.length,
    em: scaled(size, shrink),
    ascent: face.ascent / shrink,
    descent: face.descent / shrink,
    lineHeight: face.lineHeight / shrink,
    advances,
    kerning: unlessEmpty(kerning),
    lateKerning: unlessEmpty(lateKerning),
    tabStop: text.includes("\t") ? face.tabStop : undefined,
    spacing: sum(spacing ?? [0, 0], style.spacing),
    wordSpacing,
    gap,
    indent: indent?.length,
    indentShare: indent?.share,
    linePitch: lineHeight && sum(lineHeight.length, scaled(size, lineHeight.share * face.lineHeight)),
    noBreak,
  });
}

/** Leaves out the optional fields that say nothing, which keeps a scene short. */
export function withoutBlanks<T extends object>(fields: T): T {
  const kept: Partial<T> = {};
  for (const key in fields) {
    const value = fields[key];
    if (value === undefined || value === false) continue;
    const isNoSpacing = Array.isArray(value) && value[0] === 0 && value[1] === 0 && /spacing$/i.test(key);
    if (!isNoSpacing) kept[key] = value;
  }
  return kept as T;
}

/** The text as it is shown, its spans, and the style of each. */
export function spansOf(
  pieces: readonly StyledText[],
  faceOf: FaceFinder,
): { text: string; spans: TextSpan[]; styles: Style[] } {
  const groups = pieces.flatMap((piece) => groupsOf(piece, faceOf));
  return {
    text: groups.map(({ text }) => text).join(""),
    spans: groups.map((group, at) => spanOf(group, groups[at + 1])),
    styles: groups.map(({ style }) => style),
  };
}
