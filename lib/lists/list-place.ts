import { checkKeys } from "../values/check-keys.js";
import { limit } from "../values/geometry.js";
import { check, NUMBER, type Subject } from "../values/options.js";
import type { Lines } from "./lines.js";

/** Where a list is being read, as plain data that JSON can hold. */
export interface ListPlace {
  /** The first item in view. */
  readonly index: number;
  /** Its key, if that is a string or a number. It finds the item again when others have come or gone. */
  readonly key?: string | number;
  /** How far the viewport's start is past the row's. Default 0. */
  readonly inset?: number;
  /** The row's length then. At another length, the same share of it is passed. */
  readonly length?: number;
  /** Whether `stickToEnd` held the list at its end. */
  readonly atEnd?: boolean;
}

export function checkPlace(place: ListPlace, subject: Subject): void {
  checkKeys(place, ["index", "key", "inset", "length", "atEnd"], subject);
  const { index, inset = 0, length = 0, atEnd = false } = place;
  check({ kind: "number", default: 0, min: 0, integer: true }, index, subject, "index");
  check(NUMBER, inset, subject, "inset");
  check(NUMBER, length, subject, "length");
  check({ kind: "boolean", default: false }, atEnd, subject, "atEnd");
}

export function placeAt<T>(lines: Lines<T>, offset: number, atEnd: boolean): ListPlace {
  if (lines.count === 0) return { index: 0, atEnd };
  const index = lines.lineAt(offset);
  const key = lines.keyAt(index) as string | number;
  const named = typeof key === "string" || Number.isFinite(key);
  return { index, ...(named && { key }), inset: offset - lines.startOf(index), length: lines.lengthOf(index), atEnd };
}

/** Where a saved place's item is now. If it has gone, its index stands. */
export function indexOfPlace<T>(lines: Lines<T>, place: ListPlace): number {
  const index = limit(place.index, 0, lines.count - 1);
  if (place.key === undefined) return index;
  for (let distance = 0; distance < lines.count; distance++) {
    for (const at of [index + distance, index - distance]) {
      if (at >= 0 && at < lines.count && lines.keyAt(at) === place.key) return at;
    }
  }
  return index;
}
