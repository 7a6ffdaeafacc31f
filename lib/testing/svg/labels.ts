import type { Rect } from "../../index.js";
import { element, escapeXml, FONT_SIZE, textWidth, truncate } from "./markup.js";

const CELL = 4;
const PADDING = 4;
const LINE = FONT_SIZE + 2;

/** Places names so that none covers another. One with no room is left out; its node's tooltip still gives it. */
export class Labels {
  private readonly taken: Set<string> = new Set();

  /** A leaf's name goes in its middle. A container's goes in a corner, or just outside when its children fill it. */
  place(name: string, { x, y, width, height }: Rect, isLeaf: boolean, fill: string): string {
    const text = height < FONT_SIZE ? "" : truncate(name, width - PADDING);
    if (text === "") return "";
    const length = textWidth(text);
    const middle = y + (height - LINE) / 2;
    const left = x + Math.min(PADDING, (width - length) / 2);
    const corners = [y + 2, y + height - LINE - 2].map((top) => ({ left, top, centred: false }));
    const spots = isLeaf
      ? // Clear of the pivot, where there is room.
        [
          { left: x + (width - length) / 2, top: height >= 3 * LINE ? middle - LINE + 2 : middle, centred: true },
          ...corners,
        ]
      : [...corners, ...[y - LINE - 1, y + height + 1].map((top) => ({ left, top, centred: false }))];
    const spot = spots.find(({ left, top }) => this.claim({ x: left, y: top, width: length, height: LINE }));
    if (spot === undefined) return "";
    const position = spot.centred ? { x: x + width / 2, "text-anchor": "middle" } : ({ x: left } as { x: number });
    return element("text", { ...position, y: spot.top + FONT_SIZE - 1, fill }, escapeXml(text));
  }

  /** Takes a rectangle, if all of it is free. */
  private claim({ x, y, width, height }: Rect): boolean {
    const cells: string[] = [];
    for (let row = Math.round(y / CELL); row < Math.round((y + height) / CELL); row++) {
      for (let column = Math.round(x / CELL); column < Math.round((x + width) / CELL); column++) {
        cells.push(`${row},${column}`);
      }
    }
    if (cells.some((cell) => this.taken.has(cell))) return false;
    for (const cell of cells) this.taken.add(cell);
    return true;
  }
}
