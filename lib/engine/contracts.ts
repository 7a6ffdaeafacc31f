import type { Axis, Vector2 } from "../values/geometry.js";
import type { LayoutNode } from "./node.js";

/** What a layout element asks for on one axis. A number that is left out or negative is not set. */
export interface Measure {
  readonly min?: number;
  readonly preferred?: number;
  readonly flexible?: number;
  readonly max?: number;
  /** On x: the width that it goes below only when nothing else can give way, such as its longest word. */
  readonly softMin?: number;
  /** On y: from its top to its first line of text's baseline. */
  readonly baseline?: number;
  /** The share of any height beyond `preferred` that goes above the baseline. Default 0. */
  readonly baselineShift?: number;
}

/** A measure with its four sizes settled. */
export type ResolvedMeasure = Required<Pick<Measure, "min" | "preferred" | "flexible" | "max">>;

/** A transform for show, applied about the pivot after layout. */
export interface Visual {
  readonly offset: Vector2;
  readonly scale: Vector2;
  readonly rotation: number;
}

/** A component, as the engine sees it. What is undefined is something in which it has no say. */
export interface Part {
  readonly component: object;
  readonly type: string;
  /** The next on the same node. */
  next: Part | null;
  readonly priority: number;
  /** Whether what it offers or does vertically depends on the node's width. */
  readonly heightFromWidth: boolean;
  readonly ignoresLayout: boolean | undefined;
  /** Whether what it offers depends on the group that its node is in. */
  readonly mindsGroup: boolean | undefined;
  readonly rightToLeft: boolean | undefined;
  readonly visual: Visual | undefined;
  offer(axis: Axis): Measure | undefined;
}

/** What a fitter has read, from which the engine learns what depends on what. Shift one that ends in X by the axis. */
export const enum Read {
  MeasureX = 1 << 0,
  /** On x, its own height. On y, its own width. */
  OtherAxisX = 1 << 2,
  /** Its parent's width or height, while it is a member. */
  ParentX = 1 << 4,
  /** Sizes that the sweeps have not reached when the fitter runs. */
  Ahead = OtherAxisX | (ParentX * 3),
}

/** A component that drives its own node. */
export interface FitterPart extends Part {
  readonly precedence: number;
  readonly standsAside: boolean;
  readonly readsMembers: boolean;
  reads: number;
  /** What it takes its own height, its parent's width and its parent's height to be, when it reads ahead. */
  assumed: number[] | null;
  pose(axis: Axis): void;
  fit(axis: Axis, size: number): number;
}

/** A component that drives its node's members. */
export interface GroupPart extends Part {
  readonly readsMembers: boolean;
  /** Against fitters on its members. */
  precedenceOn(axis: Axis): number;
  measure(axis: Axis): Measure;
  arrange(axis: Axis): void;
}

/** Who wins a size that several drivers claim: the highest. */
export const enum Precedence {
  Group,
  Tracker,
  Content,
  GridWidth,
  Aspect,
  Canvas,
}

/** One entry in the driven-properties registry. */
export interface Claim {
  readonly node: LayoutNode;
  readonly driver: object;
  /** Who may set its fields, and give it up. */
  readonly tracker: object;
  /** The driver, when it is a fitter on this node and so takes part in the rebuild. */
  readonly fitter: FitterPart | null;
  readonly wanted: number;
  /** What it holds: all that it wants, or nothing while its fitter stands aside. */
  properties: number;
  /** The claimed fields that still take writes, because the driver only adjusts what is stored. */
  readonly writable: number;
  /** By slot, what the driver has set. */
  values: (number | undefined)[] | null;
}

/** A signal or a renderer that is told of a node's changes, as a link in that node's list. */
export interface Outlet {
  sibling: Outlet | null;
  /** Unless the node was `edited`, only its numbers have changed. */
  publish(edited: boolean): void;
  /** Called in the middle of the edit in which a child joins, leaves or changes place. */
  childMoved?(child: LayoutNode): void;
}
