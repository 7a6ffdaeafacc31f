import { untracked } from "@preact/signals-core";
import { Image, Text, type Rect, type RectTransform, type Vector2 } from "../../index.js";
import { boxOf, screenOf, type Box } from "../boxes.js";
import { backToFront, visiblePart } from "../draw-order.js";
import { Patch } from "../geometry/patch.js";
import type { Look, LookOf } from "../look.js";
import { SvgAssets } from "./assets.js";
import { element, outline } from "./markup.js";
import { paintImage } from "./paint-image.js";
import { paintText } from "./paint-text.js";

/** From world space to the picture's, y down. */
export type ToPixels = (point: Vector2) => Vector2;

/** With no look, all that is known to be drawn is the string of a `Text`. */
export function lookToPaint(box: Box): Look {
  return box.look ?? (box.component(Text) ? { text: {} } : {});
}

/** Puts markup that is drawn y down with its top-left corner at that of `rect`, a rectangle of the node's own space. */
function place({ matrix }: Box, { x, y, width, height }: Rect, markup: string, toPixels: ToPixels): string {
  if (markup === "") return "";
  const unit = new Patch({ x, y: y + height, width: Math.sign(width) || 1, height: -Math.sign(height) || -1 }, matrix);
  const [origin, across, down] = [unit.pointAt(0, 0), unit.pointAt(1, 0), unit.pointAt(0, 1)].map(toPixels);
  const numbers = [across.x - origin.x, across.y - origin.y, down.x - origin.x, down.y - origin.y, origin.x, origin.y];
  return element("g", { transform: `matrix(${numbers.map((each) => Number(each.toPrecision(6))).join(" ")})` }, markup);
}

function paintBox(box: Box, toPixels: ToPixels, assets: SvgAssets): string {
  const { image, text } = lookToPaint(box);
  const rect = (image && box.component(Image)?.getDrawnRect()) || box.rect;
  const picture = image && box.area > 0 ? place(box, rect, paintImage(box, image, rect, assets), toPixels) : "";
  // A rectangle that is inside out mirrors a picture, but not letters.
  const corner = { x: box.rect.x, y: box.rect.y + box.rect.height, width: 0, height: 0 };
  return picture + (text ? place(box, corner, paintText(box, text, assets), toPixels) : "");
}

/** What a subtree shows, from back to front. */
export function paintBoxes(root: Box, toPixels: ToPixels, assets: SvgAssets): string {
  const runs: { clip: Box | null; parts: string[] }[] = [];
  for (const box of backToFront(root)) {
    if (box.ink === null || (box.clip && visiblePart(box, box.ink.corners).length === 0)) continue;
    const markup = paintBox(box, toPixels, assets);
    if (markup === "") continue;
    if (runs.at(-1)?.clip !== box.clip) runs.push({ clip: box.clip, parts: [] });
    runs.at(-1)!.parts.push(markup);
  }
  const clipped = ({ clip, parts }: (typeof runs)[number]): string => {
    if (clip === null) return parts.join("\n");
    const window = element("path", { d: outline(visiblePart(clip).map(toPixels)) });
    return element("g", { "clip-path": assets.urlOf("clipPath", {}, window) }, parts.join("\n"));
  };
  return runs.map(clipped).join("\n");
}

/** What a subtree shows, as one `<g>` for a host's own `<svg>`, in the units of `screenRect`. */
export function paintSvg(root: RectTransform, lookOf?: LookOf, shared?: SvgAssets): string {
  return untracked(() => {
    const box = boxOf("paintSvg", root, lookOf);
    const origin = screenOf(box).pointAt(0, 1);
    const assets = shared ?? new SvgAssets();
    const markup = paintBoxes(box, ({ x, y }) => ({ x: x - origin.x, y: origin.y - y }), assets);
    return element("g", {}, (shared ? "" : assets.toDefs()) + markup);
  });
}
