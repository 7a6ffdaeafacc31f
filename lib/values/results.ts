import type { Rect, Vector2 } from "./geometry.js";
import { LayoutError } from "./layout-error.js";
import type { Matrix } from "./matrix.js";

// The values that reads return. They are frozen, since many readers share each one. Each `keep` function returns `old`
// when that already holds the numbers, so an unchanged value keeps its identity.

/** Adding 0 turns -0 into 0, which deep-equality checks would tell apart. */
export function finite(value: number): number {
  if (Number.isFinite(value)) return value + 0;
  throw new LayoutError("overflow", `a coordinate came out as ${value}. Use smaller sizes, positions and scales.`);
}

/**
 * A constructor of plain objects. V8 takes twice as long to freeze a literal, and boxes its numbers even when they are
 * whole. With an effect on each of 10,000 nodes, this takes a sixth off a resize and half off moving their corners.
 */
function plain<T, A extends number[]>(assign: (this: Writable<T>, ...fields: A) => void): new (...fields: A) => T {
  assign.prototype = Object.prototype;
  // One with no numbers tells V8 that the fields may hold anything.
  Reflect.construct(assign, []);
  return assign as never;
}

type Writable<T> = { -readonly [K in keyof T]: T[K] };

const PlainVector = /* @__PURE__ */ plain<Vector2, [number, number]>(function Vector2(x, y) {
  this.x = x;
  this.y = y;
});

const PlainRect = /* @__PURE__ */ plain<Rect, [number, number, number, number]>(function Rect(x, y, width, height) {
  this.x = x;
  this.y = y;
  this.width = width;
  this.height = height;
});

export function keepVector(old: Vector2 | undefined, x: number, y: number): Vector2 {
  return old?.x === x && old.y === y ? old : Object.freeze(new PlainVector(finite(x), finite(y)));
}

export function keepRect(old: Rect | undefined, x: number, y: number, width: number, height: number): Rect {
  return old?.x === x && old.y === y && old.width === width && old.height === height
    ? old
    : Object.freeze(new PlainRect(finite(x), finite(y), finite(width), finite(height)));
}

export function keepMatrix(old: Matrix | undefined, { a, b, c, d, tx, ty }: Matrix): Matrix {
  return old?.a === a && old.b === b && old.c === c && old.d === d && old.tx === tx && old.ty === ty
    ? old
    : Object.freeze({ a: finite(a), b: finite(b), c: finite(c), d: finite(d), tx: finite(tx), ty: finite(ty) });
}

export function keepList<T extends readonly unknown[]>(old: T | undefined, list: T): T {
  return old?.length === list.length && list.every((item, i) => item === old[i]) ? old : (Object.freeze(list) as T);
}

/** For any value. Only plain objects are compared, field by field. */
export function keepFields<T>(old: T | undefined, next: T): T {
  if (old === next || (next as object)?.constructor !== Object) return next;
  const isSame = (old as object)?.constructor === Object && hasFieldsOf(old!, next) && hasFieldsOf(next, old!);
  return isSame ? old! : Object.freeze(next);
}

function hasFieldsOf<T>(value: T, other: T): boolean {
  for (const key in other) if (value[key] !== other[key]) return false;
  return true;
}
