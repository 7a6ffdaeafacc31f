import type { Component } from "../transform/component.js";
import type { RectTransform } from "../transform/rect-transform.js";
import type { Rect } from "../values/geometry.js";
import { keepRect } from "../values/results.js";
import { check, NUMBER, type Subject } from "../values/options.js";

const RATIO = { kind: "number", default: 1, above: 0 } as const;
const ROUNDING = { kind: "enum", values: ["nearest", "outward"], default: "nearest" } as const;
const SUBJECT: Subject = { describe: () => ({ label: "snapRect" }) };

export type SnapRounding = (typeof ROUNDING.values)[number];

/** In device pixels. Neighbours reach their shared edge by different sums, and must still round it the same way. */
const NOISE = 1e-7;

function snapSpan(start: number, length: number, ratio: number, rounding: SnapRounding): [number, number] {
  const edge = (at: number, isLow: boolean): number => {
    if (rounding === "nearest") return Math.round(at * ratio + NOISE);
    return isLow ? Math.floor(at * ratio + NOISE) : Math.ceil(at * ratio - NOISE);
  };
  const from = edge(start, length >= 0);
  return [from / ratio, (edge(start + length, length < 0) - from) / ratio];
}

/** Moves each edge to a device pixel, of which there are `pixelRatio` to a unit. Rectangles that touched still do. */
export function snapRect(rect: Rect, pixelRatio: number = 1, rounding: SnapRounding = "nearest"): Rect {
  for (const key of ["x", "y", "width", "height"] as const) check(NUMBER, rect?.[key], SUBJECT, `rect.${key}`);
  check(RATIO, pixelRatio, SUBJECT, "pixelRatio");
  check(ROUNDING, rounding, SUBJECT, "rounding");
  const [x, width] = snapSpan(rect.x, rect.width, pixelRatio, rounding);
  const [y, height] = snapSpan(rect.y, rect.height, pixelRatio, rounding);
  return keepRect(rect, x, y, width, height);
}

/** A node's `screenRect` on device pixels: outwards if it has text, which would wrap in a narrower box. Effects follow it. */
export function snappedScreenRect(node: RectTransform, pixelRatio: number = 1): Rect {
  return snapRect(node.screenRect.value, pixelRatio, roundingOf(node.components.value));
}

export function roundingOf(components: readonly Component[]): SnapRounding {
  return components.some((each) => "getLines" in each && each.enabled.value) ? "outward" : "nearest";
}
