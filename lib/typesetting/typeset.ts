// A text's fonts and styles as plain data: all that is needed to set it as Unity does, at any width, size and scale.

import type { Edges } from "../values/geometry.js";
import { isRecord } from "../values/options.js";

/** A length that follows auto-sizing: `perSize` times the font size, plus `units`. */
export type TextLength = readonly [perSize: number, units: number];

/** Consecutive characters in one face and style. Plain numbers are in ems. */
export interface TextSpan {
  /** In UTF-16 units. The last span takes the rest of the text. */
  readonly length: number;
  readonly em: TextLength;
  readonly ascent: number;
  /** Downwards. */
  readonly descent: number;
  readonly lineHeight: number;
  /** By character. */
  readonly advances: Readonly<Record<string, number>>;
  /** By pair of characters, what is added after the first, and after the second. */
  readonly kerning?: Readonly<Record<string, number>>;
  readonly lateKerning?: Readonly<Record<string, number>>;
  readonly tabStop?: number;
  /** After each character, and further after white space. */
  readonly spacing?: TextLength;
  readonly wordSpacing?: TextLength;
  /** Once, before its first character. */
  readonly gap?: TextLength;
  /** Where its lines start: a length, plus a share of the width. */
  readonly indent?: TextLength;
  readonly indentShare?: number;
  /** From the baseline before, in place of what the faces ask for. */
  readonly linePitch?: TextLength;
  readonly noBreak?: boolean;
}

export interface Typeset {
  /** Legacy Text works in whole screen pixels. An estimate is not rounded at all. */
  readonly generator: "textMeshPro" | "legacy" | "estimate";
  readonly spans: readonly TextSpan[];
  /** The size that its preferred sizes are for. */
  readonly fontSize: number;
  /** The range in which it is drawn as large as fits. Each is `fontSize` by default. */
  readonly minFontSize?: number;
  readonly maxFontSize?: number;
  readonly margin?: Edges;
  /** Multiplies the distance between lines. The two lengths are then added to it. */
  readonly lineFactor?: number;
  readonly lineSpacing?: TextLength;
  readonly paragraphSpacing?: TextLength;
  /** Whether white space takes room at the end of a line. */
  readonly keepsSpaces?: boolean;
  readonly dropsBlankEnd?: boolean;
  readonly isJustified?: boolean;
  /** For legacy Text. By default, the scale factor of the root's CanvasScaler. */
  readonly pixelsPerUnit?: number;
}

const EXAMPLE_SPAN: TextSpan = { length: 0, em: [1, 0], ascent: 0.9, descent: 0.2, lineHeight: 1.2, advances: {} };
const GENERATORS: readonly unknown[] = ["textMeshPro", "legacy", "estimate"];

const isLength = (value: unknown): boolean => Array.isArray(value) && [value[0], value[1]].every(Number.isFinite);
const isTable = (value: unknown): boolean => isRecord(value) && Object.values(value).every(Number.isFinite);
const areAll = (test: (value: unknown) => boolean, ...optional: unknown[]): boolean =>
  optional.every((value) => value === undefined || test(value));

function isSpan(span: unknown): boolean {
  return (
    isRecord(span) &&
    [span.length, span.ascent, span.descent, span.lineHeight].every(Number.isFinite) &&
    isLength(span.em) &&
    isTable(span.advances) &&
    areAll(isTable, span.kerning, span.lateKerning) &&
    areAll(Number.isFinite, span.tabStop, span.indentShare) &&
    areAll(isLength, span.spacing, span.wordSpacing, span.gap, span.indent, span.linePitch)
  );
}

function isTypeset(value: unknown): boolean {
  return (
    isRecord(value) &&
    GENERATORS.includes(value.generator) &&
    Number.isFinite(value.fontSize) &&
    Array.isArray(value.spans) &&
    value.spans.length > 0 &&
    value.spans.every(isSpan) &&
    areAll(isTable, value.margin) &&
    areAll(Number.isFinite, value.minFontSize, value.maxFontSize, value.lineFactor, value.pixelsPerUnit) &&
    areAll(isLength, value.lineSpacing, value.paragraphSpacing)
  );
}

export const TYPESET = {
  kind: "data",
  default: null as Typeset | null,
  expected: "the font metrics that the Unity importer writes",
  accepts: (value: unknown): value is Typeset | null => value === null || isTypeset(value),
  examples: [
    { generator: "textMeshPro", fontSize: 24, minFontSize: 8, spans: [EXAMPLE_SPAN] },
    { generator: "legacy", fontSize: 14, spans: [EXAMPLE_SPAN] },
  ],
} as const;

export const lengthAt = (length: TextLength | undefined, fontSize: number): number =>
  length === undefined ? 0 : length[0] * fontSize + length[1];
