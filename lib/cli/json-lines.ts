/** The line on which each object of a parsed JSON text opens. The nth brace of the text is its nth object. */
export function linesOfObjects(text: string, parsed: unknown): Map<unknown, number> {
  const tokens = text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|[{\n]/g);
  const lines = new Map<unknown, number>();
  let line = 1;
  const visit = (value: unknown): void => {
    if (typeof value !== "object" || value === null) return;
    if (!Array.isArray(value)) {
      for (let token = tokens.next(); !token.done && token.value[0] !== "{"; token = tokens.next()) {
        if (token.value[0] === "\n") line++;
      }
      lines.set(value, line);
    }
    Object.values(value).forEach(visit);
  };
  visit(parsed);
  return lines;
}
