import type { MaybeSignal } from "../transform/component.js";
import { checkKeys } from "../values/check-keys.js";
import type { Edges } from "../values/geometry.js";
import { adopt, check, type Subject } from "../values/options.js";
import { checkFunction, type CreateRow } from "./row.js";

export interface VirtualListOptions<T> {
  /** A signal is followed with `setItems`. Default: none. */
  readonly items?: MaybeSignal<readonly T[]>;
  readonly create: CreateRow<T>;
  /** What makes an item the same item, so that it keeps its node when it is replaced. Default: the item itself. */
  readonly key?: (item: T) => unknown;
  /** Without it, each row is as high as its own layout prefers at the list's width. */
  readonly rowHeight?: number | ((item: T) => number);
  /** Stands for a row that has not been measured. Default 40. */
  readonly estimatedRowHeight?: number;
  /** Between rows. Default 0. */
  readonly spacing?: number;
  /** Round all the rows. Default 0. */
  readonly padding?: Partial<Edges>;
  /** How far above and below the viewport rows still have nodes. Default 0. */
  readonly overscan?: number;
}

export interface ListSettings<T> {
  readonly subject: Subject;
  readonly create: CreateRow<T>;
  readonly key: (item: T) => unknown;
  readonly measured: boolean;
  /** An item's known or estimated height, with the spacing after it. */
  readonly lengthOf: (item: T) => number;
  readonly spacing: number;
  readonly padding: Edges;
  readonly overscan: number;
}

const KEYS = ["items", "create", "key", "rowHeight", "estimatedRowHeight", "spacing", "padding", "overscan"];
const LENGTH = { kind: "number", default: 0, min: 0 } as const;
const PADDING = { kind: "edges", default: { left: 0, right: 0, top: 0, bottom: 0 }, min: 0 } as const;

export function listSettings<T>(options: VirtualListOptions<T>, subject: Subject): ListSettings<T> {
  checkKeys(options, KEYS, subject);
  const { create, key = (item: T): T => item, rowHeight, estimatedRowHeight = 40 } = options;
  const { spacing = 0, padding = {}, overscan = 0 } = options;
  checkFunction(create, subject, "create");
  checkFunction(key, subject, "key");
  if (rowHeight !== undefined && typeof rowHeight !== "function") check(LENGTH, rowHeight, subject, "rowHeight");
  check({ kind: "number", default: 0, above: 0 }, estimatedRowHeight, subject, "estimatedRowHeight");
  check(LENGTH, spacing, subject, "spacing");
  check(LENGTH, overscan, subject, "overscan");
  check(PADDING, padding, subject, "padding");

  function lengthOf(item: T): number {
    if (typeof rowHeight !== "function") return (rowHeight ?? estimatedRowHeight) + spacing;
    const height = rowHeight(item);
    check(LENGTH, height, subject, "rowHeight");
    return height + spacing;
  }
  const edges = adopt(PADDING, padding, PADDING.default) as Edges;
  return { subject, create, key, measured: rowHeight === undefined, lengthOf, spacing, padding: edges, overscan };
}
