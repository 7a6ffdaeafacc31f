import { layoutRevision } from "../layout/queries.js";
import { rehearse } from "../reactive/settle.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { DrivenTransformProperties as Driven } from "../transform/tracker.js";
import { AXES, type Axis } from "../values/geometry.js";
import type { FieldDriver } from "./field-driver.js";
import { lengthIn, sizeOf, SLACK } from "./scroll-geometry.js";
import { DIRECTIONS, type ScrollSignals } from "./scroll-options.js";
import type { ScrollParts } from "./scroll-parts.js";

/**
 * For content whose height is set by an effect, which cannot run while a viewport is tried out: how much higher it
 * would be at the width that it has now.
 */
export const pendingGrowth: WeakMap<RectTransform, () => number> = /* @__PURE__ */ new WeakMap();

/** In viewports: content longer than this is taken to need its bar in any viewport that is tried. */
const LONG = 4;

function span(driver: FieldDriver, node: RectTransform, axis: Axis, share: number, position: number): void {
  driver.set(node, Driven.AnchorMinX << axis, 0);
  driver.set(node, Driven.AnchorMaxX << axis, share);
  driver.set(node, Driven.AnchoredPositionX << axis, position);
}

/** Fills the parent on an axis, less `inset`. The pivot decides which side gives way. */
function stretch(driver: FieldDriver, node: RectTransform, axis: Axis, inset: number): void {
  span(driver, node, axis, 1, 0);
  driver.set(node, Driven.SizeDeltaX << axis, 0 - inset);
}

/** Shows and hides the bars, and makes room for those that narrow the viewport. It reads no position. */
export function layOutScrollbars(
  driver: FieldDriver,
  node: RectTransform,
  parts: ScrollParts,
  options: ScrollSignals,
): void {
  const { viewport, content } = parts;
  const bars = DIRECTIONS.map((direction) => parts[`${direction}Scrollbar`]);
  if (viewport === null || bars.every((bar) => bar === null)) return;
  const visibility = DIRECTIONS.map((direction) => options[`${direction}ScrollbarVisibility`].value);
  const contentLength = (axis: Axis): number => {
    if (content === null) return 0;
    const growth = axis === 1 ? pendingGrowth.get(content)?.() : undefined;
    return lengthIn(viewport, content, axis) + (growth ?? 0);
  };
  const overflows = (axis: Axis): boolean => contentLength(axis) > Math.abs(sizeOf(viewport, axis)) + SLACK;

  const siblings = [viewport, ...bars].every((part) => part === null || part.parent.value === node);
  const expands = AXES.map((axis) => siblings && !!bars[axis] && visibility[axis] === "autoHideAndExpandViewport");
  const room = (axis: Axis): number =>
    expands[axis] ? sizeOf(bars[axis]!, (1 - axis) as Axis) + options[`${DIRECTIONS[axis]}ScrollbarSpacing`].value : 0;

  if (expands.includes(true)) {
    const rooms = AXES.map(room);
    const [width, height] = AXES.map((axis) => sizeOf(node, axis));
    const makeRoom = (axis: Axis, wanted: boolean): void =>
      stretch(driver, viewport, (1 - axis) as Axis, wanted ? rooms[axis] : 0);
    // Trying the full width lays all the content out twice more. A little more width cannot make long content fit.
    const isLong = (): boolean => Math.abs(rooms[1]) < width / 4 && contentLength(1) > LONG * Math.abs(height) + SLACK;
    const isNarrowed = (): boolean =>
      viewport.driverOf(Driven.SizeDeltaX) === options && viewport.sizeDelta.value.x === -rooms[1];
    rehearse(() => {
      /** Makes room for a bar if it is needed. */
      const tryOut = (axis: Axis): boolean => {
        if (!overflows(axis)) return false;
        makeRoom(axis, true);
        return true;
      };
      makeRoom(0, false);
      const skips = isNarrowed() && isLong();
      makeRoom(1, skips);
      // Unity's tie-break: the vertical bar, then the horizontal, then the vertical again.
      const vertical = tryOut(1);
      tryOut(0);
      if (!vertical) tryOut(1);
    });
    // An edit can change the content's size in a viewport that was only tried, and leave every real number.
    for (let each = content; each !== null && each !== viewport; each = each.parent.value) layoutRevision(each);
  }

  const needed = AXES.map(overflows);
  for (const axis of AXES) {
    const bar = bars[axis];
    const other = (1 - axis) as Axis;
    if (bar === null) continue;
    const shown = visibility[axis] === "permanent" ? options[DIRECTIONS[axis]].value : needed[axis];
    const hides = !shown && bar.active.value;
    driver.set(bar, Driven.Active, +shown);
    // A bar in a group may be all that makes the content fit. That is a cycle, and always ends with the bar shown.
    if (hides && visibility[axis] !== "permanent" && overflows(axis)) driver.set(bar, Driven.Active, 1);
    if (expands[other]) stretch(driver, bar, axis, needed[other] ? room(other) : 0);
  }
}
