import type { Part } from "../screen/parts.js";

/** On a grid of 24: a shape to tint, and lines over it. */
const PATHS: Record<NonNullable<Part["icon"]>, readonly [shape: string, lines: string]> = {
  sword: ["M21 3v4L11 17l-4-4L17 3z", "M5 11l8 8M8.5 15.5l-4 4M3 18.5L5.5 21M17.5 6.5l-6 6"],
  shield: ["M12 2.5l8 3v6c0 5-3.5 8.5-8 10-4.5-1.5-8-5-8-10v-6z", "M12 6.5v11M8 10.5h8"],
  potion: ["M10 3v6a6.5 6.5 0 1 0 4 0V3z", "M8.5 3h7M6 14.5c4-2 8 2 12 0M10 18h.1M14 17.5h.1"],
  ring: ["M9.5 2.5h5l2 2.5L12 9.5 7.5 5z", "M8 9.2a6.8 6.8 0 1 0 8 0M7.5 5h9"],
  bow: ["M4 4c11-1 17 5 16 16C18 11 13 6 4 4z", "M4 4l16 16M4 20L20.5 3.5M17 3.5h3.5V7M3 17h4v4"],
  helm: ["M4.5 19v-7.5a7.5 7.5 0 0 1 15 0V19l-5 2v-6l2.5-1v-2.5H7V14l2.5 1v6z", "M12 2v6M12 11.5V16"],
  gem: ["M7 4h10l4.5 5.5L12 21 2.5 9.5z", "M2.5 9.5h19M10 4L8 9.5 12 21l4-11.5L14 4"],
  key: ["M11.3 12.7a5 5 0 1 0-7 7 5 5 0 0 0 7-7z", "M11.3 12.7L20.5 3.5M18.5 5.5l3 3M15.5 8.5l2.2 2.2M7 17h.1"],
  coin: ["M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20z", "M12 7l4 5-4 5-4-5z"],
  left: ["", "M16 4l-8 8 8 8"],
  right: ["", "M8 4l8 8-8 8"],
  down: ["", "M4 8l8 8 8-8"],
};

export function iconMarkup(name: keyof typeof PATHS): string {
  const [shape, lines] = PATHS[name];
  return `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${shape}"/><path d="${lines}" fill="none"/></svg>`;
}
