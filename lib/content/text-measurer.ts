/** Where most fonts have their baseline, as a share of a line's height. */
export const USUAL_ASCENT = 0.8;

export interface TextLine {
  /** Without the white space at its end. */
  readonly text: string;
  readonly width: number;
}

/** One string in one font, ready to be wrapped at any width. */
export interface PreparedText {
  /** The widest line when only newlines break. */
  readonly width: number;
  /** The least width at which no word is split. Left out, it is found by preparing the words, one to a line. */
  readonly wordWidth?: number;
  readonly lineHeight: number;
  /** From a line's top to its baseline. Default 0.8 of `lineHeight`. */
  readonly ascent?: number;
  /** The same lines as `lines` gives, without making their strings. */
  measure(maxWidth: number): { readonly lineCount: number; readonly maxLineWidth: number };
  lines(maxWidth: number): readonly TextLine[];
}

/** A font, as layout sees it. When a signal that `prepare` has read changes, the text is prepared again. */
export interface TextMeasurer {
  prepare(text: string): PreparedText;
}
