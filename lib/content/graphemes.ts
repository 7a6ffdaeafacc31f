/** Latin, common Chinese and its punctuation: characters that never join their neighbours. */
const SEPARATE = /^[\n -\u02ff\u3000-\u3029\u4e00-\u9fff\uff01-\uff60]*$/;

/** V8 copies the whole input for each segment that it yields, so long text is fed to it in windows. */
const WINDOW = 128;

let segmenter: Intl.Segmenter | undefined;

/** Visits each grapheme cluster, which is what a reader takes for one character, in linear time. */
export function forEachGrapheme(text: string, visit: (grapheme: string, offset: number) => void): void {
  for (let start = 0, size = WINDOW; start < text.length;) {
    const splitsPair = text.codePointAt(start + size - 1)! > 0xffff;
    const window = text.slice(start, start + size + (splitsPair ? 1 : 0));
    const graphemes = SEPARATE.test(window) ? window : segment(window);
    // The last one may go on in the next window.
    const count = start + window.length < text.length ? graphemes.length - 1 : graphemes.length;
    for (let i = 0; i < count; start += graphemes[i++].length) visit(graphemes[i], start);
    size = count === 0 ? size * 2 : WINDOW;
  }
}

function segment(text: string): string[] {
  return Array.from((segmenter ??= new Intl.Segmenter()).segment(text), (each) => each.segment);
}
