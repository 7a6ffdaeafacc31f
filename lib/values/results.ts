import type { Corners, Rect, Vector2 } from "./geometry.js";
import { listOf } from "./list-of.js";

// The values that reads return. Each `keep` function returns `old` when that already holds the numbers, so an unchanged
// value keeps its identity. Adding 0 turns -0 into 0, which deep-equality checks would tell apart.
//
// To any program they are plain objects, but none is made as a literal, in which V8 boxes each number as an object of
// its own. Here whole numbers are stored inline, and a rect is one object rather than five.

type Maker<T> = new (...numbers: number[]) => T;

/**
 * Turns a function that sets fields into a constructor of plain objects. One is made first with no numbers in it, and
 * kept: that is what tells V8 to store whole numbers inline.
 */
function plain<T>(fill: (this: Record<keyof T, number>, ...numbers: number[]) => void): Maker<T> {
  fill.prototype = Object.prototype;
  const Plain = fill as unknown as Maker<T>;
  return Object.assign(Plain, { blank: new Plain() });
}

const PlainVector: Maker<Vector2> = /* @__PURE__ */ plain<Vector2>(function (x, y) {
  this.x = x;
  this.y = y;
});

const PlainRect: Maker<Rect> = /* @__PURE__ */ plain<Rect>(function (x, y, width, height) {
  this.x = x;
  this.y = y;
  this.width = width;
  this.height = height;
});

export function keepVector(old: Vector2 | undefined, x: number, y: number): Vector2 {
  return old !== undefined && old.x === x && old.y === y ? old : new PlainVector(x + 0, y + 0);
}

export function keepRect(old: Rect | undefined, x: number, y: number, width: number, height: number): Rect {
  return old !== undefined && old.x === x && old.y === y && old.width === width && old.height === height
    ? old
    : new PlainRect(x + 0, y + 0, width + 0, height + 0);
}

export function keepCorners(old: Corners | undefined, a: Vector2, b: Vector2, c: Vector2, d: Vector2): Corners {
  return old !== undefined && a === old[0] && b === old[1] && c === old[2] && d === old[3] ? old : listOf(a, b, c, d);
}
