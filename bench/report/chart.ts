import { type ModeName, modeNames } from "../engines/engine.js";
import { screens } from "../scenes/shapes.js";
import type { Row } from "../suite/results.js";
import { type Kind, kinds, ofKind, speedup, speedups } from "./speedup.js";

const [WIDTH, LEFT, RIGHT, TOP, LINE, LANE] = [760, 124, 730, 84, 44, 12];
const COLORS: Record<ModeName, string> = { read: "#009e73", followTree: "#0072b2", effects: "#d55e00" };
const LEGEND: Record<ModeName, string> = {
  read: "read once",
  followTree: "followTree",
  effects: "an effect on each node",
};

const text = (x: number, y: number, content: string, more: string = ""): string =>
  `<text x="${x}" y="${y}" ${more}>${content}</text>`;

function dot(x: number, y: number, color: string, filled: boolean, title: string): string {
  return `<circle cx="${x}" cy="${y}" r="4" fill="${filled ? color : "none"}" stroke="${color}" opacity="0.8"><title>${title}</title></circle>`;
}

/** A dot for each row's speed-up, on a logarithmic scale, with a line for each kind of work. */
export function chart(rows: readonly Row[]): string {
  const powers = speedups(rows).map(Math.log10);
  const [low, high] = [Math.floor(Math.min(-1, ...powers)), Math.ceil(Math.max(2, ...powers))];
  const names = Object.keys(kinds) as Kind[];
  const bottom = TOP + LINE * names.length;
  const x = (ratio: number): number => Math.round(LEFT + ((Math.log10(ratio) - low) / (high - low)) * (RIGHT - LEFT));
  const y = (line: number): number => TOP + (line + 0.5) * LINE;
  const decades = Array.from({ length: high - low + 1 }, (_, index) => Number(`1e${low + index}`));

  function dots(kind: Kind, line: number): string[] {
    const measured = ofKind(rows, kind).filter((row) => speedup(row) > 0);
    const lanes = modeNames.filter((mode) => measured.some((row) => row.mode === mode));
    return measured.map((row) => {
      const { shape, nodes, operation, mode } = row;
      const offset = LANE * (lanes.indexOf(mode) - (lanes.length - 1) / 2);
      return dot(
        x(speedup(row)),
        y(line) + offset,
        COLORS[mode],
        shape in screens,
        `${shape}, ${nodes} nodes, ${operation}: ${speedup(row).toFixed(2)}x`,
      );
    });
  }

  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${bottom + 32}" font-family="sans-serif" font-size="13" fill="#222">`,
    `<rect width="100%" height="100%" fill="#fff"/>`,
    text(16, 26, "Speed-up over the faster of Yoga and Taffy", `font-size="15" font-weight="bold"`),
    text(16, 46, "A dot for each row; left of 1x is a loss."),
    text(16, 66, "Filled: the HUD, chat and shop. Hollow: the stress scenes."),
    ...modeNames.map(
      (mode, index) =>
        dot(RIGHT - 160, 22 + 20 * index, COLORS[mode], true, mode) + text(RIGHT - 150, 26 + 20 * index, LEGEND[mode]),
    ),
    ...names.map(
      (name, line) =>
        `<rect x="${LEFT}" y="${y(line) - LINE / 2 + 2}" width="${RIGHT - LEFT}" height="${LINE - 4}" fill="#f4f4f4"/>` +
        text(LEFT - 10, y(line) + 4, name, `text-anchor="end"`),
    ),
    ...decades.map(
      (ratio) =>
        `<path d="M${x(ratio)} ${TOP}V${bottom}" stroke="${ratio === 1 ? "#222" : "#ccc"}"/>` +
        text(x(ratio), bottom + 18, `${ratio}x`, `text-anchor="middle"`),
    ),
    ...names.flatMap(dots),
    "</svg>\n",
  ].join("\n");
}
