import type { Texture } from "pixi.js";
import { circle, fade, fillPath, paint, type Brush } from "./paint.js";

const [WIDTH, HEIGHT] = [1600, 1000];

/** From 0 to 1, and always the same for the same number. */
const noise = (n: number): number => Math.abs(Math.sin(n * 127.1) * 43758.5) % 1;

function mountains(brush: Brush, level: number, peak: number, ...colors: string[]): void {
  let path = `M0 ${HEIGHT}`;
  for (let x = 0; x <= WIDTH; x += 40) {
    path += `L${x} ${level - peak * (1 - Math.abs(Math.sin(x / 170 + level)) + 0.22 * noise(x + level))}`;
  }
  fillPath(brush, `${path}V${HEIGHT}z`, fade(brush, level - peak, level + 80, ...colors));
}

function forest(brush: Brush, level: number, size: number, color: string): void {
  const ground = (x: number): number => level + 36 * Math.sin(x / 260 + level);
  for (let x = -size; x < WIDTH + size; x += size * (0.15 + 0.3 * noise(x))) {
    const height = size * (0.6 + 0.7 * noise(x + 1));
    fillPath(brush, `M${x - size / 2} ${ground(x)}h${size}V${HEIGHT}h${-size}z`, color);
    for (const tier of [0.45, 0.75, 1.05]) {
      const [half, top] = [height * (0.07 + tier * 0.2), ground(x) - height * (1.15 - tier * 0.45)];
      fillPath(brush, `M${x} ${top}L${x + half} ${ground(x) - height * (1 - tier)}h${-2 * half}z`, color);
    }
  }
}

function drawValley(brush: Brush): void {
  fillPath(brush, `M0 0H${WIDTH}V${HEIGHT}H0z`, fade(brush, 0, 680, "#17153d", "#3f2f77", "#b2588f", "#ffb782"));
  for (let i = 1; i < 200; i++) {
    fillPath(brush, circle(noise(i) * WIDTH, noise(i + 0.3) ** 2 * 420, 0.5 + noise(i + 0.6) * 1.2), "#ffffffb0");
  }
  for (let radius = 210; radius > 80; radius -= 26) fillPath(brush, circle(640, 450, radius), "#ffe2b514");
  fillPath(brush, circle(640, 450, 84), fade(brush, 366, 534, "#fff6dc", "#ffcb94"));
  mountains(brush, 640, 170, "#7d4c93", "#e08c92");
  mountains(brush, 730, 140, "#4c3579", "#955a90");
  forest(brush, 800, 50, "#352864");
  forest(brush, 890, 90, "#211b48");
  forest(brush, 1000, 150, "#110f2a");
}

export const valley = (): Texture => paint("valley", WIDTH, HEIGHT, drawValley, 1.5);
