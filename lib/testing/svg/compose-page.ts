import { BLEED, type View, type ViewOptions } from "./draw-view.js";
import { anchorGizmo, drivenGizmo, pivotGizmo } from "./gizmos.js";
import { COLORS, element, escapeXml, FONT_SIZE, textWidth, truncate } from "./markup.js";

const MARGIN = 10;
const LINE = 18;
const MAX_ROW_WIDTH = 2000;
const MAX_NOTE_WIDTH = 960;
const MAX_NOTES = 8;

function legendOf({ anchors = true, pivots = true, driven = true }: ViewOptions): { markup: string; width: number } {
  const middle = { x: 7, y: -4 };
  const entries: [boolean, string, string][] = [
    [anchors, "anchors", anchorGizmo([middle, middle, middle, middle])],
    [pivots, "pivot", pivotGizmo(middle, false)],
    [pivots && driven, "driven position", pivotGizmo(middle, true)],
    [
      driven,
      "driven size",
      drivenGizmo([
        [
          { x: 0, y: -4 },
          { x: 15, y: -4 },
        ],
      ]),
    ],
  ];
  let [markup, width] = ["", 0];
  for (const [, name, gizmo] of entries.filter(([isOn]) => isOn)) {
    const label = element("text", { x: 19, fill: COLORS.quietText }, name);
    markup += element("g", { transform: `translate(${Math.round(width)})` }, gizmo + label);
    width += textWidth(name) + 28;
  }
  return { markup, width };
}

function notesOf({ findings = [] }: ViewOptions): string[] {
  const notes = findings.slice(0, MAX_NOTES).map(({ rule, message }) => `${rule}: ${message}`);
  if (findings.length > MAX_NOTES) notes.push(`and ${findings.length - MAX_NOTES} more`);
  return notes.map((note) => truncate(note, MAX_NOTE_WIDTH));
}

/** Sets views side by side under their titles, with the findings and a legend below, as one SVG document. */
export function composePage(views: readonly View[], options: ViewOptions, defs: string): string {
  const parts: string[] = defs === "" ? [] : [defs];
  let [x, y, right, bottom] = [MARGIN, MARGIN, 0, MARGIN];
  for (const { title, width, height, markup } of views) {
    if (x > MARGIN && x + width > MAX_ROW_WIDTH) [x, y] = [MARGIN, bottom + MARGIN];
    const heading = truncate(title, Math.max(width, 320));
    parts.push(element("text", { x: x + BLEED, y: y + LINE - 4, fill: COLORS.text }, escapeXml(heading)));
    // A nested svg clips what strays, and needs no id that could clash with another picture in the same page.
    parts.push(element("svg", { x, y: y + LINE, width, height }, `\n${markup}\n`));
    x += Math.max(width, textWidth(heading) + 2 * BLEED) + MARGIN;
    [right, bottom] = [Math.max(right, x), Math.max(bottom, y + LINE + height)];
  }

  const left = MARGIN + BLEED;
  for (const note of notesOf(options)) {
    parts.push(element("text", { x: left, y: (bottom += LINE) - 4, fill: COLORS.finding }, escapeXml(note)));
    right = Math.max(right, textWidth(note) + 2 * left);
  }
  const legend = views.some(({ hasOutlines }) => hasOutlines) ? legendOf(options) : { markup: "", width: 0 };
  if (legend.width > 0) {
    parts.push(element("g", { transform: `translate(${left} ${Math.round((bottom += LINE))})` }, legend.markup));
  }

  const [width, height] = [Math.ceil(Math.max(right, legend.width + left + MARGIN)), Math.ceil(bottom + left)];
  const page = { xmlns: "http://www.w3.org/2000/svg", width, height, viewBox: `0 0 ${width} ${height}` };
  const font = { "font-family": "Inter, Helvetica, Arial, sans-serif", "font-size": FONT_SIZE };
  const background = element("rect", { width, height, rx: 6, fill: COLORS.page });
  return `${element("svg", { ...page, ...font }, `\n${[background, ...parts].join("\n")}\n`)}\n`;
}
