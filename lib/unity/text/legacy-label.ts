import { asMap, asNumber, asText, colorIn, guidIn, idOf, type Fields } from "../fields.js";
import type { Assets } from "../project/assets.js";
import { builtInFont, type FontFile } from "./font-file.js";
import { ESTIMATED_FACE, fontSizeOf, HORIZONTAL, isUniform, lineFactorOf, markupOf } from "./label.js";
import { missingDoubt, NO_FONT, unreadTagDoubt, VERTICAL, type Label, type LabelContext } from "./label.js";
import type { Style } from "./markup.js";
import { INVISIBLE, spansOf, withoutBlanks, type Face } from "./spans.js";

const BUILT_IN = { guid: "0000000000000000e000000000000000", fileId: "10102" };
const OVERFLOW = "1";
const BEST_FIT = "The size of its text is estimated, without best fit.";
const NO_BOLD = "The size of its text is estimated: its font has no bold file.";

/** A font's own file, then those that its `.meta` falls back on. */
function familyOf(reference: unknown, assets: Assets): { files: readonly FontFile[]; staticSize?: number } {
  if (guidIn(reference) === BUILT_IN.guid && idOf(reference) === BUILT_IN.fileId) return { files: builtInFont() };
  const font = assets.font(guidIn(reference));
  if (!font) return { files: [] };
  const fallbacks = font.fallbacks.flatMap((guid) => assets.font(guid)?.file ?? []);
  return { files: [font.file, ...fallbacks], staticSize: font.staticSize };
}

/** Lines are as high as the first font says, whichever has the character. */
function faceOf(file: FontFile, { ascent, descent, lineHeight }: FontFile): Face {
  return {
    ascent,
    descent,
    lineHeight,
    advanceOf: (character) => (character === "\n" ? 0 : file.advanceOf(character)),
    kerningOf: (left, right) => [left === " " || right === " " ? 0 : file.oldKerningOf(left, right), 0],
  };
}

/** Reads a legacy Text. */
export function legacyLabel(fields: Fields, context: LabelContext): Label {
  const data = asMap(fields.m_FontData);
  const { files, staticSize } = familyOf(data.m_Font, context.assets);
  const [first] = files as readonly (FontFile | undefined)[];
  const fontStyle = staticSize ? 0 : Number(data.m_FontStyle);
  const color = colorIn(fields.m_Color);
  const base: Style = { bold: (fontStyle & 1) !== 0, italic: (fontStyle & 2) !== 0, size: [1, 0], color };
  const markup = markupOf(asText(fields.m_Text), base, data.m_RichText === "0" ? "none" : "legacy", context);

  const faces = new Map(files.map((file) => [file, faceOf(file, first!)]));
  const systemFace: Face = { ...(first ? faces.get(first)! : ESTIMATED_FACE), advanceOf: ESTIMATED_FACE.advanceOf };
  const family = files.filter((file) => file.family === first!.family);
  let missing: string | undefined;
  let lacksBold = false;
  const { text, spans, styles } = spansOf(markup.pieces, (character, { bold, italic }) => {
    if (!first) return ESTIMATED_FACE;
    const weighted = bold && !staticSize ? family.filter((file) => file.isBold) : [first];
    const styled = weighted.find((file) => file.isItalic === italic) ?? weighted.at(0);
    lacksBold ||= !styled;
    const has = (file: FontFile): boolean => INVISIBLE.test(character) || file.advanceOf(character) !== undefined;
    const file = [styled ?? first, ...files].find(has);
    if (!file) missing ??= character;
    return file ? faces.get(file)! : systemFace;
  });

  const size = fontSizeOf(data.m_FontSize, staticSize);
  const isBestFit = data.m_BestFit === "1" && !staticSize;
  const lineFactor = lineFactorOf(Number(data.m_LineSpacing));
  const mayOverflow = { x: data.m_HorizontalOverflow === OVERFLOW, y: data.m_VerticalOverflow === OVERFLOW };
  const alignment = asNumber(data.m_Alignment, 0);
  const fontDoubt = first ? (unreadTagDoubt(markup) ?? missingDoubt(missing)) : NO_FONT;
  return {
    text,
    styles,
    color,
    typeset: withoutBlanks({
      generator: first ? "legacy" : "estimate",
      spans,
      fontSize: size,
      minFontSize: isBestFit ? fontSizeOf(data.m_MinSize, 1) : undefined,
      maxFontSize: isBestFit ? fontSizeOf(data.m_MaxSize, size) : undefined,
      lineFactor: lineFactor === 1 ? undefined : lineFactor,
      keepsSpaces: true,
      pixelsPerUnit: staticSize ? staticSize / size : context.dynamicPixelsPerUnit,
    }),
    wrap: !mayOverflow.x,
    mayOverflow,
    overflowMode: mayOverflow.y ? "overflow" : "truncate",
    alignment: { x: HORIZONTAL[alignment % 3] ?? "left", y: VERTICAL[Math.floor(alignment / 3)] ?? "top" },
    font: { family: first?.family ?? "", file: first?.file, isGuess: fontDoubt !== undefined },
    doubt: fontDoubt ?? (isBestFit ? BEST_FIT : lacksBold ? NO_BOLD : undefined),
    unityFont: { guid: guidIn(data.m_Font), size, bold: base.bold, italic: base.italic, lineSpacing: lineFactor },
    isPlain: !isBestFit && isUniform(markup, base),
  };
}
