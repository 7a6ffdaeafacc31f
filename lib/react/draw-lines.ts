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

/** Draws lines with what lay between them in `source`, so that copying the text gives it back with no added breaks. */
export function drawLines(source: string, lines: readonly string[]): ReactNode[] {
  let at = 0;
  return lines.flatMap((line, key) => {
    const drawn = createElement("span", { key, style: LINE }, line);
    // A measurer may change the text, as by collapsing spaces. What is drawn is then all there is to go by.
    if (at < 0 || !source.startsWith(line, at)) {
      at = -1;
      return [drawn, " "];
    }
    GAP.lastIndex = at + line.length;
    const [gap] = GAP.exec(source)!;
    at = GAP.lastIndex;
    return [drawn, gap];
  });
}
