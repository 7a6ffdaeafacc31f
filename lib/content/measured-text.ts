import { forEachGrapheme } from "./graphemes.js";
import type { PreparedText, TextLine, TextMeasurer } from "./text-measurer.js";

/** `(padding + preferred) - padding` can come out a hair under `preferred`, which must not cost a line. */
export const SLACK = 1e-6;

/** Enough to tell apart two ways to break the lines. The scale for the one that is found is then exact. */
const PRECISION = 2 ** -12;

const ELLIPSIS = "…";

/** What a text may do to fit. */
export interface Leeway {
  readonly wrap: boolean;
  /** Infinity for no limit. */
  readonly maxLines: number;
  readonly minScale: number;
}

/** A string in a font. */
export class MeasuredText {
  readonly prepared: PreparedText;
  private readonly text: string;
  private readonly measurer: TextMeasurer;
  private longestWord: number | undefined;

  constructor(text: string, measurer: TextMeasurer) {
    this.text = text;
    this.measurer = measurer;
    this.prepared = measurer.prepare(text);
  }

  /** The least width at which no word is split. A measurer that does not say is given the words, one to a line. */
  get wordWidth(): number {
    const { prepared, text, measurer } = this;
    return (this.longestWord ??=
      prepared.wordWidth ?? (text.includes(" ") ? measurer.prepare(text.replace(/ +/g, "\n")) : prepared).width);
  }

  /** How many lines it shows at a width, in the font's own units. */
  lineCount({ wrap, maxLines }: Leeway, width: number): number {
    return Math.min(this.prepared.measure(wrap ? width + SLACK : Infinity).lineCount, maxLines);
  }

  /** The largest scale, up to 1, at which all of it fits a box with its words whole. Failing that, the least allowed. */
  scaleIn(leeway: Leeway, width: number, height: number): number {
    const { minScale, wrap, maxLines } = leeway;
    if (minScale === 1) return 1;
    const { prepared } = this;
    // No scale does away with a newline.
    const mostLines = Math.max(maxLines, prepared.measure(Infinity).lineCount);
    const unbroken = wrap ? this.wordWidth : prepared.width;
    const most = unbroken <= Math.max(width, 0) + SLACK ? 1 : width / unbroken;

    /** The largest scale for the lines that it breaks into at `scale`, or 0 if they do not fit there. */
    const tighten = (scale: number): number => {
      const { lineCount, maxLineWidth } = prepared.measure(wrap ? width / scale + SLACK : Infinity);
      const tall = Math.min(lineCount, maxLines) * prepared.lineHeight;
      if (lineCount > mostLines || tall * scale > height + SLACK) return 0;
      return Math.max(scale, Math.min(most, width / maxLineWidth || most, height / tall || most));
    };

    if (most <= minScale) return minScale;
    if (tighten(most) > 0) return most;
    let fitting = tighten(minScale);
    const step = (most - minScale) * PRECISION;
    for (let tooLarge = most; fitting > 0 && tooLarge - fitting > step;) {
      // Most texts have few ways to break, so the next is often one too many.
      const next = tighten(fitting + step);
      if (next === 0) break;
      const middle = (next + tooLarge) / 2;
      const found = tighten(middle);
      fitting = found || next;
      if (found === 0) tooLarge = middle;
    }
    return Math.max(fitting, minScale);
  }

  /** As much of a line as fits a width with an ellipsis after it, and at least the ellipsis. */
  ellipsize(line: string, width: number): TextLine {
    const ends: number[] = [];
    forEachGrapheme(line, (_, offset) => ends.push(offset));
    ends.push(line.length);
    const cutAt = (index: number): TextLine => {
      const text = line.slice(0, ends[index]).trimEnd() + ELLIPSIS;
      return { text, width: this.measurer.prepare(text).width };
    };
    // Doubling first, so that the cost follows what is shown, however long the line.
    let [low, high] = [0, 16];
    while (high < ends.length && cutAt(high).width <= width + SLACK) [low, high] = [high, high * 2];
    for (high = Math.min(high, ends.length); high - low > 1;) {
      const middle = (low + high) >> 1;
      if (cutAt(middle).width <= width + SLACK) low = middle;
      else high = middle;
    }
    return cutAt(low);
  }
}
