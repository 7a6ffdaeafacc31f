import { boundsOf, DrivenTransformProperties as Driven, limit } from "../../index.js";
import type { Edges, Rect, RectTransform, Vector2 } from "../../index.js";
import { boxOf, screenOf, subtreeOf, type Box } from "../boxes.js";
import { visiblePart } from "../draw-order.js";
import { drivenFields } from "./driven-fields.js";
import { formatSize } from "../format.js";
import { clip } from "../geometry/shape.js";
import { hasInsets, safeShape, toInsets } from "../insets.js";
import type { LookOf } from "../look.js";
import type { Finding } from "../rules/find-violations.js";
import type { SvgAssets } from "./assets.js";
import { anchorGizmo, drivenGizmo, pivotGizmo } from "./gizmos.js";
import { Labels } from "./labels.js";
import { COLORS, element, escapeXml, outline } from "./markup.js";
import { lookToPaint, paintBoxes, type ToPixels } from "./paint.js";

export type Mark = Pick<Finding, "rule" | "paths" | "message">;

export interface ViewOptions {
  /** What each node draws. A node with no look is outlined, with the string of its `Text`. */
  readonly lookOf?: LookOf;
  /** Outlines every node, and paints nothing. Default false. */
  readonly wireframe?: boolean;
  /** What goes with an outline. Each of these four is on by default. */
  readonly names?: boolean;
  readonly anchors?: boolean;
  readonly pivots?: boolean;
  readonly driven?: boolean;
  /** Also outlines inactive nodes. Default false. */
  readonly inactive?: boolean;
  /** Their nodes are marked, and their messages are listed underneath. */
  readonly findings?: readonly Mark[];
  /** Shades what lies outside the safe area. */
  readonly insets?: Partial<Edges>;
  /** Default: the root's name and size. */
  readonly title?: string;
}

/** One tree at one size, drawn from (0, 0). */
export interface View {
  readonly title: string;
  readonly width: number;
  readonly height: number;
  readonly markup: string;
  readonly hasOutlines: boolean;
}

/** Room round the picture for gizmos, in pixels. */
export const BLEED = 10;
/** How far past the root the picture reaches for nodes that stray, as a share of the root's longer side. */
const MAX_STRAY = 0.25;
/** A node smaller than this many pixels gets no gizmos, which would hide it. */
const MIN_GIZMO_SIZE = 14;
const MIN_MARK = 6;

interface Drawn {
  readonly box: Box;
  /** In world space, less what masks and viewports hide. */
  readonly polygon: readonly Vector2[];
  readonly isWhole: boolean;
}

function visibleParts(boxes: readonly Box[]): Drawn[] {
  return boxes.flatMap((box) => {
    const polygon = visiblePart(box);
    const isWhole = polygon.length === 4 && polygon.every((point) => box.corners.includes(point));
    return polygon.length === 0 ? [] : [{ box, polygon, isWhole }];
  });
}

/** The part of the world to show: the root, and what strays from it up to a point. */
function extentOf(drawn: readonly Drawn[], root: Box): Rect {
  const all = boundsOf([...root.corners, ...drawn.flatMap(({ polygon }) => polygon)]);
  if (root.area === 0) return all;
  const { x, y, width, height } = boundsOf(root.corners);
  const reach = MAX_STRAY * Math.max(width, height);
  const near = (point: Vector2): Vector2 => ({
    x: limit(point.x, x - reach, x + width + reach),
    y: limit(point.y, y - reach, y + height + reach),
  });
  return boundsOf([near(all), near({ x: all.x + all.width, y: all.y + all.height })]);
}

function tooltipOf({ node, path, rect }: Box): string {
  const driven = drivenFields(node);
  const { width, height } = rect;
  const text = `${path} ${formatSize({ x: width, y: height })}${driven.length > 0 ? `, driven: ${driven.join(", ")}` : ""}`;
  return element("title", {}, escapeXml(text));
}

function drawNode({ box, polygon }: Drawn, toPixels: ToPixels): string {
  const paint: Record<string, string | number> = box.shown
    ? { "fill-opacity": box.children.length > 0 ? 0.05 : 0.2 }
    : { "fill-opacity": 0, "stroke-opacity": 0.35, "stroke-dasharray": "1 3" };
  return element("path", { d: outline(polygon.map(toPixels)), ...paint }, tooltipOf(box));
}

function drawGizmos({ box, isWhole }: Drawn, toPixels: ToPixels, options: ViewOptions): string[] {
  const { anchors = true, pivots = true, driven = true } = options;
  const [a, b, c, d] = box.corners.map(toPixels);
  const { width, height } = boundsOf([a, b, c, d]);
  if (!box.shown || !isWhole || Math.max(width, height) < MIN_GIZMO_SIZE) return [];
  const { node } = box;
  const flags = driven ? node.drivenProperties.value : 0;
  const gizmos: string[] = [];
  const edges: [Vector2, Vector2][] = [];
  if (flags & Driven.SizeDeltaX) edges.push([a, d], [b, c]);
  if (flags & Driven.SizeDeltaY) edges.push([a, b], [d, c]);
  if (edges.length > 0) gizmos.push(drivenGizmo(edges));
  // A group's members all have their anchors in its corner, which says nothing.
  if (anchors && (node.drivenProperties.value & Driven.Anchors) === 0) {
    gizmos.push(anchorGizmo(node.worldAnchors.value.map(toPixels)));
  }
  if (pivots && Math.min(width, height) >= MIN_GIZMO_SIZE) {
    const { tx: x, ty: y } = node.worldMatrix.value;
    gizmos.push(pivotGizmo(toPixels({ x, y }), (flags & Driven.AnchoredPosition) !== 0));
  }
  return gizmos;
}

