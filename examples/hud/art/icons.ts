import type { Texture } from "pixi.js";
import { circle, fade, fillPath, paint } from "./paint.js";

const [GOLD, WOOD, DARK, SHINE, SHADE] = ["#f0b95a", "#96613a", "#191630", "#ffffff70", "#00000038"];
/** Stands for the colour that the icon is asked for in. */
const OWN = "own";

/** Paths on a 48-unit square, back to front. */
const SHAPES = {
  sword: [
    ["M8 37l8-8 3 3-8 8z", WOOD],
    ["M42 6l-2 9-19 17-5-5L33 8z", OWN],
    ["M42 6l-2 9-19 17-2.5-2.5z", SHADE],
    ["M10 25l3-3 13 13-3 3z" + circle(9, 39, 3), GOLD],
  ],
  bow: [
    ["M11 7l30 30-1 1L10 8z", "#dfe3f0"],
    ["M8 6c24-4 38 10 34 34l-4-2C39 19 29 9 10 10z", OWN],
    ["M12 34L36 10l2 2-24 24z", WOOD],
    ["M43 5l-3 10-7-7zM6 36l6-5 5 5-5 6v-6z", GOLD],
  ],
  axe: [
    ["M9 40L33 7l3.5 2.5-24 33z", WOOD],
    ["M25 12l6-4c3 5 7 7 13 7 0 9-5 16-13 18 1-7-2-12-9-15z", OWN],
    ["M44 15c0 9-5 16-13 18v-4c6-2 9-8 9-14z", SHINE],
  ],
  shield: [
    ["M24 4l17 6v13c0 10-7 17-17 22C14 40 7 33 7 23V10z", GOLD],
    ["M24 8l13.5 4.5V23c0 8-5.5 14-13.5 18-8-4-13.5-10-13.5-18V12.5z", OWN],
    ["M24 8l13.5 4.5V23c0 8-5.5 14-13.5 18z", SHADE],
    ["M24 15l6 8-6 9-6-9z", "#fff6df"],
  ],
  helm: [
    ["M9 25a15 16 0 0 1 30 0v13l-10 5H19L9 38z", OWN],
    ["M24 9a15 16 0 0 1 15 16v13l-10 5h-5z", SHADE],
    ["M13 24h22v5l-8 2v12h-6V31l-8-2z", DARK],
    ["M24 3l3 7-1 12h-4l-1-12z", GOLD],
  ],
  ring: [
    [circle(24, 31, 13) + "M15 31a9 9 0 1 1 18 0a9 9 0 1 1-18 0", GOLD],
    ["M18 5h12l5 7-11 11-11-11z", OWN],
    ["M18 5h12l5 7H13z", SHINE],
  ],
  potion: [
    ["M20 9h8v9a13.5 13.5 0 1 1-8 0z", "#cfe0ff66"],
    ["M13.5 27h21a11.2 11.2 0 1 1-21 0z", OWN],
    ["M19 4h10v6H19z", WOOD],
    [circle(20, 32, 2) + circle(27, 36, 1.3), SHINE],
  ],
  hero: [
    [circle(24, 24, 24), GOLD],
    [circle(24, 24, 22.5), "#3a3168"],
    ["M24 5c8 5 12 13 12 22l-2 5 6 7.5a22.5 22.5 0 0 1-32 0l6-7.5-2-5c0-9 4-17 12-22z", OWN],
    ["M24 15c5 3 8 7 8 11l-8 8-8-8c0-4 3-8 8-11z", DARK],
    ["M18.5 24l4 1v1.5h-3.5zM29.5 24l-4 1v1.5H29z" + circle(24, 38, 2), GOLD],
  ],
} satisfies Record<string, [path: string, color: string][]>;

export type Shape = keyof typeof SHAPES;

export function icon(shape: Shape, color: string): Texture {
  return paint(`${shape} ${color}`, 48, 48, (brush) => {
    const own = fade(brush, -30, 30, "white", color);
    for (const [path, style] of SHAPES[shape]) fillPath(brush, path, style === OWN ? own : style);
  });
}
