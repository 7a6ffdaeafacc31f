export interface Vector2 {
  readonly x: number;
  readonly y: number;
}

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Edges {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** Bottom-left, top-left, top-right, bottom-right of the local rectangle. Never reordered by a flip or a turn. */
export type Corners = readonly [Vector2, Vector2, Vector2, Vector2];

/** 0 is horizontal and 1 is vertical, so that maths is written once for both. */
export type Axis = 0 | 1;

export const AXES: readonly Axis[] = [0, 1];

export function along(vector: Vector2, axis: Axis): number {
  return axis === 0 ? vector.x : vector.y;
}

/** Unity's clamp. The order of the tests matters, because `low > high` does occur. */
export function limit(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}

/** The axis-aligned box round some points. */
export function boundsOf(points: Iterable<Vector2>): Rect {
  let left = Infinity;
  let right = -Infinity;
  let low = Infinity;
  let high = -Infinity;
  for (const { x, y } of points) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    low = Math.min(low, y);
    high = Math.max(high, y);
  }
  return { x: left, y: low, width: right - left, height: high - low };
}
