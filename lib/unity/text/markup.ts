// Rich text, for TextMeshPro and for legacy Text, which knows a few of the same tags.

import type { TextLength } from "../../index.js";
import type { Color } from "../facts/node-facts.js";

export interface Style {
  readonly bold: boolean;
  readonly italic: boolean;
  readonly size: TextLength;
  readonly color: Color;
  readonly letterCase?: "upper" | "lower" | "small";
  readonly script?: "sub" | "sup";
  readonly spacing?: TextLength;
  readonly indent?: Measurement;
  readonly lineHeight?: Measurement;
  readonly noBreak?: boolean;
}

/** A length, plus a share of something that the tag decides. */
export interface Measurement {
  readonly length: TextLength;
  readonly share: number;
}

export interface StyledText {
  readonly text: string;
  readonly style: Style;
  /** Left empty before it. */
  readonly gap?: TextLength;
}

export interface Markup {
  readonly pieces: StyledText[];
  /** A tag that changes the text's size in a way that is left out. */
  readonly unreadTag?: string;
}

export type Dialect = "none" | "legacy" | "textMeshPro";

/** What a picture in a line counts as. */
export const PICTURE = "□";

const TAG = /<(\/?)(#|[a-z][a-z-]*)((?<=#)[\da-f]{3,8}|[= ][^<>]*)?>/gi;
const LEGACY_TAGS = new Set(["b", "i", "size", "color", "material", "quad"]);
const STRIPPED = new Set("u s a link mark align material gradient rotate page".split(" "));
const UNREAD = new Set(
  "font font-weight style margin margin-left margin-right width pos mspace voffset line-indent".split(" "),
);
// prettier-ignore
const NAMED_COLORS = new Map(Object.entries({
  black: "000", white: "fff", red: "f00", green: "0f0", lime: "0f0", blue: "00f", yellow: "ff0", cyan: "0ff",
  aqua: "0ff", magenta: "f0f", orange: "ff8000", purple: "a020f0", grey: "808080", gray: "808080",
}));
const MAX_LENGTH = 32767;

export const scaled = ([perSize, units]: TextLength, factor: number): TextLength => [perSize * factor, units * factor];
export const sum = (a: TextLength, b: TextLength = [0, 0]): TextLength => [a[0] + b[0], a[1] + b[1]];

function colorOf(value: string, around: Color): Color {
  const hex = NAMED_COLORS.get(value.toLowerCase()) ?? value.replace("#", "");
  if (!/^(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(hex)) return around;
  const parts = hex.length <= 4 ? [...hex].map((digit) => digit + digit) : hex.match(/../g)!;
  const [r, g, b, a = around.a] = parts.map((part) => parseInt(part, 16) / 255);
  return { r, g, b, a };
}

function measure(value: string, em: TextLength): Measurement {
  const number = Math.abs(parseFloat(value)) <= MAX_LENGTH ? parseFloat(value) : 0;
  if (value.endsWith("%")) return { length: [0, 0], share: number / 100 };
  return { length: value.endsWith("em") ? scaled(em, number) : [0, number], share: 0 };
}

function sizeOf(value: string): TextLength {
  const { length, share } = measure(value, [1, 0]);
  return sum(length, [/^[+-][\d.]+(px)?$/.test(value) ? 1 : share, 0]);
}

/** By tag, the part of the style that it sets, and to what. */
type Rule = { [K in keyof Style]-?: [K, (value: string, style: Style) => Style[K]] }[keyof Style];
const RULES = new Map<string, Rule>([
  ["b", ["bold", () => true]],
  ["i", ["italic", () => true]],
  ["size", ["size", sizeOf]],
  ["color", ["color", (value, { color }) => colorOf(value, color)]],
  ["#", ["color", (value, { color }) => colorOf(value, color)]],
  ["alpha", ["color", (value, { color }) => ({ ...color, a: colorOf(`000000${value.slice(1)}`, color).a })]],
  ["uppercase", ["letterCase", () => "upper"]],
  ["allcaps", ["letterCase", () => "upper"]],
  ["lowercase", ["letterCase", () => "lower"]],
  ["smallcaps", ["letterCase", () => "small"]],
  ["sub", ["script", () => "sub"]],
  ["sup", ["script", () => "sup"]],
  ["cspace", ["spacing", (value, { size }) => measure(value, size).length]],
  ["indent", ["indent", (value, { size }) => measure(value, size)]],
  ["line-height", ["lineHeight", (value, { size }) => measure(value, size)]],
  ["nobr", ["noBreak", () => true]],
]);

/** Splits a text at its tags. One that the dialect does not know is ordinary text. */
export function readMarkup(text: string, base: Style, dialect: Dialect): Markup {
  if (dialect === "none") return { pieces: [{ text, style: base }] };
  const pieces: StyledText[] = [];
  const earlier = new Map<keyof Style, unknown[]>();
  let [style, from, isLiteral] = [base, 0, false];
  let gap: TextLength | undefined;
  let unreadTag: string | undefined;

  function add(shown: string): void {
    if (shown === "") return;
    pieces.push({ text: shown, style, gap });
    gap = undefined;
  }

  function apply([key, read]: Rule, closes: boolean, value: string): void {
    const stack = earlier.get(key) ?? [];
    earlier.set(key, stack);
    if (!closes) stack.push(style[key]);
    style = { ...style, [key]: closes ? (stack.pop() ?? base[key]) : read(value, style) };
  }

  function actionOf(name: string, closes: boolean, value: string): (() => unknown) | undefined {
    if (dialect === "legacy" && !LEGACY_TAGS.has(name)) return undefined;
    if (name === "noparse") return () => (isLiteral = !closes);
    if (isLiteral) return undefined;
    if (RULES.has(name)) return () => apply(RULES.get(name)!, closes, value);
    if (name === "br") return () => add("\n");
    if (name === "space") return () => (gap = sum(measure(value, style.size).length, gap));
    if (name === (dialect === "legacy" ? "quad" : "sprite")) return () => (add(PICTURE), (unreadTag ??= name));
    if (UNREAD.has(name)) return () => (unreadTag ??= name);
    return STRIPPED.has(name) ? () => {} : undefined;
  }

  for (const { 0: tag, 1: slash, 2: name, 3: value = "", index } of text.matchAll(TAG)) {
    const action = actionOf(name.toLowerCase(), slash !== "", value.replace(/^=|["' ]/g, ""));
    if (!action) continue;
    add(text.slice(from, index));
    action();
    from = index + tag.length;
  }
  add(text.slice(from));
  return { pieces: pieces.length > 0 ? pieces : [{ text: "", style: base }], unreadTag };
}
