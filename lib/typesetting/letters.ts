import { unicodeTest } from "../content/unicode-test.js";
import type { Typeset } from "./typeset.js";

/** What is known of a character at any size. Lengths are in ems. */
export interface Letter {
  readonly character: string;
  /** Where it is in the text, and which span has it. */
  readonly offset: number;
  readonly spanIndex: number;
  readonly advance: number;
  readonly kerning: number;
  readonly isSpace: boolean;
  readonly mayStartLine: boolean;
}

/** For a character that the text did not have when its fonts were read. */
const UNKNOWN_ADVANCE = 0.5;
const SPACE = /[\s\u200B]/;
const NO_BREAK_SPACE = /[\u00A0\u2007\u202F\uFEFF]/;
const HYPHEN = /[-\u00AD]/;
/** Scripts that are written without spaces, and their punctuation. */
const IDEOGRAPH = /[\u1100-\u11FF\u2E80-\u9FFF\uA960-\uA97F\uAC00-\uD7FF\uF900-\uFAFF\uFE30-\uFE4F\uFF00-\uFFEF]/;
const isOpening = /* @__PURE__ */ unicodeTest("[\\p{Ps}\\p{Pi}]");
const isClosing = /* @__PURE__ */ unicodeTest("[\\p{Pe}\\p{Pf}\\p{Po}ー々]");

function breaksBetween({ character, isSpace }: Letter, next: string, { generator }: Typeset): boolean {
  if (isSpace) return !NO_BREAK_SPACE.test(character);
  if (HYPHEN.test(character)) return generator !== "legacy";
  return IDEOGRAPH.test(character + next) && !isOpening(character) && !isClosing(next);
}

function spell(text: string, typeset: Typeset): Letter[] {
  const { spans } = typeset;
  const letters: Letter[] = [];
  const characters = [...text];
  let [offset, end] = [0, 0];
  spans.forEach((span, spanIndex) => {
    end = spanIndex === spans.length - 1 ? Infinity : end + span.length;
    for (let at = letters.length; offset < end && at < characters.length; at++) {
      const character = characters[at];
      const before = letters.at(-1);
      const isJoined = before === undefined || (span.noBreak && spans[before.spanIndex].noBreak);
      letters.push({
        character,
        offset,
        spanIndex,
        advance: span.advances[character] ?? (character === "\n" ? 0 : UNKNOWN_ADVANCE),
        kerning:
          (span.kerning?.[character + characters[at + 1]] ?? 0) +
          (span.lateKerning?.[characters[at - 1] + character] ?? 0),
        isSpace: SPACE.test(character),
        mayStartLine: !isJoined && breaksBetween(before, character, typeset),
      });
      offset += character.length;
    }
  });
  return letters;
}

/** The last text of each typeset. A text is set many times, for each axis, scale and trial size, and this was most of each. */
const spelt = /* @__PURE__ */ new WeakMap<Typeset, { readonly text: string; readonly letters: readonly Letter[] }>();

export function lettersOf(text: string, typeset: Typeset): readonly Letter[] {
  let known = spelt.get(typeset);
  if (known?.text !== text) spelt.set(typeset, (known = { text, letters: spell(text, typeset) }));
  return known.letters;
}
