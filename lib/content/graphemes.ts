/** Characters of which no two ever join: most of Latin, Greek, Cyrillic, Chinese, Japanese and Korean. */
const PLAIN =
  "[\\n -\\u02ff\\u0370-\\u0482\\u2010-\\u2027\\u3000-\\u3029\\u3041-\\u3096\\u30a0-\\u30ff\\u4e00-\\u9fff\\uac00-\\ud7a3\\uff01-\\uff60]";

/** V8 copies the whole input for each segment that it yields, so long text is fed to it in windows. */
const WINDOW = 128;

let plainRuns: RegExp | undefined;
let segmenter: Intl.Segmenter | undefined;

type Visitor = (grapheme: string, offset: number) => void;

/** Visits each grapheme cluster, which is what a reader takes for one character, in linear time. */
export function forEachGrapheme(text: string, visit: Visitor): void {
  let done = 0;
  // The segmenter is slow, so it gets only what lies between plain runs, with their ends, which may be joined to that.
  const runs = (plainRuns ??= new RegExp(`${PLAIN}{2,}`, "g"));
  for (let to = 0; to < text.length;) {
    runs.lastIndex = to;
    const run = runs.exec(text);
    if (run === null) break;
    const from = run.index === 0 ? 0 : run.index + 1;
    to = runs.lastIndex;
    segment(text, done, from, visit);
    done = to === text.length ? to : to - 1;
    for (let at = from; at < done; at++) visit(text[at], at);
  }
  segment(text, done, text.length, visit);
}

/** `start` and `end` are boundaries between graphemes. */
function segment(text: string, start: number, end: number, visit: Visitor): void {
  if (end - start === 1) return visit(text[start], start);
  for (let size = WINDOW; start < end;) {
    const splitsPair = text.codePointAt(start + size - 1)! > 0xffff;
    const window = text.slice(start, Math.min(start + size + (splitsPair ? 1 : 0), end));
    const graphemes = Array.from((segmenter ??= new Intl.Segmenter()).segment(window), (each) => each.segment);
    // The last one may go on in the next window.
    if (start + window.length < end) graphemes.pop();
    for (const grapheme of graphemes) {
      visit(grapheme, start);
      start += grapheme.length;
    }
    size = graphemes.length === 0 ? size * 2 : WINDOW;
  }
}
