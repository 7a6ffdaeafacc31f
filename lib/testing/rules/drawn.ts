// The first idea: only what is drawn counts. A node that draws nothing is looked through, at what it holds.

import { boundsOf, worldToLocal, rectTransformOptions } from "../../index.js";
import { subtreeOf, type Box } from "../boxes.js";
import { visiblePart } from "../draw-order.js";
import { Patch } from "../geometry/patch.js";
import { overlapDepth } from "../geometry/shape.js";
import { isBackdrop } from "./anchors.js";

/** Remembers a function's answer for each box. */
export function perBox<T>(answer: (box: Box) => T): (box: Box) => T {
  const answers = new WeakMap<Box, T>();
  return (box) => {
    if (!answers.has(box)) answers.set(box, answer(box));
    return answers.get(box)!;
  };
}

export function isText({ look, ink }: Box): boolean {
  return ink !== null && look?.text !== undefined && look.image === undefined;
}

/** Whether it or anything in it is drawn. */
export const showsAnything: (box: Box) => boolean = perBox(
  (box) => box.shown && (box.ink !== null || box.hasActiveChild(showsAnything)),
);

/** All that tells a mere container with no look: it is bare, nobody sized it, and a child is clear of it or dwarfs it. */
function seemsEmpty(box: Box): boolean {
  const { x, y } = rectTransformOptions.sizeDelta.default;
  if (box.components.length > 0 || box.drivenProperties !== 0 || box.parent === null) return false;
  const ignoresIt = (child: Box): boolean =>
    child.area > 0 && (overlapDepth(box, child) < 0 || (child.area > 4 * box.area && child.holds(box, 0)));
  return box.rect.width === x && box.rect.height === y && box.children.some(ignoresIt);
}

const isSurfaceWithChildren: (box: Box) => boolean = perBox((box) => {
  if (box.clipsChildren) return showsAnything(box);
  if (!box.look) return !seemsEmpty(box);
  if (box.ink) return !isText(box);
  // A background paints its parent, unless that is inside out. The screen stays the business of `onScreen`.
  if (box.parent === null || Math.min(box.rect.width, box.rect.height) < 0) return false;
  return box.hasActiveChild((child) => isSurface(child) && isBackdrop(child));
});

/** Whether its rectangle can be seen, so that other things are on it or off it: a picture, or a window that clips. */
export function isSurface(box: Box): boolean {
  if (box.area === 0 || !box.shown) return false;
  return box.childCount > 0 ? isSurfaceWithChildren(box) : box.ink !== null && !isText(box);
}

/** What a node takes up for the rules, or null when they look through it. A strict rule takes every rectangle. */
export function bodyOf(box: Box, strict: boolean): Patch | null {
  const body = strict ? box : isText(box) ? box.ink : isSurface(box) ? (box.ink ?? box) : null;
  return body !== null && body.area > 0 ? body : null;
}

/** The part of a window that shows something, where the window itself draws nothing. */
const viewThrough: (window: Box) => Patch = perBox((window) => {
  const seen = subtreeOf(window).flatMap((box) =>
    box.ink && box.clip ? visiblePart(box, box.ink.corners, window) : [],
  );
  const rect =
    seen.length === 0 ? { ...window.rect, width: 0 } : boundsOf(seen.map((point) => worldToLocal(window.node, point)));
  return new Patch(rect, window.matrix);
});

/** The same as `bodyOf`, for what can be in the way of something else. The empty part of a window cannot. */
export function obstacleOf(box: Box, strict: boolean): Patch | null {
  const body = bodyOf(box, strict);
  if (body === null || strict || box.ink !== null || !box.clipsChildren) return body;
  return viewThrough(box).area > 0 ? viewThrough(box) : null;
}

/** The nearest ancestor that it lies on, or that clips it. */
export function surfaceUnder(box: Box, strict: boolean): Box | null {
  let above = box.parent;
  while (above && !above.clipsChildren && (strict ? above.area === 0 : !isSurface(above))) above = above.parent;
  return above;
}
