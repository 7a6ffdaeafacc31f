import { BRAND } from "../transform/component.js";
import { check, isRecord, refusal, show, unknownOption, type Subject } from "../values/options.js";
import { longestWord, toCells, wrapCells } from "./cells.js";
import { USUAL_ASCENT, type PreparedText, type TextLine, type TextMeasurer } from "./text-measurer.js";

export interface MonospaceOptions {
  /** The width of one column. Chinese characters and emoji take two. Default 8. */
  readonly charWidth?: number;
  /** Default 16. */
  readonly lineHeight?: number;
  /** From a line's top to its baseline. Default 0.8 of `lineHeight`. */
  readonly ascent?: number;
}

type LineStats = ReturnType<PreparedText["measure"]>;

class MonospaceText implements PreparedText {
  readonly width: number;
  readonly wordWidth: number;
  readonly lineHeight: number;
  readonly ascent: number;
  private readonly text: string;
  private readonly charWidth: number;
  private readonly cells: readonly number[];
  private readonly unwrapped: LineStats;

  constructor(text: string, { charWidth, lineHeight, ascent }: Monospace) {
    this.text = text;
    this.charWidth = charWidth;
    this.lineHeight = lineHeight;
    this.ascent = ascent;
    this.cells = toCells(text);
    this.wordWidth = longestWord(this.cells) * charWidth;
    this.unwrapped = this.count(Infinity);
    this.width = this.unwrapped.maxLineWidth;
  }

  measure(maxWidth: number): LineStats {
    return maxWidth >= this.width ? this.unwrapped : this.count(maxWidth);
  }

  lines(maxWidth: number): TextLine[] {
    const lines: TextLine[] = [];
    wrapCells(this.cells, this.columnsIn(maxWidth), (columns, from, to) => {
      lines.push({ text: this.text.slice(from, to).trimEnd(), width: columns * this.charWidth });
    });
    return lines;
  }

  /** Checked by multiplying, as widths are made: `3 * 0.7 / 0.7` is just under 3. */
  private columnsIn(width: number): number {
    const nearest = Math.round(width / this.charWidth);
    return nearest * this.charWidth <= width ? nearest : nearest - 1;
  }

  private count(maxWidth: number): LineStats {
    let lineCount = 0;
    let longest = 0;
    wrapCells(this.cells, this.columnsIn(maxWidth), (columns) => {
      lineCount++;
      longest = Math.max(longest, columns);
    });
    return { lineCount, maxLineWidth: longest * this.charWidth };
  }
}

const SUBJECT: Subject = { describe: () => ({ label: "monospace" }) };
const LENGTH = { kind: "number", default: 1, above: 0, max: 1e9 } as const;

export class Monospace implements TextMeasurer {
  readonly charWidth: number;
  readonly lineHeight: number;
  readonly ascent: number;

  constructor(options: MonospaceOptions) {
    if (!isRecord(options as unknown)) {
      throw refusal(SUBJECT, "invalid-value", "monospace", `options must be an object, not ${show(options)}.`);
    }
    const { charWidth = 8, lineHeight = 16, ascent = lineHeight * USUAL_ASCENT, ...rest } = options;
    for (const key in rest) throw unknownOption(SUBJECT, key, ["charWidth", "lineHeight", "ascent"]);
    check(LENGTH, charWidth, SUBJECT, "charWidth");
    check(LENGTH, lineHeight, SUBJECT, "lineHeight");
    check(LENGTH, ascent, SUBJECT, "ascent");
    this.charWidth = charWidth;
    this.lineHeight = lineHeight;
    this.ascent = ascent;
  }

  get brand(): symbol {
    return BRAND;
  }

  /** The options that make another like it. */
  toOptions(): MonospaceOptions {
    const { charWidth, lineHeight, ascent } = this;
    return { charWidth, lineHeight, ...(ascent !== lineHeight * USUAL_ASCENT && { ascent }) };
  }

  prepare(text: string): PreparedText {
    return new MonospaceText(text, this);
  }
}

/** Measures text on a grid of equal columns, as a terminal does. It needs no font, and gives the same numbers anywhere. */
export function monospace(options: MonospaceOptions = {}): TextMeasurer & Required<MonospaceOptions> {
  return Object.freeze(new Monospace(options));
}
