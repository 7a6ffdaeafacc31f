import type { Corners, Vector2 } from "./geometry.js";
import { keepList, keepVector } from "./results.js";

/** A 2D affine transform, named as in Canvas 2D and PixiJS: `x' = a·x + c·y + tx` and `y' = b·x + d·y + ty`. */
export interface Matrix {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly tx: number;
  readonly ty: number;
}

export const IDENTITY: Matrix = { a: 1, b: 0, c: 0, d: 1, tx: 0, ty: 0 };

const QUARTER_SINES: readonly number[] = [0, 1, 0, -1];

/** Exact at multiples of 90 degrees, so that a quarter turn leaves whole numbers whole. */
function sine(degrees: number): number {
  const angle = degrees % 360;
  return angle % 90 === 0 ? QUARTER_SINES[(angle / 90) & 3] : Math.sin((angle * Math.PI) / 180);
}

/** Scales, then rotates counter-clockwise, then moves. */
export function compose(x: number, y: number, degrees: number, scaleX: number, scaleY: number): Matrix {
  const sin = degrees === 0 ? 0 : sine(degrees);
  const cos = degrees === 0 ? 1 : sine(degrees + 90);
  return { a: cos * scaleX, b: sin * scaleX, c: 0 - sin * scaleY, d: cos * scaleY, tx: x, ty: y };
}

/** The transform that applies `inner` first and `outer` second. */
export function multiply(outer: Matrix, inner: Matrix): Matrix {
  return {
    a: outer.a * inner.a + outer.c * inner.b,
    b: outer.b * inner.a + outer.d * inner.b,
    c: outer.a * inner.c + outer.c * inner.d,
    d: outer.b * inner.c + outer.d * inner.d,
    tx: outer.a * inner.tx + outer.c * inner.ty + outer.tx,
    ty: outer.b * inner.tx + outer.d * inner.ty + outer.ty,
  };
}

/** Null when a zero scale has flattened the plane. */
export function invert({ a, b, c, d, tx, ty }: Matrix): Matrix | null {
  const det = a * d - b * c;
  if (Math.abs(det) <= Number.EPSILON * 8 * Math.abs(a * d) || !Number.isFinite(1 / det)) return null;
  return { a: d / det, b: -b / det, c: -c / det, d: a / det, tx: (c * ty - d * tx) / det, ty: (b * tx - a * ty) / det };
}

export function transformPoint(matrix: Matrix, x: number, y: number, old?: Vector2): Vector2 {
  return keepVector(old, matrix.a * x + matrix.c * y + matrix.tx, matrix.b * x + matrix.d * y + matrix.ty);
}

/** The corners of a box under a transform; `old` itself when none has moved. */
export function transformBox(
  old: Corners | undefined,
  matrix: Matrix,
  left: number,
  bottom: number,
  right: number,
  top: number,
): Corners {
  return keepList(old, [
    transformPoint(matrix, left, bottom, old?.[0]),
    transformPoint(matrix, left, top, old?.[1]),
    transformPoint(matrix, right, top, old?.[2]),
    transformPoint(matrix, right, bottom, old?.[3]),
  ]);
}
