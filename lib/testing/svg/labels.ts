import type { Rect } from "../../index.js";
import { element, escapeXml, FONT_SIZE, textWidth, truncate } from "./markup.js";

const CELL = 4;
const PADDING = 4;
const LINE = FONT_SIZE + 2;

function meet(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Where a name of some length could go, best first. */
function spotsFor({ x, y, width, height }: Rect, length: number, children: readonly Rect[]): Rect[] {
  const spot = (left: number, top: number): Rect => ({ x: left, y: top, width: length, height: LINE });
  const left = x + Math.min(PADDING, (width - length) / 2);
  const inside = [spot(left, y + 2), spot(left, y + height - LINE - 2)];
  if (children.length === 0) {
    // Above the pivot, where there is room.
    const lift = height >= 3 * LINE ? LINE - 2 : 0;
    return [spot(x + (width - length) / 2, y + (height - LINE) / 2 - lift), ...inside];
  }
  const clear = inside.filter((each) => !children.some((child) => meet(child, each)));
  return [...clear, spot(x, y - LINE - 1), spot(x, y + height + 1), ...inside];
}

/** Places names so that none covers another. One with no room is left out; its node's tooltip still gives it. */
export class Labels {
  private readonly taken: Set<string> = new Set();

  constructor(private readonly frame: Rect) {}

  /** A leaf's name goes in its middle. A container's goes in a corner, or just outside when its children fill it. */
  place(name: string, bounds: Rect, children: readonly Rect[], fill: string): string {
    const text = bounds.height < FONT_SIZE ? "" : truncate(name, bounds.width - PADDING);
    if (text === "") return "";
    const spots = spotsFor(bounds, textWidth(text), children);
    const spot = spots.find((each) => each.y >= 0 && each.y + LINE <= this.frame.height && this.claim(each));
    if (spot === undefined) return "";
    const y = spot.y + FONT_SIZE - 1;
    if (children.length > 0) return element("text", { x: spot.x, y, fill }, escapeXml(text));
    return element("text", { x: spot.x + spot.width / 2, y, fill, "text-anchor": "middle" }, escapeXml(text));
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
