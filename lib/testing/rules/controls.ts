// The third idea: a control is one thing. Its pictures make one drawing, and are not judged against each other.

import { along, AXES, Text, type Axis, type Vector2 } from "../../index.js";
import type { Box } from "../boxes.js";
import { anchorsOf, lengthOf, ROUNDING } from "./anchors.js";
import { perBox } from "./drawn.js";

/** A node with more children than this is not taken for a slider. */
const MAX_PARTS = 8;

export function isControl({ look }: Box): boolean {
  return look?.control === true;
}

const isPicture: (box: Box) => boolean = perBox(
  (box) => !isControl(box) && !(box.look ? box.look.text : box.component(Text)) && box.children.every(isPicture),
);

/** The control that a node is a picture of, if any. Words and other controls are things of their own. */
export function controlOf(box: Box): Box | null {
  let above = box.parent;
  while (above !== null && !isControl(above)) above = above.parent;
  return above !== null && isPicture(box) ? above : null;
}

function meet(a: Vector2, b: Vector2): boolean {
  return Math.hypot(a.x - b.x, a.y - b.y) <= ROUNDING;
}

/** The point on its centre line at a share of its length. */
function pointAlong(box: Box, axis: Axis, share: number): Vector2 {
  return axis === 0 ? box.pointAt(share, 0.5) : box.pointAt(0.5, share);
}

function ridesIn(slider: Box | null, handle: Box, axis: Axis): boolean {
  if (slider === null || slider.childCount > MAX_PARTS) return false;
  const [length, across] = [lengthOf(slider, axis), (1 - axis) as Axis];
  if (length < 2 * lengthOf(slider, across) || length < 2 * lengthOf(handle, axis)) return false;
  // A handle is centred on its value, or else is kept inside its track by a pivot that follows its anchor.
  const pivot = along(handle.node.pivot.value, axis);
  const isKeptInside = pivot === anchorsOf(handle, axis)[0] && along(handle.node.anchoredPosition.value, axis) === 0;
  const grip = pointAlong(handle, axis, isKeptInside ? pivot : 0.5);
  const parts = slider.children.flatMap((part) => (part.childCount > MAX_PARTS ? [] : [part, ...part.children]));
  const endsAtGrip = (fill: Box): boolean => [0, 1].some((end) => meet(grip, pointAlong(fill, axis, end)));
  // A button pinned in the end of a toolbar sits just so too, but does not stand out from the bar.
  const isPinned = isKeptInside && (pivot === 0 || pivot === 1);
  const standsOut = (fill: Box): boolean => lengthOf(handle, across) > lengthOf(fill, across);
  return parts.some(
    (fill) => fill.shown && !handle.isAbove(fill) && endsAtGrip(fill) && (!isPinned || standsOut(fill)),
  );
}

/** A slider is known without a look too, by its handle: a small picture that sits on the end of a bar in a strip. */
export const isHandle: (box: Box) => boolean = perBox((box) => {
  const { parent } = box;
  if (parent === null || !isPicture(box)) return false;
  return AXES.some((axis) => ridesIn(parent, box, axis) || ridesIn(parent.parent, box, axis));
});
