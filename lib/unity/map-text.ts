import type { SceneComponent } from "../index.js";
import { asMap, asNumber, asText } from "./fields.js";
import type { ScriptContext, ScriptMapping, UnityFont } from "./script-mapping.js";

/** A typical sans-serif face, as shares of the font's size. */
const CHAR_WIDTH = 0.5;
const LINE_HEIGHT = 1.15;
const MAX_FONT_SIZE = 1e6;

const TEXT_TAGS = /<\/?(?:b|i|size|color|material)(?:=[^<>]*)?>/gi;
const TMP_TAGS =
  /<#[\da-f]{3,8}>|<\/?(?:[abisu]|align|allcaps|alpha|color|cspace|font(?:-weight)?|gradient|indent|line-(?:height|indent)|link|lowercase|margin(?:-left|-right)?|mark|material|mspace|nobr|noparse|page|pos|rotate|size|smallcaps|space|style|su[bp]|uppercase|voffset|width)(?:[= ][^<>]*)?>/gi;
const PICTURE_TAGS = /<(?:sprite|quad)\b[^<>]*>/gi;
/** Markup that no measurer of one font can account for. */
const SIZING_TAGS = /<(?:b|size|font|sprite|quad|[cm]?space|indent|line-height|margin|pos|su[bp])\b/i;

interface Label {
  readonly text: string;
  readonly font: UnityFont;
  readonly wrap: boolean;
  /** Whether its markup, margins or fitting change its size in ways that are left out. */
  readonly isIrregular: boolean;
}

function fontOf(asset: unknown, size: number, style: number, lineSpacing: number): UnityFont {
  return {
    guid: asText(asMap(asset).guid),
    size: size > 0 && size < MAX_FONT_SIZE ? size : 14,
    bold: (style & 1) !== 0,
    italic: (style & 2) !== 0,
    lineSpacing: lineSpacing > 0 && lineSpacing < 100 ? lineSpacing : 1,
  };
}

function toComponent({ text, font, wrap, isIrregular }: Label, context: ScriptContext): SceneComponent {
  const measurer = context.measurer?.(font);
  if (!measurer) context.estimate("The size of its text is estimated, without the font.");
  else if (isIrregular) context.estimate("The size of its text is estimated, without its markup, margins or best fit.");
  const monospace = { charWidth: font.size * CHAR_WIDTH, lineHeight: font.size * LINE_HEIGHT * font.lineSpacing };
  return { type: "Text", text, wrap, ...(measurer ? { measurer } : { monospace }) };
}

export const mapText: ScriptMapping = (fields, context) => {
  const data = asMap(fields.m_FontData);
  const raw = asText(fields.m_Text);
  const isRich = data.m_RichText !== "0";
  const label = {
    text: isRich ? raw.replace(TEXT_TAGS, "").replace(PICTURE_TAGS, "□") : raw,
    font: fontOf(data.m_Font, Number(data.m_FontSize), Number(data.m_FontStyle), Number(data.m_LineSpacing)),
    wrap: data.m_HorizontalOverflow !== "1",
    isIrregular: data.m_BestFit === "1" || (isRich && SIZING_TAGS.test(raw)),
  };
  return toComponent(label, context);
};

export const mapTextMeshPro: ScriptMapping = (fields, context) => {
  const saved = asText(fields.m_text);
  const raw = fields.m_parseCtrlCharacters === "0" ? saved : saved.replaceAll("\\n", "\n");
  const isRich = fields.m_isRichText !== "0";
  // TextMeshPro's spacing is added to the line, in hundredths of the font's size.
  const lineSpacing = 1 + asNumber(fields.m_lineSpacing, 0) / 100 / LINE_HEIGHT;
  const hasMargin = Object.values(asMap(fields.m_margin)).some((side) => Number(side) !== 0);
  const label = {
    text: isRich ? raw.replace(/<br>/gi, "\n").replace(TMP_TAGS, "").replace(PICTURE_TAGS, "□") : raw,
    font: fontOf(fields.m_fontAsset, Number(fields.m_fontSize), Number(fields.m_fontStyle), lineSpacing),
    wrap: [1, 2].includes(asNumber(fields.m_TextWrappingMode ?? fields.m_enableWordWrapping, 1)),
    isIrregular: hasMargin || fields.m_enableAutoSizing === "1" || (isRich && SIZING_TAGS.test(raw)),
  };
  return toComponent(label, context);
};
