import { screenToLocal } from "../transform/utility.js";
import type { Axis, Vector2 } from "../values/geometry.js";
import type { ScrollInput } from "./scroll-input.js";

/** What scrolls at a view and is no part of its tree, as on a page. A `way` is a change of offset along one axis. */
export interface Surroundings {
  /** Whether something between the pointer and the view takes the gesture first. */
  inside(way: Vector2): boolean;
  /** Whether something round the view can move that way. */
  outside(way: Vector2): boolean;
  /** Whether something round the view scrolls on an axis at all. */
  scrollsOutside(axis: Axis): boolean;
}

/** A pointer that is down on one or more views. */
export interface Press {
  readonly start: Vector2;
  /** The views under the pointer, innermost first. */
  readonly views: Map<ScrollInput, Surroundings>;
  /** Until the press has set off, this is the view that it caught moving. */
  holder: ScrollInput | null;
  /** Whether it is known who has the drag. With no holder, that is the surroundings. */
  decided: boolean;
}

/** The larger part of a delta. */
export function mainWay({ x, y }: Vector2): Vector2 {
  return Math.abs(x) > Math.abs(y) ? { x, y: 0 } : { x: 0, y };
}

export const axisOf = (way: Vector2): Axis => (way.x === 0 ? 1 : 0);

export function handOver(press: Press, view: ScrollInput | null): void {
  if (view === press.holder) return;
  press.holder?.scroll.endDrag();
  press.holder = view;
  view?.scroll.beginDrag(press.start);
}

/** The way that a drag would scroll a view, which may be turned or flipped on the screen. */
function wayIn({ scroll }: ScrollInput, start: Vector2, point: Vector2): Vector2 {
  const { viewport } = scroll.parts.value;
  const [from, to] = [start, point].map((each) => (viewport === null ? each : screenToLocal(viewport, each)));
  return mainWay({ x: from.x - to.x, y: to.y - from.y });
}

/**
 * Gives a drag, for as long as it lasts, to the view that it caught or else to the innermost thing that can move its
 * way. If nothing can, the innermost view that overflows takes it, and may stretch.
 */
export function decide(press: Press, point: Vector2): void {
  const { start, holder } = press;
  const onScreen = mainWay({ x: start.x - point.x, y: start.y - point.y });
  const moves = (view: ScrollInput): boolean => view.canScroll(wayIn(view, start, point));
  const give = (view: ScrollInput | null): void => {
    press.decided = true;
    handOver(press, view);
  };
  if (holder !== null && moves(holder)) return give(holder);
  for (const [view, surroundings] of press.views) {
    if (surroundings.inside(onScreen)) return give(null);
    if (moves(view)) return give(view);
  }
  if ([...press.views.values()].at(-1)!.outside(onScreen)) return give(null);
  const stretches = [...press.views.keys()].find((view) => view.overflows(axisOf(wayIn(view, start, point))));
  if (stretches !== undefined) give(stretches);
}
