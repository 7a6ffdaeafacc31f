import { DrivenTransformProperties as Driven } from "../transform/tracker.js";
import { along, AXES, limit, type Axis } from "../values/geometry.js";
import type { FieldDriver } from "./field-driver.js";
import { correctionOf, normalizedOf, sizeOf, type Span, type Spans } from "./scroll-geometry.js";
import { DIRECTIONS, type ScrollSignals } from "./scroll-options.js";
import type { ScrollParts } from "./scroll-parts.js";

/** The length that an automatic `minHandleSize` stands for. */
export const MIN_HANDLE = 20;

/** What decides where the handles lie. */
export interface Bars {
  readonly parts: ScrollParts;
  readonly options: ScrollSignals;
  readonly minHandleSize: number;
}

export function isReversed({ options }: Bars, axis: Axis): boolean {
  return options[`${DIRECTIONS[axis]}ScrollbarReversed`].value;
}

function trackLength({ parts }: Bars, axis: Axis): number {
  const track = parts[`${DIRECTIONS[axis]}Handle`]?.parent.value;
  return track ? sizeOf(track, axis) : 0;
}

/** The share of its track that a handle covers. The minimum takes at most half, so that it can still slide. */
export function handleShare(bars: Bars, span: Span, axis: Axis): number {
  const length = span.view + span.hidden;
  const share = length > 0 ? limit((span.view - Math.abs(correctionOf(span))) / length, 0, 1) : 1;
  const track = trackLength(bars, axis);
  if (track <= 0 || bars.minHandleSize === 0) return share;
  const overhang = along(bars.parts[`${DIRECTIONS[axis]}Handle`]!.sizeDelta.value, axis);
  return Math.max(share, Math.min((bars.minHandleSize - overhang) / track, 0.5));
}

/** Gives each handle its rectangle. It slides by position, not by anchors, which costs no layout. */
export function placeHandles(driver: FieldDriver, bars: Bars, spans: () => Spans): void {
  for (const axis of AXES) {
    const handle = bars.parts[`${DIRECTIONS[axis]}Handle`];
    if (handle === null) continue;
    const span = spans()[axis];
    const size = handleShare(bars, span, axis);
    const place = limit(normalizedOf(span, axis), 0, 1);
    const travel = (1 - size) * trackLength(bars, axis);
    driver.set(handle, Driven.AnchorMinX << axis, 0);
    driver.set(handle, Driven.AnchorMaxX << axis, size);
    driver.set(handle, Driven.AnchoredPositionX << axis, (isReversed(bars, axis) ? 1 - place : place) * travel);
    driver.set(handle, Driven.AnchorMinX << (1 - axis), 0);
    driver.set(handle, Driven.AnchorMaxX << (1 - axis), 1);
  }
}
