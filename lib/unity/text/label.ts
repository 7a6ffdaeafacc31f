import type { Typeset } from "../../index.js";
import type { TextGraphic } from "../facts/node-facts.js";
import type { Assets } from "../project/assets.js";
import type { UnityFont } from "../script-mapping.js";
import { lengthen } from "./lengthen.js";
import { readMarkup, type Dialect, type Markup, type Style } from "./markup.js";
import { INVISIBLE, type Face } from "./spans.js";

/** A Text or a TextMeshProUGUI, with its fonts read. */
export interface Label extends Pick<TextGraphic, "text" | "color" | "font" | "alignment" | "overflowMode"> {
  readonly typeset: Typeset;
  /** Of each span. */
  readonly styles: readonly Style[];
  readonly wrap: boolean;
  /** On which axes its settings mean it to be larger than its node. */
  readonly mayOverflow: { readonly x: boolean; readonly y: boolean };
  /** Why its size is a guess, when it is. */
  readonly doubt?: string;
  /** What the `measurer` option is asked for, and whether one font can then account for its size. */
  readonly unityFont: UnityFont;
  readonly isPlain: boolean;
}

export interface LabelContext {
  readonly assets: Assets;
  /** Whether to lengthen the text. */
  readonly pseudo: boolean;
  /** Of a canvas in world space. */
  readonly dynamicPixelsPerUnit: number | undefined;
}

/** A typical sans-serif face, in ems. */
export const CHAR_WIDTH = 0.5;
export const LINE_HEIGHT = 1.15;
const SQUARE = /[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}\p{Emoji_Presentation}\uFF01-\uFF60]/u;
export const ESTIMATED_FACE: Face = {
  ascent: 0.92,
  descent: LINE_HEIGHT - 0.92,
  lineHeight: LINE_HEIGHT,
  subscriptSize: 0.5,
  superscriptSize: 0.5,
  advanceOf: (character) => (INVISIBLE.test(character) ? 0 : SQUARE.test(character) ? 1 : CHAR_WIDTH),
};
export const NO_FONT = "The size of its text is estimated, without the font.";

export const HORIZONTAL = ["left", "center", "right"] as const;
export const VERTICAL = ["top", "middle", "bottom"] as const;

const MAX_FONT_SIZE = 1e6;

export const fontSizeOf = (saved: unknown, fallback: number = 14): number =>
  Number(saved) > 0 && Number(saved) < MAX_FONT_SIZE ? Number(saved) : fallback;
export const lineFactorOf = (factor: number): number => (factor > 0 && factor < 100 ? factor : 1);

export function markupOf(text: string, base: Style, dialect: Dialect, { pseudo }: LabelContext): Markup {
  const markup = readMarkup(text.replaceAll("\r\n", "\n"), base, dialect);
  if (!pseudo) return markup;
  return { ...markup, pieces: markup.pieces.map((piece) => ({ ...piece, text: lengthen(piece.text) })) };
}

/** Whether markup leaves the whole text in one size and weight. */
export function isUniform({ pieces, unreadTag }: Markup, base: Style): boolean {
  const keys = ["bold", "size", "script", "spacing", "indent", "lineHeight"] as const;
  return !unreadTag && pieces.every(({ style, gap }) => !gap && keys.every((key) => style[key] === base[key]));
}

export const unreadTagDoubt = ({ unreadTag }: Markup): string | undefined =>
  unreadTag && `The size of its text is estimated, without its <${unreadTag}> tag.`;
export const missingDoubt = (character: string | undefined): string | undefined =>
  character && `The size of its text is estimated: no font that was found has "${character}".`;
