import type { Corners, Matrix, Rect, Vector2 } from "../../index.js";
import { contains, shapeOf, type Shape } from "./shape.js";

/**
 * A rectangle of a node's own space, seen in world space. Its upright bounds settle most questions, so its exact shape
 * is worked out only when one is asked.
 */
export class Patch implements Shape {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
  readonly area: number;
  private exact: Shape | undefined;

  constructor(
    readonly rect: Rect,
    readonly matrix: Matrix,
  ) {
    const { a, b, c, d, tx, ty } = matrix;
    const { width, height } = rect;
    const x = a * rect.x + c * rect.y + tx;
    const y = b * rect.x + d * rect.y + ty;
    this.left = x + Math.min(0, a * width) + Math.min(0, c * height);
    this.right = x + Math.max(0, a * width) + Math.max(0, c * height);
    this.bottom = y + Math.min(0, b * width) + Math.min(0, d * height);
    this.top = y + Math.max(0, b * width) + Math.max(0, d * height);
    this.area = Math.abs((a * d - b * c) * width * height);
  }

  get corners(): Corners {
    return this.shape().corners;
  }

  get slabs(): Shape["slabs"] {
    return this.shape().slabs;
  }

  /** The point at shares of its width and height. */
  pointAt(u: number, v: number): Vector2 {
    const { a, b, c, d, tx, ty } = this.matrix;
    const [x, y] = [this.rect.x + u * this.rect.width, this.rect.y + v * this.rect.height];
    return { x: a * x + c * y + tx, y: b * x + d * y + ty };
  }

  holds(inner: Patch, tolerance: number): boolean {
    if (this.matrix.b !== 0 || this.matrix.c !== 0) return contains(this, inner, tolerance);
    const across = Math.max(this.left - inner.left, inner.right - this.right);
    return Math.max(across, this.bottom - inner.bottom, inner.top - this.top) <= tolerance;
  }

  private shape(): Shape {
    return (this.exact ??= shapeOf([this.pointAt(0, 0), this.pointAt(0, 1), this.pointAt(1, 1), this.pointAt(1, 0)]));
  }
}
