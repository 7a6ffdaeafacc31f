import type { Edges, Vector2 } from "../index.js";

/** Two decimals at most, and never -0. */
export function round(value: number): number {
  return Math.round(value * 100) / 100 + 0;
}

/** Like `round`, but an amount too small for that still shows. */
export function formatAmount(value: number): string {
  return String(round(value) || Number(value.toPrecision(1)));
}

export function formatSize({ x, y }: Vector2): string {
  return `${round(x)}x${round(y)}`;
}

export function formatInsets(insets: Edges): string {
  const covered = Object.entries(insets).filter(([, inset]) => inset !== 0);
  return covered.map(([edge, inset]) => `${edge} ${round(inset)}`).join(", ");
}