function drawFindings(findings: readonly Mark[], boxes: readonly Box[], toPixels: ToPixels): string {
  const byPath = new Map(findings.length === 0 ? [] : boxes.map((box) => [box.path, box]));
  const offenders = new Set<Box>();
  const marks: string[] = [];
  for (const { paths } of findings) {
    const involved = paths.flatMap((path) => byPath.get(path) ?? []);
    for (const box of involved) offenders.add(box);
    const shared = involved.length === 2 ? clip(involved[0].corners, involved[1]) : [];
    if (shared.length > 0)
      marks.push(element("path", { d: outline(shared.map(toPixels)), "fill-opacity": 0.55, stroke: "none" }));
  }
  for (const box of offenders) {
    const corners = box.corners.map(toPixels);
    const { x, y, width, height } = boundsOf(corners);
    marks.push(element("path", { d: outline(corners) }, tooltipOf(box)));
    // What has collapsed has no outline to see.
    if (Math.max(width, height) < MIN_MARK)
      marks.push(element("circle", { cx: x, cy: y, r: MIN_MARK }, tooltipOf(box)));
  }
  const paint = { fill: COLORS.finding, "fill-opacity": 0.14, stroke: COLORS.finding, "stroke-width": 1.5 };
  return marks.length === 0 ? "" : element("g", { class: "findings", ...paint }, marks.join(""));
}

function drawUnsafeArea(screen: Box, insets: Edges, toPixels: ToPixels): string {
  if (!hasInsets(insets) || screen.area === 0) return "";
  const d = [screen, safeShape(screen, insets)].map(({ corners }) => outline(corners.map(toPixels))).join("");
  return element("path", {
    class: "unsafe-area",
    d,
    fill: COLORS.safeArea,
    "fill-opacity": 0.16,
    "fill-rule": "evenodd",
  });
}

function drawNames(drawn: readonly Drawn[], toPixels: ToPixels, frame: Rect): string {
  const labels = new Labels(frame);
  const inFrame = ({ x, y }: Vector2): Vector2 => ({ x: limit(x, 0, frame.width), y: limit(y, 0, frame.height) });
  const place = ({ box, polygon }: Drawn): string => {
    const children = box.children.filter(({ shown }) => shown).map(({ corners }) => boundsOf(corners.map(toPixels)));
    const bounds = boundsOf(polygon.map(toPixels).map(inFrame));
    return labels.place(
      box.node.name.value,
      bounds,
      children,
      children.length === 0 && box.shown ? COLORS.text : COLORS.quietText,
    );
  };
  // What is drawn last is on top, so it has the first pick.
  return [...drawn].reverse().map(place).join("");
}

/** `scaleFor` gives the pixels for each world unit, from the size of what there is to show. */
export function drawView(
  root: RectTransform,
  scaleFor: (size: Vector2) => number,
  options: ViewOptions,
  assets: SvgAssets,
): View {
  const { wireframe = false } = options;
  const top = boxOf("renderSvg", root, wireframe ? undefined : options.lookOf);
  const screen = screenOf(top);
  const boxes = subtreeOf(top, (box) => box === top || box.shown || options.inactive === true);
  const all = visibleParts(boxes);
  const extent = extentOf(
    all.filter(({ box }) => box.ink !== null || !box.shown),
    top,
  );
  const scale = scaleFor({ x: extent.width, y: extent.height });
  const frame = { x: 0, y: 0, width: extent.width * scale + 2 * BLEED, height: extent.height * scale + 2 * BLEED };
  const toPixels: ToPixels = ({ x, y }) => ({
    x: BLEED + (x - extent.x) * scale,
    y: BLEED + (extent.y + extent.height - y) * scale,
  });
  const drawn = all.filter(({ box, polygon }) => {
    if (box === top || (box.look && box.shown)) return false;
    const { x, y, width, height } = boundsOf(polygon.map(toPixels));
    return x <= frame.width && y <= frame.height && x + width >= 0 && y + height >= 0;
  });

  const nodes = drawn.map((each) => drawNode(each, toPixels)).join("\n");
  const gizmos = new Set(drawn.flatMap((each) => drawGizmos(each, toPixels, options)));
  const layers = [
    element(
      "path",
      { d: outline(top.corners.map(toPixels)), fill: top.look ? COLORS.stage : COLORS.screen, stroke: COLORS.edge },
      tooltipOf(top),
    ),
    wireframe ? "" : paintBoxes(top, toPixels, assets),
    drawUnsafeArea(screen, toInsets("renderSvg", options.insets ?? {}), toPixels),
    nodes && element("g", { fill: COLORS.node, stroke: COLORS.node, "stroke-opacity": 0.65 }, nodes),
    drawFindings(options.findings ?? [], boxes, toPixels),
    ...gizmos,
    options.names === false
      ? ""
      : drawNames(
          drawn.filter(({ box }) => wireframe || !box.shown || !lookToPaint(box).text),
          toPixels,
          frame,
        ),
  ];
  const { width: x, height: y } = boundsOf(top.corners);
  const title = options.title ?? `${root.name.value} ${formatSize({ x, y })}`.trim();
  const markup = layers.filter(Boolean).join("\n");
  return { title, width: frame.width, height: frame.height, markup, hasOutlines: drawn.some(({ box }) => box.shown) };
}
