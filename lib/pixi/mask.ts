import { Graphics } from "pixi.js";

/** A unit square, to be scaled. The one module that needs Pixi itself, and so loaded only when something clips. */
export function createMask(): Graphics {
  return new Graphics({ label: "Mask" }).rect(0, 0, 1, 1).fill(0xffffff);
}
