import { forEachGrapheme } from "./graphemes.js";
import { unicodeTest } from "./unicode-test.js";

/** A grapheme is packed into one number: these bits, and above them its offset in the text. */
const enum Cell {
  /** How many columns it takes: 0, 1 or 2. */
  Columns = 3,
  Space = 4,
  Tab = 8,
  Newline = 16,
  BreakBefore = 32,
  Offset = 64,
}

/** Bits that only decide `Cell.BreakBefore`. */
const enum Breaks {
  Around = 64,
  After = 128,
  NeverBefore = 256,
  NeverAfter = 512,
}

const TAB_STOP = 8;

/** East Asian wide and fullwidth characters, and emoji. */
const isWide = /* @__PURE__ */ unicodeTest(
  "^[\\u1100-\\u115f\\u2e80-\\u303e\\u3041-\\ua4cf\\ua960-\\ua97f\\uac00-\\ud7a3\\uf900-\\ufaff\\ufe10-\\ufe19\\ufe30-\\ufe6f\\uff01-\\uff60\\uffe0-\\uffe6\\u{16fe0}-\\u{1b2ff}\\u{1f200}-\\u{1f2ff}\\u{20000}-\\u{3fffd}\\p{Emoji_Presentation}]|^\\p{Emoji}(?:\\ufe0f|\\p{Emoji_Modifier})",
);
const isInvisible = /* @__PURE__ */ unicodeTest("^[\\p{Cc}\\p{Mn}\\p{Me}\\p{Default_Ignorable_Code_Point}]+$");
const isClosing = /* @__PURE__ */ unicodeTest("^[\\p{Pe}\\p{Pf}!,.:;?%…、。，．：；？！％々・\\u00a0\\u202f\\u2060]");
const isOpening = /* @__PURE__ */ unicodeTest("^[\\p{Ps}\\p{Pi}\\u00a0\\u202f\\u2060]");

function classify(grapheme: string): number {
  if (/^[\n\r\u2028\u2029]/.test(grapheme)) return Cell.Newline;
  if (grapheme === "\t") return Cell.Space | Cell.Tab;
  if (grapheme === " ") return Cell.Space | 1;
  if (grapheme === "\u3000") return Cell.Space | 2;
  const hyphen = "-\u2010–—\u200b".includes(grapheme) ? Breaks.After | Breaks.NeverBefore : 0;
  // Spares most programs the patterns, which take milliseconds to compile.
  if (/^[!-~]$/.test(grapheme)) {
    const closing = ")]}!,.:;?%".includes(grapheme) ? Breaks.NeverBefore : 0;
    return 1 | hyphen | closing | ("([{".includes(grapheme) ? Breaks.NeverAfter : 0);
  }
  return (
    (isInvisible(grapheme) ? 0 : isWide(grapheme) ? 2 | Breaks.Around : 1) |
    hyphen |
    (isClosing(grapheme) ? Breaks.NeverBefore : 0) |
    (isOpening(grapheme) ? Breaks.NeverAfter : 0)
  );
}

/** `classify` by code unit, plus one, for graphemes that are a single unit. */
let known: Uint16Array | undefined;

function kindOf(grapheme: string): number {
  if (grapheme.length > 1) return classify(grapheme);
  return ((known ??= new Uint16Array(0x10000))[grapheme.charCodeAt(0)] ||= classify(grapheme) + 1) - 1;
}

function breaksBetween(before: number, after: number): boolean {
  if (before & Cell.Space) return true;
  if (before & Breaks.NeverAfter || after & Breaks.NeverBefore) return false;
  return ((before | after) & Breaks.Around || before & Breaks.After) !== 0;
}

/** A text's graphemes with their widths and break opportunities, and one more cell for its end. */
export function toCells(text: string): number[] {
  const cells: number[] = [];
  let before: number = Cell.Newline;
  forEachGrapheme(text, (grapheme, offset) => {
    const kind = kindOf(grapheme);
    cells.push(offset * Cell.Offset + (kind % Cell.Offset) + (breaksBetween(before, kind) ? Cell.BreakBefore : 0));
    // A dash that starts a word is a sign, as in "-5", and stays with it.
    before = before & (Cell.Space | Cell.Newline) && kind & Cell.Columns ? kind & ~Breaks.After : kind;
  });
  cells.push(text.length * Cell.Offset);
  return cells;
}

/**
 * Fills lines of at most `limit` columns, and reports each by its offsets in the text. Spaces hang past the end of a
 * line, and a word that is too long for one is split between graphemes.
 */
export function wrapCells(
  cells: readonly number[],
  limit: number,
  onLine: (columns: number, from: number, to: number) => void,
): void {
  const end = cells.length - 1;
  for (let start = 0, next = 0; start < end; start = next) {
    let column = 0;
    let inked = 0;
    let breakAt = start;
    let breakColumns = 0;
    for (; next < end && (cells[next] & Cell.Newline) === 0; next++) {
      const cell = cells[next];
      const columns = cell & Cell.Tab ? TAB_STOP - (column % TAB_STOP) : cell & Cell.Columns;
      if ((cell & Cell.Space) === 0 && columns > 0) {
        if (cell & Cell.BreakBefore || breakAt === start) breakColumns = inked;
        if (cell & Cell.BreakBefore && column > 0) breakAt = next;
        if (column > 0 && column + columns > limit) break;
        inked = column + columns;
      }
      column += columns;
    }
    const wrapped = next < end && (cells[next] & Cell.Newline) === 0;
    if (wrapped && breakAt > start) next = breakAt;
    const columns = wrapped ? breakColumns : Math.max(inked, Math.min(column, limit));
    onLine(columns, Math.floor(cells[start] / Cell.Offset), Math.floor(cells[next] / Cell.Offset));
    if (!wrapped) next++;
  }
}

/** The columns of the longest run that has no place to break. */
export function longestWord(cells: readonly number[]): number {
  let longest = 0;
  let run = 0;
  for (const cell of cells) {
    const columns = cell & Cell.Columns;
    if (cell & (Cell.Space | Cell.Newline)) run = 0;
    else run = cell & Cell.BreakBefore && columns > 0 ? columns : run + columns;
    longest = Math.max(longest, run);
  }
  return longest;
}
