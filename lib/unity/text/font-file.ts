import type { Font } from "opentype.js";
import { BOLD, REGULAR } from "./liberation-sans.js";

/** A TTF or an OTF. Lengths are in ems. */
export interface FontFile {
  readonly family: string;
  readonly file?: string;
  readonly isBold: boolean;
  readonly isItalic: boolean;
  readonly ascent: number;
  readonly descent: number;
  readonly lineHeight: number;
  /** Undefined for a character that it lacks. */
  advanceOf(character: string): number | undefined;
  /** From the old `kern` table, which is all that legacy Text reads. */
  oldKerningOf(left: string, right: string): number;
  kerningOf(left: string, right: string): number;
}

const MISSING_GLYPH = 0;

type Header = Pick<typeof REGULAR, "unitsPerEm" | "ascender" | "descender" | "lineGap">;

function heightsOf({
  unitsPerEm,
  ascender,
  descender,
  lineGap,
}: Header): Pick<FontFile, "ascent" | "descent" | "lineHeight"> {
  const [ascent, descent] = [ascender / unitsPerEm, -descender / unitsPerEm];
  return { ascent, descent, lineHeight: ascent + descent + lineGap / unitsPerEm };
}

/** Throws if the font is damaged. The library reads glyphs lazily, so every advance is read here. */
export function fontFileOf(font: Font, file: string): FontFile {
  const { unitsPerEm, kerningPairs, tables } = font as Font & { kerningPairs: Record<string, number> };
  const heights = heightsOf({ ...(tables.hhea as unknown as Header), unitsPerEm });
  if (!(heights.lineHeight > 0 && heights.lineHeight < Infinity)) throw new Error("it has no line height");
  const indices = Object.values<number>(tables.cmap.glyphIndexMap);
  const advances = new Map(indices.map((index) => [index, (font.glyphs.get(index).advanceWidth ?? 0) / unitsPerEm]));
  advances.delete(MISSING_GLYPH);
  const indexOf = (character: string): number => font.charToGlyphIndex(character) ?? MISSING_GLYPH;
  return {
    ...heights,
    family: font.getEnglishName("preferredFamily") ?? font.getEnglishName("fontFamily") ?? "",
    file,
    isBold: (tables.head.macStyle & 1) !== 0,
    isItalic: (tables.head.macStyle & 2) !== 0,
    advanceOf: (character) => advances.get(indexOf(character)),
    oldKerningOf: (left, right) => (kerningPairs[`${indexOf(left)},${indexOf(right)}`] ?? 0) / unitsPerEm,
    kerningOf: (left, right) => font.getKerningValue(indexOf(left), indexOf(right)) / unitsPerEm,
  };
}

function unpack(metrics: typeof REGULAR | typeof BOLD): FontFile {
  const tableOf = (groups: Record<string, string>, key: RegExp): Map<string, number> =>
    new Map(
      Object.entries(groups).flatMap(([value, keys]) =>
        keys.match(key)!.map((each) => [each, Number(value) / metrics.unitsPerEm] as const),
      ),
    );
  const [advances, pairs] = [tableOf(metrics.advances, /./gs), tableOf(metrics.kerning, /../gs)];
  const kerningOf = (left: string, right: string): number => pairs.get(left + right) ?? 0;
  return {
    ...heightsOf(metrics),
    family: "Liberation Sans",
    isBold: metrics === BOLD,
    isItalic: false,
    advanceOf: (character) => advances.get(character),
    oldKerningOf: kerningOf,
    kerningOf,
  };
}

let builtIn: readonly FontFile[] | undefined;

/** Unity's Arial, later LegacyRuntime, which measures as Liberation Sans: regular, then bold. */
export const builtInFont = (): readonly FontFile[] => (builtIn ??= [REGULAR, BOLD].map(unpack));
