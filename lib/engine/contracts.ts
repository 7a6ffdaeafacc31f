import type { Axis, Vector2 } from "../values/geometry.js";

/** What a layout element asks for on one axis. A number that is left out or negative is not set. */
export interface Measure {
  readonly min?: number;
  readonly preferred?: number;
  readonly flexible?: number;
  readonly max?: number;
}

/** A transform for show, applied about the pivot after layout. */
export interface Visual {
  readonly offset: Vector2;
  readonly scale: Vector2;
  readonly rotation: number;
}

/**
 * A component's place on a node. Every part is of one class, whatever its component's: V8 is several times slower at
 * reading a field where it has seen more than four classes, as it has of components in any real application.
 */
export interface Part {
  readonly component: Behaviour;
  /** The next on the same node. */
  next: Part | null;
  /** Enabled, on a node that is active along with its ancestors. */
  readonly live: boolean;
}

/** What the engine asks of a component. */
export interface Behaviour {
  readonly type: string;
  readonly priority: number;
  /** Whether what it offers vertically depends on the node's width. */
  readonly heightFromWidth: boolean;
  /** Whether `sync` must run when the node changes parent. */
  readonly followsParent: boolean;
  /** Undefined where the component has no say. */
  readonly ignoresLayout: boolean | undefined;
  readonly rightToLeft: boolean | undefined;
  readonly visual: Visual | undefined;
  /** The result may be lent: read it before asking anyone else. */
  offer(axis: Axis, width: number): Measure | undefined;
  /** Brings the component in line with its options and its node, and marks what it affects as out of date. */
  sync(): void;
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
export interface FitterBehaviour extends Behaviour {
  readonly precedence: number;
  readonly standsAside: boolean;
  reads: number;
  /** What it takes its own height, its parent's width and its parent's height to be, when it reads ahead. */
  assumed: number[] | null;
  runPose(axis: Axis): void;
  runFit(axis: Axis, size: number): number;
}

/** A component that drives its node's members. */
export interface GroupBehaviour extends Behaviour {
  /** Whether it looks at its members' sizes at all. */
  readonly readsMembers: boolean;
  /** Against fitters on its members. */
  precedenceOn(axis: Axis): number;
  runMeasure(axis: Axis): Measure;
  runArrange(axis: Axis): void;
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

/** A signal made for a node, as a link in that node's list. */
export interface Outlet {
  readonly kind: unknown;
  readonly sibling: Outlet | null;
  /** Tells its subscribers if its value has changed. */
  publish(): void;
}

/** A subscription to the application's signals, held by a node. */
export interface Follower {
  readonly nextFollower: Follower | null;
  /** Gives the fields in `properties`, which have lost their driver, back to the signal that they follow. */
  resume(properties: number): void;
}
