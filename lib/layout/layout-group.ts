import type { Arrangement } from "../engine/arrangement.js";
import { Precedence, type Measure } from "../engine/contracts.js";
import { setGroup } from "../engine/hierarchy.js";
import { outdateMeasure } from "../engine/measure.js";
import { Flag, Slot } from "../engine/slots.js";
import { Hook } from "../transform/hook-reaction.js";
import type { RectTransform } from "../transform/rect-transform.js";
import type { Axis, Edges } from "../values/geometry.js";
import { Controller } from "./controller.js";
import { checkMeasure, NO_MEASURE } from "./layout-source.js";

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
    return { from: this.arrangement.from(axis), to: this.arrangement.to(axis) };
  }

  override get heightFromWidth(): boolean {
    return true;
  }

  /** False for a group that never looks at what its members ask for, so that they need not be measured. */
  get readsMembers(): boolean {
    return true;
  }

  /** @internal */
  override get role(): string {
    return "layout group";
  }

  /** @internal */
  protected get arrangement(): Arrangement {
    return this.asPart.host!.arrangement!;
  }

  /** @internal */
  precedenceOn(axis: Axis): number;
  precedenceOn(): number {
    return Precedence.Group;
  }

  /** @internal */
  override offer(axis: Axis): Measure | undefined {
    return this.asPart.host!.arrangement?.totals(axis);
  }

  /** @internal */
  override mayRelease(name: string): boolean {
    return this.live && (name === "enabled" || this.shapesClaim(name));
  }

  /** @internal */
  override dismisses(name: string, value: unknown): boolean {
    return name === "enabled" && value === false;
  }

  /** @internal Whether `controlsSize` may depend on an option. */
  protected shapesClaim(name: string): boolean;
  protected shapesClaim(): boolean {
    return true;
  }

  /** @internal */
  override invalidate(axis: Axis): void {
    this.asPart.host!.arrangement?.widen(axis, 0, Infinity);
    this.asPart.host!.touch(Flag.TotalsX << axis);
  }

  /** @internal */
  override sync(): void {
    super.sync();
    const host = this.asPart.host!;
    setGroup(host, this, this.live ? this.trackClaim() : 0);
    outdateMeasure(host, 0);
    outdateMeasure(host, 1);
  }

  /** @internal */
  protected stakeClaim(): number {
    return (
      Flag.Member | (this.controlsSize(0) ? Flag.ControlledX : 0) | (this.controlsSize(1) ? Flag.ControlledX << 1 : 0)
    );
  }

  /** @internal */
  runMeasure(axis: Axis): Measure {
    if (this.tracksSignals) return this.measureTracked(axis);
    return this.measure(axis, this.members, this.asPart.host!.get(Slot.Size));
  }

  /** @internal */
  runArrange(axis: Axis): void {
    if (this.tracksSignals) this.track(Hook.LayoutX + axis, this.arrangeMembers.bind(this, axis), undefined);
    else this.arrangeMembers(axis);
  }

  private get members(): readonly LayoutMember[] {
    return this.arrangement.members as readonly unknown[] as readonly LayoutMember[];
  }

  private measureTracked(axis: Axis): Measure {
    const width = this.asPart.host!.get(Slot.Size);
    return checkMeasure(
      this.track(Hook.MeasureX + axis, () => this.measure(axis, this.members, width), NO_MEASURE),
      this,
    );
  }

  private arrangeMembers(axis: Axis): void {
    this.arrange(axis, this.members, this.asPart.host!.get(Slot.Size + axis), this.asPart.host!.get(Slot.Size));
  }
}

// prettier-ignore
const ALIGNMENTS = [
  "upperLeft", "upperCenter", "upperRight",
  "middleLeft", "middleCenter", "middleRight",
  "lowerLeft", "lowerCenter", "lowerRight",
] as const;

export type ChildAlignment = (typeof ALIGNMENTS)[number];

// The options that Unity's groups share. Apart, because reading them off one object would defeat tree shaking.
export const paddingOption = { kind: "edges", default: { left: 0, right: 0, top: 0, bottom: 0 } } as const;
export const childAlignmentOption = { kind: "enum", values: ALIGNMENTS, default: "upperLeft" } as const;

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
