import { boundsOf, Image, limit, Text, type Rect, type Vector2 } from "../index.js";
import type { Box } from "./boxes.js";
import { Patch } from "./geometry/patch.js";
import type { Color, Look, TextLook } from "./look.js";
import { placedLines } from "./placed-lines.js";

/** An alpha up to this cannot be seen. */
export const UNSEEN = 0.01;
/** The share of a line's height that is blank above its letters, and below them. */
const LEADING = 0.2;

function isSeen(box: Box, { color }: { readonly color?: Color }): boolean {
  return box.opacity * (color?.a ?? 1) > UNSEEN;
}

/** The box round the letters. What spills out without leave is a fault of its own, and is not counted twice. */
function lettersOf(box: Box, look: TextLook): Rect | null {
  const { x, y, width, height } = box.rect;
  const at = (across: number, down: number): Vector2 =>
    look.mayOverflow
      ? { x: x + across, y: y + height - down }
      : { x: x + limit(across, 0, width), y: y + height - limit(down, 0, height) };
  const corners = placedLines(look, box.component(Text), box.rect).flatMap(({ top, bottom, runs }) => {
    const blank = LEADING * (bottom - top);
    const inked = runs.filter(({ text }) => text.trim() !== "");
    return inked.flatMap((run) => [at(run.x, top + blank), at(run.x + run.width, bottom - blank)]);
  });
  return corners.length === 0 ? null : boundsOf(corners);
}

/** Where a node with a known look draws, or null if it draws nothing. */
export function inkOf(box: Box, { image, text }: Look): Patch | null {
  if (image && isSeen(box, image)) {
    const fitted = box.component(Image);
    return fitted?.settings.preserveAspect ? new Patch(fitted.getDrawnRect(), box.matrix) : box;
  }
  const letters = text && isSeen(box, text) ? lettersOf(box, text) : null;
  return letters && new Patch(letters, box.matrix);
}
