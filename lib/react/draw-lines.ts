import { createElement, type CSSProperties, type ReactNode } from "react";

/** Each fills a line of its `pre-wrap` parent. Blocks would do that too, but are copied with newlines between them. */
const LINE: CSSProperties = {
  display: "inline-block",
  width: "100%",
  minWidth: 1,
  whiteSpace: "pre",
  verticalAlign: "top",
};

/** What a break takes out of a text: spaces, and at most one newline. */
const GAP = /[^\S\n]*\n?/y;

const SOFT_HYPHEN = "\u00ad";

/** How much of a line `source` has from `start` on, and where that ends. A measurer may leave out soft hyphens. */
function match(source: string, start: number, line: string): { length: number; end: number } {
  let [length, end] = [0, start];
  for (; length < line.length && (source[end] === line[length] || source[end] === SOFT_HYPHEN); end++) {
    if (source[end] === line[length]) length++;
    else if (length === line.length - 1 && line[length] === "-") return { length, end: end + 1 };
  }
  while (source[end] === SOFT_HYPHEN) end++;
  return { length, end };
}

/** Draws lines with what lay between them in `source`, so that copying the text gives it back with no added breaks. */
export function drawLines(source: string, lines: readonly string[]): ReactNode[] {
  let at = 0;
  return lines.flatMap((line, key) => {
    const { length, end } = match(source, at, line);
    const added = line.slice(length);
    // A measurer may change the text, as by collapsing spaces. What is drawn is then all there is to go by.
    if (at < 0 || (added !== "" && added !== "-")) {
      at = -1;
      return [createElement("span", { key, style: LINE }, line), " "];
    }
    const hyphen = added && createElement("span", { "aria-hidden": true, style: { userSelect: "none" } }, added);
    const drawn = createElement("span", { key, style: LINE }, source.slice(at, end), hyphen);
    GAP.lastIndex = end;
    const [gap] = GAP.exec(source)!;
    at = GAP.lastIndex;
    return [drawn, gap];
  });
}
