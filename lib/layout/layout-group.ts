import type { Arrangement } from "../engine/arrangement.js";
import { Precedence, type GroupPart, type Measure } from "../engine/contracts.js";
import { Flag, Slot } from "../engine/slots.js";
import type { ComponentOptions } from "../transform/component.js";
import { partOf } from "../transform/handles.js";
import { Method } from "../transform/component-part.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { DrivenTransformProperties as Driven, type DrivenRectTransformTracker } from "../transform/tracker.js";
import type { Axis, Edges } from "../values/geometry.js";
import { Controller, ControllerPart } from "./controller.js";
import { checkMeasure } from "./layout-source.js";

/**
 * A member, as its group sees it. Where the group controls its size it asks for its measure, and elsewhere for the
 * size that it has. Heights are not known until the vertical pass.
 */
export interface LayoutMember {
  readonly transform: RectTransform;
  min(axis: Axis): number;
  preferred(axis: Axis): number;
  flexible(axis: Axis): number;
  max(axis: Axis): number;
  /** From `min` to `preferred`: what it goes below only when nothing else can give way. */
  softMin(axis: Axis): number;
  /** From its top to its text's baseline, or -1. */
  baseline(): number;
  /** Its first component of a class, for options that `affects: "member"`. It subscribes to nothing. */
  component<T>(type: abstract new (...args: never[]) => T): T | null;
  /** Its `localScale`. */
  scale(axis: Axis): number;
  /**
   * Puts it `start` from the group's left or top edge, in a slot of `length * scale`. Where the group controls its size,
   * `length` becomes that size. The vertical pass may move a member on x too, but not resize it there.
   */
  place(axis: Axis, start: number, length: number, scale?: number): void;
}

/**
 * A component that arranges its node's members: the active children that do not ignore layout. It claims their anchors
 * and position, and their size on each axis that it controls. Widths are measured and arranged first, then heights.
 */
export abstract class LayoutGroup extends Controller {
  constructor(options?: ComponentOptions) {
    super(options, Arranging);
  }

  protected claim(tracker: DrivenRectTransformTracker, node: RectTransform): () => void {
    const width = this.controlsSize(0) ? Driven.SizeDeltaX : Driven.None;
    tracker.addMembers(node, this.controlsSize(1) ? width | Driven.SizeDeltaY : width);
    return () => tracker.clear();
  }

  /** Whether it sets its members' size on an axis. */
  protected abstract controlsSize(axis: Axis): boolean;

  /** The room that the group wants. `width` is its final width when `axis` is 1. */
  protected abstract measure(axis: Axis, members: readonly LayoutMember[], width: number): Measure;

  /** Places every member, given the group's final `size` on the axis and its final `width`. */
  protected abstract arrange(axis: Axis, members: readonly LayoutMember[], size: number, width: number): void;

  /**
   * The members that may have changed since `arrange` last ran on an axis, from `from` up to `to`. The others have the
   * same index, ask for the same and keep their places unless placed again, so a group may resume from what it noted.
   * A change to its options, or to a signal that it read, takes in all of them. A change to its own size does not.
   */
  protected changedMembers(axis: Axis): { readonly from: number; readonly to: number } {
    return { from: arrangementOf(this).from(axis), to: arrangementOf(this).to(axis) };
  }

  /** Whether what it asks for or does vertically depends on its width. */
  get heightFromWidth(): boolean {
    return true;
  }

  override get role(): string {
    return "layout group";
  }
}

/** The engine's record of a group that is measuring or arranging, for the built-in groups' resumable maths. */
export function arrangementOf(group: LayoutGroup): Arrangement {
  return partOf(group).host!.arrangement!;
}

class Arranging extends ControllerPart<LayoutGroup> implements GroupPart {
  override get heightFromWidth(): boolean {
    return this.enabled && (this.component.heightFromWidth || !this.promises.heightFromWidth);
  }

  precedenceOn(axis: Axis): number {
    return (axis === 0 && this.schema.traits.widthPrecedence) || Precedence.Group;
  }

  override offer(axis: Axis): Measure | undefined {
    return this.host!.arrangement?.totals[axis];
  }

  override outdate(axis: Axis): void {
    this.host!.arrangement?.widen(axis, 0, Infinity);
    this.host!.touch(Flag.TotalsX << axis);
  }

  measure(axis: Axis): Measure {
    const { arrangement, numbers } = this.host!;
    return this.tracks
      ? this.followMeasure(axis)
      : this.component["measure"](axis, membersOf(arrangement!), numbers[Slot.Size]);
  }

  arrange(axis: Axis): void {
    if (this.tracks) this.followArrange(axis);
    else this.placeMembers(axis);
  }

  private followMeasure(axis: Axis): Measure {
    const { arrangement, numbers } = this.host!;
    const measure = (): Measure =>
      checkMeasure(this.component["measure"](axis, membersOf(arrangement!), numbers[Slot.Size]), this);
    return this.call(Method.MeasureX + axis, measure) ?? this.offer(axis)!;
  }

  private followArrange(axis: Axis): void {
    this.call(Method.LayoutX + axis, () => this.placeMembers(axis));
  }

  private placeMembers(axis: Axis): void {
    const { arrangement, numbers } = this.host!;
    this.component["arrange"](axis, membersOf(arrangement!), numbers[Slot.Size + axis], numbers[Slot.Size]);
  }
}

function membersOf({ members }: Arrangement): readonly LayoutMember[] {
  return members as readonly unknown[] as readonly LayoutMember[];
}

// prettier-ignore
const ALIGNMENTS = [
  "upperLeft", "upperCenter", "upperRight",
  "middleLeft", "middleCenter", "middleRight",
  "lowerLeft", "lowerCenter", "lowerRight",
] as const;

export type ChildAlignment = (typeof ALIGNMENTS)[number];

// The options that Unity's groups share. Apart, because reading them off one object would defeat tree shaking.
export const paddingOption = {
  kind: "edges",
  default: { left: 0, right: 0, top: 0, bottom: 0 },
  affects: "layout",
} as const;
export const childAlignmentOption = {
  kind: "enum",
  values: ALIGNMENTS,
  default: "upperLeft",
  affects: "layout",
} as const;

/** 0, ½ or 1: for left, center and right, or for upper, middle and lower. */
export function alignmentOn(axis: Axis, alignment: ChildAlignment): number {
  const index = alignment === "upperLeft" ? 0 : ALIGNMENTS.indexOf(alignment);
  return (axis === 0 ? index % 3 : Math.floor(index / 3)) / 2;
}

/** The left or top padding. */
export function leadingPadding(axis: Axis, padding: Edges): number {
  return axis === 0 ? padding.left : padding.top;
}

export function totalPadding(axis: Axis, padding: Edges): number {
  return axis === 0 ? padding.left + padding.right : padding.top + padding.bottom;
}
