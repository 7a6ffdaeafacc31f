import type { Row } from "../suite/compare.js";
import { ROW_TARGET, ranked } from "./speedup.js";

const WIDTH = 760;
const LEFT = 110;
const RIGHT = WIDTH - 30;
const TOP = 64;
const LINE = 28;
const colors = { unwatched: "#0072b2", watched: "#d55e00" };

/** A dot for each row that has a target, on a line for each operation, along a logarithmic axis of speed-up. */
export function chart(rows: readonly Row[]): string {
  const dots = ranked(rows);
  const operations = [...new Set(rows.map((row) => row.operation))].filter((name) =>
    dots.some(({ row }) => row.operation === name),
  );
  const low = Math.min(0, Math.floor(Math.log10(dots[0]!.ratio)));
  const high = Math.max(1, Math.ceil(Math.log10(dots.at(-1)!.ratio)));
  const bottom = TOP + operations.length * LINE;
  const x = (ratio: number): string => (LEFT + ((Math.log10(ratio) - low) / (high - low)) * (RIGHT - LEFT)).toFixed(1);
  const y = (line: number): number => TOP + (line + 0.5) * LINE;
  const rule = (ratio: number, style: string): string =>
    `<path d="M${x(ratio)} ${TOP}V${bottom}" ${style}/><text x="${x(ratio)}" y="${bottom + 18}" text-anchor="middle">${ratio}x</text>`;
  const decades = Array.from({ length: high - low + 1 }, (_, index) => Number(`1e${low + index}`));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${bottom + 32}" font-family="sans-serif" font-size="13" fill="#222">`,
    `<rect width="100%" height="100%" fill="#fff"/>`,
    `<text x="16" y="26" font-size="15" font-weight="bold">Speed-up over the faster of Yoga and Taffy</text>`,
    `<text x="16" y="46">One dot for each scene. Left of 1x is a loss; the dashed line is the target.</text>`,
    ...Object.entries(colors).map(
      ([mode, color], index) =>
        `<circle cx="${RIGHT - 80}" cy="${22 + 20 * index}" r="4" fill="${color}"/><text x="${RIGHT - 70}" y="${26 + 20 * index}">${mode}</text>`,
    ),
    ...operations.map(
      (name, line) =>
        `<rect x="${LEFT}" y="${y(line) - 11}" width="${RIGHT - LEFT}" height="22" fill="#f4f4f4"/><text x="${LEFT - 10}" y="${y(line) + 4}" text-anchor="end">${name}</text>`,
    ),
    ...decades.map((ratio) => rule(ratio, `stroke="${ratio === 1 ? "#222" : "#ccc"}"`)),
    rule(ROW_TARGET, `stroke="#222" stroke-dasharray="4 4"`),
    ...dots.map(({ row: { shape, nodes, operation, mode }, ratio }) => {
      const cy = y(operations.indexOf(operation)) + (mode === "watched" ? 5 : -5);
      return `<circle cx="${x(ratio)}" cy="${cy}" r="4" fill="${colors[mode]}" opacity="0.75"><title>${shape}, ${nodes} nodes: ${ratio.toFixed(2)}x</title></circle>`;
    }),
    "</svg>\n",
  ].join("\n");
}
