import type { Edges, Vector2 } from "../values/geometry.js";
import { breakLines, type BrokenLine } from "./break-lines.js";
import { glyphsOf, type Glyph, type SizedFace } from "./glyphs.js";
import { lengthAt, type Typeset } from "./typeset.js";

export interface TextToSet {
  readonly text: string;
  readonly typeset: Typeset;
  readonly wrap: boolean;
  /** Screen pixels to the unit. */
  readonly scale: number;
}

/** Measured down from the top of the first line. */
export interface SetLine extends BrokenLine {
  /** Without the white space at its end. */
  readonly text: string;
  readonly top: number;
  readonly baseline: number;
  readonly bottom: number;
}

export interface TextBlock {
  readonly fontSize: number;
  readonly glyphs: readonly Glyph[];
  /** Each glyph's place on its line. */
  readonly xs: readonly number[];
  /** There is always one. */
  readonly lines: readonly SetLine[];
  /** Of what is visible, without margins. */
  readonly size: Vector2;
}

const NO_MARGIN: Edges = { left: 0, right: 0, top: 0, bottom: 0 };
const EMPTY_LINE: BrokenLine = { start: 0, end: 0, width: 0, fullWidth: 0, splitsWord: false };
const AUTO_SIZE_STEP = 0.05;
const SLACK = 1e-4;

const largest = <T>(items: readonly T[], of: (item: T) => number): number =>
  items.reduce((most, item) => Math.max(most, of(item)), 0);

/** What is left of a node's size within the margins. */
export function roomIn({ margin = NO_MARGIN }: Typeset, size: Vector2): Vector2 {
  return { x: size.x - margin.left - margin.right, y: size.y - margin.top - margin.bottom };
}

/** Sets a text at one font size, in a node of some width. */
function setText({ text, typeset, wrap, scale }: TextToSet, fontSize: number, width: number): TextBlock {
  const { glyphs, firstFace } = glyphsOf(text, typeset, fontSize, scale);
  const room = roomIn(typeset, { x: width, y: 0 }).x;
  const isUnlimited = !wrap || (room === 0 && typeset.generator === "textMeshPro");
  const { lines: broken, xs } = breakLines(glyphs, typeset, fontSize, isUnlimited ? Infinity : room);
  while (typeset.dropsBlankEnd && broken.length > 1 && broken.at(-1)!.width === 0) broken.pop();

  const lines: SetLine[] = [];
  for (const { start, end, width, fullWidth, splitsWord } of broken.length > 0 ? broken : [EMPTY_LINE]) {
    const first = glyphs[start]?.face ?? firstFace;
    let ascent = Math.max(first.ascent, 0);
    let descent = Math.max(first.descent, 0);
    for (let at = start + 1; at < end; at++) {
      ascent = Math.max(ascent, glyphs[at].face.ascent);
      descent = Math.max(descent, glyphs[at].face.descent);
    }
    const above = lines.at(-1);
    const baseline = above ? above.baseline + pitch(above, ascent, first) : ascent;
    const shown = text.slice(glyphs[start]?.offset, glyphs[end]?.offset).trimEnd();
    const [top, bottom] = [baseline - ascent, baseline + descent];
    lines.push({ start, end, width, fullWidth, splitsWord, text: shown, top, baseline, bottom });
  }
  return { fontSize, glyphs, xs, lines, size: { x: largest(lines, (line) => line.width), y: lines.at(-1)!.bottom } };

  function pitch(above: SetLine, ascent: number, face: SizedFace): number {
    const last = glyphs[above.end - 1];
    const { linePitch } = last.face.span;
    const natural = above.bottom - above.baseline + face.lineHeight - face.ascent - face.descent + ascent;
    return (
      (linePitch ? lengthAt(linePitch, fontSize) : natural) * (typeset.lineFactor ?? 1) +
      lengthAt(typeset.lineSpacing, fontSize) +
      (last.character === "\n" ? lengthAt(typeset.paragraphSpacing, fontSize) : 0)
    );
  }
}

/** The block at the largest size that `passes`, or else at the smallest. */
function autoSize(given: TextToSet, width: number, passes: (block: TextBlock) => boolean): TextBlock {
  const { fontSize, minFontSize = fontSize, maxFontSize = fontSize, generator } = given.typeset;
  const whole = setText(given, maxFontSize, width);
  if (minFontSize >= maxFontSize || passes(whole)) return whole;
  const step = generator === "legacy" ? 1 : AUTO_SIZE_STEP;
  let [low, high] = [Math.floor(minFontSize / step + SLACK), Math.ceil(maxFontSize / step - SLACK)];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (passes(setText(given, middle * step, width))) low = middle;
    else high = middle;
  }
  return setText(given, Math.max(minFontSize, low * step), width);
}

const keepsWords = ({ lines }: TextBlock): boolean => !lines.some((line) => line.splitsWord);

/** The text as it is drawn in a node of this size, which auto-sizing makes it fit if it can. */
export function fitText(given: TextToSet, size: Vector2): TextBlock {
  const room = roomIn(given.typeset, size);
  const fits = (block: TextBlock): boolean => block.size.x <= room.x + SLACK && block.size.y <= room.y + SLACK;
  return autoSize(given, size.x, (block) => fits(block) && keepsWords(block));
}

/** Adds the margins, and rounds as the generator does. */
function preferred({ text, typeset }: TextToSet, length: number, ...margins: number[]): number {
  const total = margins.reduce((sum, margin) => sum + Math.max(0, margin), length);
  if (typeset.generator !== "textMeshPro") return total;
  return text === "" ? 0 : Math.trunc(total * 100 + 1 + SLACK) / 100;
}

export function preferredTextWidth(given: TextToSet): number {
  const { fontSize, keepsSpaces, margin = NO_MARGIN } = given.typeset;
  const { lines } = setText(given, fontSize, Infinity);
  const width = largest(lines, (line) => (keepsSpaces ? line.fullWidth : line.width));
  return preferred(given, width, margin.left, margin.right);
}

export function preferredTextHeight(given: TextToSet, width: number): number {
  const { fontSize, maxFontSize, margin = NO_MARGIN } = given.typeset;
  // Auto-sizing that starts from `fontSize` gives way here too, but only to keep a word whole.
  const block = maxFontSize === undefined ? autoSize(given, width, keepsWords) : setText(given, fontSize, width);
  return preferred(given, block.size.y, margin.top, margin.bottom);
}
