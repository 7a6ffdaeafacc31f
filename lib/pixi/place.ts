import type { Container } from "pixi.js";
import type { Matrix } from "../index.js";

/** Sets a container's transform to a matrix, after a scale of its own. Pixi ignores a write that changes nothing. */
export function place(container: Container, matrix: Matrix, scaleX: number = 1, scaleY: number = 1): void {
  const { a, b, c, d, tx, ty } = matrix;
  container.position.set(tx, ty);
  if (b === 0 && c === 0) {
    container.scale.set(a * scaleX, d * scaleY);
    container.rotation = 0;
    container.skew.set(0, 0);
    return;
  }
  // Pixi's x axis points along rotation + skew.y, and its y axis a quarter turn on from rotation - skew.x.
  const flip = a * d - b * c < 0 ? -1 : 1;
  container.scale.set(Math.hypot(a, b) * scaleX, Math.hypot(c, d) * flip * scaleY);
  container.rotation = Math.atan2(b, a);
  container.skew.set(container.rotation - Math.atan2(-c * flip, d * flip), 0);
}
