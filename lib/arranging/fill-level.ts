import { limit } from "../values/geometry.js";

/**
 * The level at which sizes add up to `total`, when each is that level held between its own low and high: as water
 * fills joined vessels. Infinity if the highs add up to less, and at most the least low if the lows add up to more.
 */
export function fillLevel(total: number, lows: readonly number[], highs: readonly number[]): number {
  const [opens, closes] = [Float64Array.from(lows).sort(), Float64Array.from(highs).sort()];
  let left = lows.reduce((rest, low) => rest - low, total);
  let level = opens[0];
  if (left <= 0) return level;
  for (let opened = 0, closed = 0; closed < closes.length;) {
    const rising = opened - closed;
    const next = opens[opened] <= closes[closed] ? opens[opened++] : closes[closed++];
    if (rising * (next - level) >= left) return level + left / rising;
    left -= rising * (next - level);
    level = next;
  }
  return Infinity;
}

/** Those sizes. */
export function fillTo(total: number, lows: readonly number[], highs: readonly number[]): number[] {
  const level = fillLevel(total, lows, highs);
  return lows.map((low, i) => limit(level, low, highs[i]));
}
