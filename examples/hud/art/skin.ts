import type { Texture } from "pixi.js";
import { paint } from "./paint.js";

export const COLORS = {
  ink: "#eef0f8",
  muted: "#a3a9c4",
  night: "#141228",
  raised: "#34345a",
  gold: "#ffc978",
  health: "#f2607a",
  mana: "#5fb2ff",
  good: "#7fe3a6",
} as const;

/** A rounded square with two units to stretch between its corners. White ones are there to be tinted. */
export function rounded(radius: number, fill: string = "white", stroke: string = "transparent"): Texture {
  const size = 2 * radius + 2;
  return paint(`${radius} ${fill} ${stroke}`, size, size, (brush) => {
    brush.roundRect(0, 0, size, size, radius);
    Object.assign(brush, { fillStyle: fill, strokeStyle: stroke, lineWidth: 2.5 });
    brush.clip();
    brush.fill();
    brush.stroke();
  });
}

export const panel = (): Texture => rounded(14, "#141228e6", "#b9a8ff38");
