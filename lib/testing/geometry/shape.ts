import type { Corners, Vector2 } from "../../index.js";

/** The strip of points whose dot product with the unit vector (x, y) lies from `low` to `high`. */
export interface Slab extends Vector2 {
  readonly low: number;
  readonly high: number;
}

/** A rectangle after any turn, skew or flip: a parallelogram, which is where two slabs cross. */
export interface Shape {
  readonly corners: Corners;
  /** Across its own x axis, then its own y axis. */
  readonly slabs: readonly [Slab, Slab];
  /** Never negative. A shape with none has meaningless slabs. */
  readonly area: number;
}

/** The thinnest slab along `direction` that holds the points. */
export function project(points: readonly Vector2[], { x, y }: Vector2): Slab {
  let low = Infinity;
  let high = -Infinity;
  for (const point of points) {
    const distance = point.x * x + point.y * y;
    if (distance < low) low = distance;
    if (distance > high) high = distance;
  }
  return { x, y, low, high };
}

export function shapeOf(corners: Corners): Shape {
  const [origin, top, , right] = corners;
  const [ux, uy, vx, vy] = [right.x - origin.x, right.y - origin.y, top.x - origin.x, top.y - origin.y];
  const area = ux * vy - uy * vx;
  const slab = (x: number, y: number): Slab => {
    const length = (area < 0 ? -1 : 1) * Math.sqrt(x * x + y * y) || 1;
    return project(corners, { x: x / length, y: y / length });
  };
  return { corners, slabs: [slab(vy, -vx), slab(-uy, ux)], area: Math.abs(area) };
}

/** The shape where two slabs cross. */
export function shapeWithin(a: Slab, b: Slab): Shape {
  const det = a.x * b.y - a.y * b.x;
  const at = (p: number, q: number): Vector2 => ({ x: (p * b.y - q * a.y) / det, y: (q * a.x - p * b.x) / det });
  const corners: Corners = [at(a.low, b.low), at(a.low, b.high), at(a.high, b.high), at(a.high, b.low)];
  return { corners, slabs: [a, b], area: Math.abs(((a.high - a.low) * (b.high - b.low)) / det) };
}

function depthAcross(slab: Slab, shape: Shape): number {
  const { low, high } = project(shape.corners, slab);
  return Math.min(slab.high - low, high - slab.low);
}

/** The shortest move that would part two shapes. It is 0 when they touch, and negative when they are apart. */
export function overlapDepth(a: Shape, b: Shape): number {
  const [ofA, ofB] = [a.slabs, b.slabs];
  return Math.min(depthAcross(ofA[0], b), depthAcross(ofA[1], b), depthAcross(ofB[0], a), depthAcross(ofB[1], a));
}

export function contains(outer: Shape, inner: Shape, tolerance: number): boolean {
  return outer.slabs.every((slab) => {
    const { low, high } = project(inner.corners, slab);
    return low >= slab.low - tolerance && high <= slab.high + tolerance;
  });
}

/** The part of a convex polygon that lies inside a shape. */
export function clip(polygon: readonly Vector2[], { slabs }: Shape): readonly Vector2[] {
  const cut = (points: readonly Vector2[], inside: (point: Vector2) => number): Vector2[] =>
    points.flatMap((from, i) => {
      const to = points[(i + 1) % points.length];
      const [p, q] = [inside(from), inside(to)];
      const kept = p >= 0 ? [from] : [];
      const t = p / (p - q);
      if (p * q < 0) kept.push({ x: from.x + t * (to.x - from.x), y: from.y + t * (to.y - from.y) });
      return kept;
    });
  for (const { x, y, low, high } of slabs) {
    polygon = cut(polygon, (point) => point.x * x + point.y * y - low);
    polygon = cut(polygon, (point) => high - point.x * x - point.y * y);
  }
  return polygon;
}

export function areaOf(polygon: readonly Vector2[]): number {
  const [origin] = polygon;
  const cross = (p: Vector2, q: Vector2): number =>
    (p.x - origin.x) * (q.y - origin.y) - (q.x - origin.x) * (p.y - origin.y);
  return Math.abs(polygon.reduce((sum, point, i) => sum + cross(point, polygon[(i + 1) % polygon.length]), 0)) / 2;
}
