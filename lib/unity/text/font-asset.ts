import { asFinite, asList, asMap, asPositive, asText, guidIn, parseFields, type Fields } from "../fields.js";

/** A TextMeshPro font asset. Lengths are in ems, with the face's own scale applied. */
export interface FontAsset {
  readonly family: string;
  /** The length in ems of one of its points. */
  readonly point: number;
  readonly pointSize: number;
  readonly ascent: number;
  readonly descent: number;
  readonly lineHeight: number;
  readonly tabStop: number;
  readonly subscriptSize: number;
  readonly superscriptSize: number;
  /** As saved, since each generation scales them in its own way. */
  readonly boldSpacing: number;
  readonly normalSpacing: number;
  /** By code point. */
  readonly glyphs: ReadonlyMap<number, { readonly index: string; readonly advance: number }>;
  /** By two glyphs' indices with a space between: what is added after the first, and after the second. */
  readonly pairs: ReadonlyMap<string, readonly [number, number]>;
  /** The guid of the font file that it was made from. */
  readonly source: string;
  /** Whether it takes the characters that it lacks from that file, and in what fraction of a point. */
  readonly isDynamic: boolean;
  readonly advanceStep: number;
  /** Guids. By weight in hundreds, the upright face and the italic one. */
  readonly weights: readonly (readonly [string, string])[];
  readonly fallbacks: readonly string[];
}

/** The bit of the render mode that turns hinting off. */
const UNHINTED = 4;
/** An asset of many thousand glyphs is mostly these, and cutting them out costs far less than parsing them. */
const UNREAD_LISTS =
  /\n( +)m_(?:UsedGlyphRects|FreeGlyphRects|GlyphRect|\w+SubstitutionRecords|MarkTo\w+Records):.*(?:\r?\n\1[ -].*)*/g;
const UNREAD_LINES =
  /\n {4,}(?:m_(?:Width|Height|HorizontalBearing[XY]|AtlasIndex|ClassDefinitionType|[XY]Placement|YAdvance|FeatureLookupFlags)|[xy](?:Offset|Placement)?|yAdvance|width|height): .*/g;

/** The fields of the script in an `.asset` file that has this field, which spares parsing its atlas. */
export function scriptFieldsIn(text: string, field: RegExp): Fields {
  const body = text.split(/^--- !u!.*$/m).find((part) => /^\s*MonoBehaviour:/.test(part) && field.test(part));
  if (body === undefined) throw new Error("it is binary, cut short, or another kind of asset");
  return asMap(parseFields(body.replace(UNREAD_LISTS, "").replace(UNREAD_LINES, "")).MonoBehaviour);
}

const mapsIn = (list: unknown): Fields[] => asList(list).map(asMap);
const finite = (value: unknown, fallback: number = 0): number => asFinite(value, fallback);

type Tables = Pick<FontAsset, "glyphs" | "pairs">;

function readTables(fields: Fields, point: number): Tables {
  const byIndex = new Map(mapsIn(fields.m_GlyphTable).map((glyph) => [glyph.m_Index, glyph]));
  const glyphs = mapsIn(fields.m_CharacterTable).map(({ m_Unicode, m_GlyphIndex, m_Scale }) => {
    const points = finite(asMap(byIndex.get(m_GlyphIndex)?.m_Metrics).m_HorizontalAdvance);
    return [Number(m_Unicode), { index: asText(m_GlyphIndex), advance: points * finite(m_Scale, 1) * point }] as const;
  });
  const pairs = mapsIn(asMap(fields.m_FontFeatureTable).m_GlyphPairAdjustmentRecords).map((pair) => {
    const sides = [pair.m_FirstAdjustmentRecord, pair.m_SecondAdjustmentRecord].map(asMap);
    const [first, second] = sides.map((side) => finite(asMap(side.m_GlyphValueRecord).m_XAdvance) * point);
    return [sides.map((side) => side.m_GlyphIndex).join(" "), [first, second]] as const;
  });
  // Of a pair that is listed twice, the first counts.
  return { glyphs: new Map(glyphs), pairs: new Map(pairs.reverse()) };
}

function readOldTables(fields: Fields, point: number): Tables {
  const glyphs = mapsIn(fields.m_glyphInfoList).map(
    ({ id, xAdvance, scale }) =>
      [Number(id), { index: asText(id), advance: finite(xAdvance) * asPositive(scale, 1) * point }] as const,
  );
  const pairs = mapsIn(asMap(fields.m_kerningInfo).kerningPairs).map((pair) => {
    const sides = [pair.m_FirstGlyphAdjustments, pair.m_SecondGlyphAdjustments];
    const [first, second] = sides.map((side) => finite(asMap(side).xAdvance) * point);
    return [`${asText(pair.m_FirstGlyph)} ${asText(pair.m_SecondGlyph)}`, [first, second]] as const;
  });
  return { glyphs: new Map(glyphs), pairs: new Map(pairs.reverse()) };
}

/** The old format's face, under the names of the new. */
function renamedFace({ Name, PointSize, Scale, LineHeight, Ascender, Descender, TabWidth, SubSize }: Fields): Fields {
  return {
    m_FamilyName: Name,
    m_PointSize: PointSize,
    m_Scale: Scale,
    m_LineHeight: LineHeight,
    m_AscentLine: Ascender,
    m_DescentLine: Descender,
    m_TabWidth: TabWidth,
    m_SubscriptSize: SubSize,
    m_SuperscriptSize: SubSize,
  };
}

/** Reads an `.asset` file in either format. Throws an error that finishes the sentence "It cannot be read: ...". */
export function readFontAsset(text: string): FontAsset {
  const fields = scriptFieldsIn(text, /m_FaceInfo:|m_fontInfo:/);
  const isOld = asText(fields.m_Version) === "";
  const face = isOld ? renamedFace(asMap(fields.m_fontInfo)) : asMap(fields.m_FaceInfo);
  const pointSize = asPositive(face.m_PointSize, 0);
  if (pointSize === 0) throw new Error("it has no point size");
  // Every version writes this after its tables.
  if ("m_ObjectHideFlags" in fields && !("boldSpacing" in fields)) throw new Error("it is cut short");
  const point = asPositive(face.m_Scale, 1) / pointSize;
  return {
    ...(isOld ? readOldTables : readTables)(fields, point),
    family: asText(face.m_FamilyName),
    point,
    pointSize,
    ascent: finite(face.m_AscentLine) * point,
    descent: -finite(face.m_DescentLine) * point,
    lineHeight: finite(face.m_LineHeight) * point,
    tabStop: finite(face.m_TabWidth) * finite(fields.tabSize, 10) * point,
    subscriptSize: asPositive(face.m_SubscriptSize, 1),
    superscriptSize: asPositive(face.m_SuperscriptSize, 1),
    boldSpacing: finite(fields.boldSpacing, 7),
    normalSpacing: finite(fields.normalSpacingOffset),
    source: guidIn(fields.m_SourceFontFile) || asText(fields.m_SourceFontFileGUID),
    isDynamic: finite(fields.m_AtlasPopulationMode) !== 0,
    advanceStep: finite(fields.m_AtlasRenderMode) & UNHINTED ? 1 / 64 : 1,
    weights: mapsIn(isOld ? fields.fontWeights : fields.m_FontWeightTable).map((weight) => [
      guidIn(weight.regularTypeface),
      guidIn(weight.italicTypeface),
    ]),
    fallbacks: asList(isOld ? fields.fallbackFontAssets : fields.m_FallbackFontAssetTable).map(guidIn),
  };
}
