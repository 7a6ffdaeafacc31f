import { boundsOf, limit, type Rect, type RectTransform } from "../../index.js";
import { round } from "../../testing/format.js";
import type { LookOf } from "../../testing/look.js";
import type { SvgAssets } from "../../testing/svg/assets.js";
import { COLORS, element } from "../../testing/svg/markup.js";
import { paintSvg } from "../../testing/svg/paint.js";
import { renderSvg } from "../../testing/svg/render-svg.js";
import { lineageOf } from "../check/panels.js";

/** Some nodes to outline, under the number that the page gives them. */
export interface Mark {
  readonly number: number;
  readonly nodes: readonly RectTransform[];
  readonly color: string;
}

/** Round the screen and round a close-up, as shares of their longer sides. */
const MARGIN = { screen: 0.03, closeUp: 0.35 };
/** How far past the screen the picture reaches for what strays, in screens. */
const MAX_STRAY = 1;
const MIN_CLOSE_UP = 240;
const COVER_OPACITY = 0.06;

const cornersOf = ({ x, y, width, height }: Rect): { x: number; y: number }[] => [
  { x, y },
  { x: x + width, y: y + height },
];
const around = (rects: readonly Rect[]): Rect => boundsOf(rects.flatMap(cornersOf));
const longerSide = ({ width, height }: Rect): number => Math.max(width, height, 1);

function grown({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

function drawMarks(marks: readonly Mark[], frame: Rect): string {
  const radius = longerSide(frame) / 60;
  const taken: { x: number; y: number }[] = [];
  const drawn = marks.map(({ number, nodes, color }) => {
    const rects = nodes.map(({ screenRect }) => screenRect.value);
    const outlines = rects.map(({ x, y, width, height }) => {
      return element("rect", {
        x,
        y,
        width: Math.max(width, 1),
        height: Math.max(height, 1),
        class: "mark",
        stroke: color,
      });
    });
    let x = limit(rects[0].x - radius, frame.x + radius, frame.x + frame.width - radius);
    const y = limit(rects[0].y - radius, frame.y + radius, frame.y + frame.height - radius);
    // Numbers that would hide each other stand in a row, towards the middle.
    const step = 2 * radius * (x < frame.x + frame.width / 2 ? 1 : -1);
    while (taken.some((other) => Math.hypot(other.x - x, other.y - y) < 1.5 * radius)) x += step;
    taken.push({ x, y });
    const label = element("text", { x, y, class: "number", "font-size": 1.3 * radius }, String(number));
    return outlines.join("") + element("circle", { cx: x, cy: y, r: radius, fill: color }) + label;
  });
  return drawn.join("");
}

/** Fades what is drawn over all of the marked nodes, such as another page that was saved open. */
function uncovering(marks: readonly Mark[], marked: Rect, lookOf: LookOf): LookOf {
  const kept = new Set(marks.flatMap(({ nodes }) => nodes.flatMap(lineageOf)));
  const later = [...kept].flatMap((node) => {
    const siblings = node.parent.value?.children.value ?? [];
    return siblings.slice(siblings.indexOf(node) + 1);
  });
  const covers = ({ screenRect: { value } }: RectTransform): boolean => {
    const { width, height } = around([value, marked]);
    return width <= value.width + 1 && height <= value.height + 1;
  };
  const faded = new Set(later.filter((node) => !kept.has(node) && covers(node)));
  return (node) => {
    const look = lookOf(node);
    return faded.has(node) ? { ...look, opacity: COVER_OPACITY * (look?.opacity ?? 1) } : look;
  };
}

/** The whole screen as it is laid out now, and a close-up where the marks are small on it. `id` is unique in the page. */
export function drawPicture(
  id: string,
  screen: RectTransform,
  marks: readonly Mark[],
  lookOf: LookOf | undefined,
  assets: SvgAssets,
): string {
  if (!lookOf) {
    // A scene file says nothing of colours, so it is drawn as a wireframe.
    const paths = marks.map(({ nodes }) => nodes.map(({ path }) => path));
    const findings = paths.map((each, index) => ({
      rule: String(marks[index].number),
      paths: each,
      message: each.join(", "),
    }));
    return renderSvg(screen, { findings, assets, anchors: false, pivots: false, driven: false });
  }
  const whole = screen.screenRect.value;
  const reach = grown(whole, MAX_STRAY * Math.max(longerSide(whole), MIN_CLOSE_UP));
  const within = ({ x, y }: { x: number; y: number }): { x: number; y: number } => ({
    x: limit(x, reach.x, reach.x + reach.width),
    y: limit(y, reach.y, reach.y + reach.height),
  });
  const rects = marks.flatMap(({ nodes }) => nodes.map(({ screenRect }) => screenRect.value));
  const marked = boundsOf(cornersOf(rects.length > 0 ? around(rects) : whole).map(within));
  const all = around([whole, marked]);
  const frames = [grown(all, MARGIN.screen * longerSide(all))];
  const close = grown(marked, Math.max(MARGIN.closeUp * longerSide(marked), (MIN_CLOSE_UP - longerSide(marked)) / 2));
  if (longerSide(close) < longerSide(all) / 2) frames.push(close);

  const stage =
    element("rect", { ...whole, fill: COLORS.stage }) + paintSvg(screen, uncovering(marks, marked, lookOf), assets);
  const edge = element("rect", { ...whole, class: "edge" });
  const svgs = frames.map((frame, index) => {
    const scene = index === 0 ? element("g", { id }, stage + edge) : element("use", { href: `#${id}` });
    const viewBox = [frame.x, frame.y, frame.width, frame.height].map(round).join(" ");
    return element(
      "svg",
      { viewBox, role: "img", class: index === 0 ? "whole" : "close" },
      scene + drawMarks(marks, frame),
    );
  });
  return svgs.join("");
}
