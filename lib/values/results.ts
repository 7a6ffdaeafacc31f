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

export function keepVector(old: Vector2 | undefined, x: number, y: number): Vector2 {
  return old?.x === x && old.y === y ? old : Object.freeze({ x: finite(x), y: finite(y) });
}

/**
 * Makes a plain object. V8 takes twice as long to freeze a literal, boxes its numbers even when they are whole, and once
 * a large build has kept many it puts all that follow in the old generation.
 */
const PlainRect = /* @__PURE__ */ (() => {
  function PlainRect(this: Record<keyof Rect, unknown>, x: unknown, y: unknown, width: unknown, height: unknown): void {
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
  }
  PlainRect.prototype = Object.prototype;
  // Tells V8 that the fields may hold anything.
  Reflect.construct(PlainRect, []);
  return PlainRect as unknown as new (x: number, y: number, width: number, height: number) => Rect;
})();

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
