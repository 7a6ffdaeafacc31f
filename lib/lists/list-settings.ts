import type { MaybeSignal } from "../transform/component.js";
import { checkKeys } from "../values/check-keys.js";
import type { Axis, Edges } from "../values/geometry.js";
import { check, isRecord, refusal, type Subject } from "../values/options.js";
import type { ListPlace } from "./list-place.js";
import { checkFunction, type CreateRow } from "./row.js";

export interface VirtualListOptions<T> {
  /** A signal is followed with `setItems`. Default: none. */
  readonly items?: MaybeSignal<readonly T[]>;
  readonly create: CreateRow<T>;
  /** What makes an item the same item, so that it keeps its node when it is replaced. Default: the item itself. */
  readonly key?: (item: T) => unknown;
  /** The way that it scrolls. Default "vertical". */
  readonly axis?: "vertical" | "horizontal";
  /** Without it, each row is as high as its own layout prefers at its width. */
  readonly rowHeight?: number | ((item: T) => number);
  /** Stands for a row that has not been measured. Default 40. */
  readonly estimatedRowHeight?: number;
  /** `rowHeight`, for a horizontal list. */
  readonly columnWidth?: number | ((item: T) => number);
  /** `estimatedRowHeight`, for a horizontal list. */
  readonly estimatedColumnWidth?: number;
  /** How many rows lie side by side and share the room, or as many as can each have `minSize`. Default 1. */
  readonly lanes?: number | { readonly minSize: number };
  /** Whether an item is a header, which spans the lanes and stays in view until the next one pushes it out. */
  readonly sticky?: (item: T) => boolean;
  /** Between rows, and between lanes. Default 0. */
  readonly spacing?: number;
  /** Round all the rows. Default 0. */
  readonly padding?: Partial<Edges>;
  /** How far before and after the viewport rows still have nodes. Default 0. */
  readonly overscan?: number;
  /** Where it opens: what `savePlace` returned. */
  readonly initialPlace?: ListPlace;
}

export interface ListSettings<T> {
  readonly subject: Subject;
  readonly create: CreateRow<T>;
  readonly key: (item: T) => unknown;
  readonly sticky: ((item: T) => boolean) | undefined;
  readonly axis: Axis;
  readonly measured: boolean;
  /** An item's known or estimated length, with the spacing after it. */
  readonly length: number | ((item: T) => number);
  /** How many lanes there are in the room that the padding leaves. */
  readonly lanesIn: (room: number) => number;
  readonly spacing: number;
  /** At either end of the list's axis, and at either side. */
  readonly padding: { readonly start: number; readonly end: number; readonly side: number; readonly sides: number };
  readonly overscan: number;
}

const KEYS = ["items", "create", "key", "axis", "lanes", "sticky", "spacing", "padding", "overscan", "initialPlace"];
/** By axis. */
const LENGTH_KEYS = [
  ["columnWidth", "estimatedColumnWidth"],
  ["rowHeight", "estimatedRowHeight"],
] as const;

const AXIS = { kind: "enum", values: ["horizontal", "vertical"], default: "vertical" } as const;
const LENGTH = { kind: "number", default: 0, min: 0 } as const;
const POSITIVE = { kind: "number", default: 1, above: 0 } as const;
const PADDING = { kind: "edges", default: { left: 0, right: 0, top: 0, bottom: 0 }, min: 0 } as const;

function laneCounter(
  lanes: VirtualListOptions<never>["lanes"],
  gap: number,
  subject: Subject,
): (room: number) => number {
  if (!isRecord(lanes)) {
    check({ ...POSITIVE, integer: true }, lanes, subject, "lanes");
    return () => lanes as number;
  }
  checkKeys(lanes, ["minSize"], subject);
  const { minSize } = lanes;
  check(POSITIVE, minSize, subject, "lanes.minSize");
  // Lanes that fit exactly must not be lost to rounding.
  return (room) => Math.max(Math.floor((room + gap) / (minSize + gap) + 1e-9), 1);
}

export function listSettings<T>(options: VirtualListOptions<T>, subject: Subject): ListSettings<T> {
  checkKeys(options, [...KEYS, ...LENGTH_KEYS.flat()], subject);
  const { create, key = (item: T): T => item, sticky, axis: direction = "vertical" } = options;
  const { lanes = 1, spacing = 0, padding = {}, overscan = 0 } = options;
  checkFunction(create, subject, "create");
  checkFunction(key, subject, "key");
  if (sticky !== undefined) checkFunction(sticky, subject, "sticky");
  check(AXIS, direction, subject, "axis");
  check(LENGTH, spacing, subject, "spacing");
  check(LENGTH, overscan, subject, "overscan");
  check(PADDING, padding, subject, "padding");

  const axis = direction === "horizontal" ? 0 : 1;
  LENGTH_KEYS[1 - axis].forEach((name, at) => {
    if (options[name] === undefined) return;
    throw refusal(subject, "invalid-value", name, `a ${direction} list takes ${LENGTH_KEYS[axis][at]}, not ${name}.`);
  });
  const [knownKey, estimateKey] = LENGTH_KEYS[axis];
  const { [knownKey]: known, [estimateKey]: estimate = 40 } = options;
  check(POSITIVE, estimate, subject, estimateKey);
  const spaced = (length: number): number => (check(LENGTH, length, subject, knownKey), length + spacing);

  const { left = 0, right = 0, top = 0, bottom = 0 } = padding;
  const [start, end, side, other] = axis === 0 ? [left, right, top, bottom] : [top, bottom, left, right];
  return {
    ...{ subject, create, key, sticky, spacing, overscan },
    axis,
    measured: known === undefined,
    length:
      typeof known === "function" ? (item) => spaced(known(item)) : spaced(known === undefined ? estimate : known),
    lanesIn: laneCounter(lanes, spacing, subject),
    padding: { start, end, side, sides: side + other },
  };
}
