export interface TextLine {
  /** Without the white space at its end. */
  readonly text: string;
  readonly width: number;
}

/** One string in one font, ready to be wrapped at any width. */
export interface PreparedText {
  /** The widest line when only newlines break. */
  readonly width: number;
  readonly lineHeight: number;
  /** The same lines as `lines` gives, without making their strings. */
  measure(maxWidth: number): { readonly lineCount: number; readonly maxLineWidth: number };
  lines(maxWidth: number): readonly TextLine[];
}

/** A font, as layout sees it. When a signal that `prepare` has read changes, the text is prepared again. */
export interface TextMeasurer {
  prepare(text: string): PreparedText;
}
