import type { Rect, Text } from "../index.js";
import type { PlacedLine, TextLook } from "./look.js";

/** Of a line's height, in a typical font. */
const BASELINE = 0.78;

/** Where the lines of a text go in its node's rectangle. */
export function placedLines(look: TextLook, text: Text | undefined, rect: Rect): readonly PlacedLine[] {
  if (look.lines || !text) return look.lines ?? [];
  const [lines, height] = [text.getLines(), text.getLineHeight()];
  const { x = 0, y = 0 } = look.align ?? {};
  return lines.map((line, index) => {
    const top = y * (rect.height - lines.length * height) + index * height;
    const runs = [{ ...line, x: x * (rect.width - line.width) }];
    return { top, baseline: top + BASELINE * height, bottom: top + height, runs };
  });
}
