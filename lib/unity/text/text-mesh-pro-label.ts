import type { Edges, TextLength } from "../../index.js";
import { asFinite, asMap, asText, colorIn, guidIn, type Fields } from "../fields.js";
import { ESTIMATED_FACE, fontSizeOf, isUniform, LINE_HEIGHT, lineFactorOf, markupOf, missingDoubt } from "./label.js";
import { NO_FONT, unreadTagDoubt, type Label, type LabelContext } from "./label.js";
import type { Style } from "./markup.js";
import { spansOf, withoutBlanks } from "./spans.js";
import { spacingIn, standInFor, TextMeshProFaces, type Generation } from "./text-mesh-pro-faces.js";

const OVERFLOW_MODES = ["overflow", "ellipsis", "masking", "truncate", "scrollRect", "page", "linked"] as const;
const FontStyle = { bold: 1, italic: 2, lower: 8, upper: 16, small: 32, sup: 128, sub: 256 } as const;
const Align = { center: 2 | 32, right: 4, justified: 8 | 16, top: 256, bottom: 1024 } as const;
/** In `m_textAlignment`, once the two newer fields have taken over. */
const ALIGNMENT_MOVED = 65535;
const [KERN_FEATURE, NO_FEATURES] = ["6e72656b", "00000000"];
const ESCAPE = /\\(?:[nrt]|u[\da-fA-F]{4}|U(?:000[\da-fA-F]|0010)[\da-fA-F]{4})/g;
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t" };

const unescaped = (escape: string): string => ESCAPES[escape[1]] ?? String.fromCodePoint(parseInt(escape.slice(2), 16));

/** Prefabs keep the fields of the version that last saved them, so the project's manifest is asked first. */
function generationOf(fields: Fields, { assets }: LabelContext): Generation {
  const saved = "m_TextWrappingMode" in fields ? 3 : "m_HorizontalAlignment" in fields ? 2 : 1;
  return assets.textGeneration() ?? saved;
}

function kerns({ m_ActiveFontFeatures: features = NO_FEATURES, m_enableKerning }: Fields): boolean {
  return features === NO_FEATURES ? m_enableKerning === "1" : asText(features).includes(KERN_FEATURE);
}

function styleOf(fields: Fields): Style {
  const has = (name: keyof typeof FontStyle): boolean => (Number(fields.m_fontStyle) & FontStyle[name]) !== 0;
  return {
    bold: has("bold"),
    italic: has("italic"),
    size: [1, 0],
    color: colorIn(fields.m_fontColor ?? fields.m_Color),
    letterCase: (["upper", "lower", "small"] as const).find(has),
    script: (["sup", "sub"] as const).find(has),
  };
}

function alignmentBitsOf({ m_textAlignment, m_HorizontalAlignment, m_VerticalAlignment }: Fields): number {
  const old = asFinite(m_textAlignment, ALIGNMENT_MOVED);
  return old === ALIGNMENT_MOVED ? Number(m_HorizontalAlignment) | asFinite(m_VerticalAlignment, Align.top) : old;
}

function marginOf(saved: unknown): Edges | undefined {
  const [left, top, right, bottom] = [..."xyzw"].map((side) => asFinite(asMap(saved)[side], 0));
  return left || top || right || bottom ? { left, right, top, bottom } : undefined;
}

/** Reads a TextMeshProUGUI. */
export function textMeshProLabel(fields: Fields, context: LabelContext): Label {
  const { assets } = context;
  const generation = generationOf(fields, context);
  const guid = guidIn(fields.m_fontAsset) || assets.textSettings().defaultFont;
  const found = assets.fontAsset(guid);
  const asset = found ?? standInFor(guid);
  const options = {
    generation,
    weight: asFinite(fields.m_fontWeight, 400),
    kerns: kerns(fields),
    characterSpacing: asFinite(fields.m_characterSpacing, 0),
    wordSpacing: asFinite(fields.m_wordSpacing, 0),
  };
  const faces = asset && new TextMeshProFaces(asset, options, assets);

  const base = styleOf(fields);
  const saved = asText(fields.m_text);
  const typed = fields.m_parseCtrlCharacters === "0" ? saved : saved.replace(ESCAPE, unescaped);
  const markup = markupOf(typed, base, fields.m_isRichText === "0" ? "none" : "textMeshPro", context);
  const { text, spans, styles } = spansOf(markup.pieces, faces?.find ?? (() => ESTIMATED_FACE));

  const spacingOf = (field: unknown): TextLength =>
    asset ? spacingIn(asset, generation, asFinite(field, 0), [1, 0]) : [asFinite(field, 0) / 100, 0];
  const isAutoSized = fields.m_enableAutoSizing === "1";
  const size = fontSizeOf(fields.m_fontSize);
  const margin = marginOf(fields.m_margin);
  const wrapping = asFinite(fields.m_TextWrappingMode ?? fields.m_enableWordWrapping, 1);
  const overflowMode = OVERFLOW_MODES[Number(fields.m_overflowMode)] ?? "overflow";
  const bits = alignmentBitsOf(fields);
  const doubt = found ? (unreadTagDoubt(markup) ?? missingDoubt(faces?.missing)) : NO_FONT;
  const lineSpacing = lineFactorOf(1 + asFinite(fields.m_lineSpacing, 0) / 100 / LINE_HEIGHT);
  return {
    text,
    styles,
    color: base.color,
    typeset: withoutBlanks({
      generator: asset ? "textMeshPro" : "estimate",
      spans,
      fontSize: isAutoSized ? fontSizeOf(fields.m_fontSizeMax, size) : size,
      minFontSize: isAutoSized ? fontSizeOf(fields.m_fontSizeMin, 1) : undefined,
      margin,
      lineSpacing: spacingOf(fields.m_lineSpacing),
      paragraphSpacing: spacingOf(fields.m_paragraphSpacing),
      keepsSpaces: wrapping >= 2,
      dropsBlankEnd: generation === 3,
      isJustified: (bits & Align.justified) !== 0,
    }),
    wrap: wrapping === 1 || wrapping === 2,
    // Overflow is what a new text starts with, so only another mode shows an intent.
    mayOverflow: { x: overflowMode !== "overflow", y: overflowMode !== "overflow" },
    overflowMode,
    alignment: {
      x: bits & Align.center ? "center" : bits & Align.right ? "right" : "left",
      y: bits < Align.top || bits & Align.top ? "top" : bits & Align.bottom ? "bottom" : "middle",
    },
    font: { family: asset?.family ?? "", file: found && assets.pathOfFont(found.source), isGuess: doubt !== undefined },
    doubt,
    unityFont: { guid: guidIn(fields.m_fontAsset), size, bold: base.bold, italic: base.italic, lineSpacing },
    isPlain: !margin && !isAutoSized && isUniform(markup, base),
  };
}
