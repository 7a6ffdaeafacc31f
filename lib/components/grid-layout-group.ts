import { Precedence, type Measure } from "../engine/contracts.js";
import { Flag } from "../engine/slots.js";
import {
  alignmentOn,
  childAlignmentOption,
  paddingOption,
  LayoutGroup,
  leadingPadding,
  totalPadding,
  type LayoutMember,
} from "../layout/layout-group.js";
import { defineComponent } from "../transform/define-component.js";
import { along, type Axis } from "../values/geometry.js";

/** Unity's allowance, so that cells which fit exactly are not lost to rounding. */
const SLACK = 0.001;

/** The numbers that every placement depends on. While they stay the same, only changed members are placed again. */
const enum Memo {
  OriginX = 0,
  LineLength = 2,
  Squeezed = 3,
}

/** Puts its members in cells of one size. */
export class GridLayoutGroup
  extends /* @__PURE__ */ defineComponent(LayoutGroup, "GridLayoutGroup", {
    padding: paddingOption,
    childAlignment: childAlignmentOption,
    cellSize: { kind: "vector", default: { x: 100, y: 100 } },
    spacing: { kind: "vector", default: { x: 0, y: 0 } },
    startCorner: { kind: "enum", values: ["upperLeft", "upperRight", "lowerLeft", "lowerRight"], default: "upperLeft" },
    startAxis: { kind: "enum", values: ["horizontal", "vertical"], default: "horizontal" },
    constraint: { kind: "enum", values: ["flexible", "fixedColumnCount", "fixedRowCount"], default: "flexible" },
    constraintCount: { kind: "number", default: 2, integer: true },
  })
{
  protected controlsSize(): boolean {
    return true;
  }

  /** The axis whose number of cells the constraint fixes. */
  private get fixedAxis(): Axis | null {
    const { constraint } = this.settings;
    return constraint === "flexible" ? null : constraint === "fixedColumnCount" ? 0 : 1;
  }

  private get fixedCount(): number {
    return Math.max(this.settings.constraintCount, 1);
  }

  private pitch(axis: Axis): number {
    return along(this.settings.cellSize, axis) + along(this.settings.spacing, axis);
  }

  /** The length of `cells` cells, with the padding. */
  private span(axis: Axis, cells: number): number {
    return totalPadding(axis, this.settings.padding) + cells * this.pitch(axis) - along(this.settings.spacing, axis);
  }

  /** How many cells there are on an axis under a fixed constraint, or room for under a flexible one. */
  private capacity(axis: Axis, size: number, count: number): number {
    const { fixedAxis, fixedCount } = this;
    if (fixedAxis !== null) return axis === fixedAxis ? fixedCount : Math.ceil(count / fixedCount);
    const pitch = this.pitch(axis);
    return pitch <= 0 ? Infinity : Math.max(1, Math.floor((size - this.span(axis, 0) + SLACK) / pitch));
  }

  protected measure(axis: Axis, { length: count }: readonly LayoutMember[], width: number): Measure {
    if (this.fixedAxis === null && axis === 0) {
      return { min: this.span(0, 1), preferred: this.span(0, Math.ceil(Math.sqrt(count))), flexible: -1, max: -1 };
    }
    const cells =
      this.fixedAxis === null ? Math.ceil(count / this.capacity(0, width, count)) : this.capacity(axis, 0, count);
    const size = this.span(axis, cells);
    return { min: size, preferred: size, flexible: -1, max: -1 };
  }

  protected arrange(axis: Axis, members: readonly LayoutMember[], size: number, width: number): void {
    if (axis === 1) return this.placeCells(members, width, size);
    // Which column a member lands in may depend on the grid's height, so this pass settles widths alone.
    const { arrangement } = this;
    for (let i = arrangement.from(0), to = arrangement.to(0); i < to; i++)
      members[i].place(0, 0, this.settings.cellSize.x);
    if (arrangement.from(0) < arrangement.to(0)) arrangement.widen(1, arrangement.from(0), arrangement.to(0));
    arrangement.node.touch(Flag.ArrangeX << 1);
  }

  private placeCells(members: readonly LayoutMember[], width: number, height: number): void {
    const { arrangement, settings } = this;
    const count = members.length;
    if (count === 0) return;
    const flow: Axis = settings.startAxis === "horizontal" ? 0 : 1;
    const across = (1 - flow) as Axis;
    const sizeOn = (axis: Axis): number => (axis === 0 ? width : height);

    const lineLength = Math.min(this.capacity(flow, sizeOn(flow), count), count);
    const filledLines = Math.ceil(count / lineLength);
    // A fixed number of lines leaves none empty: the last members get a line each.
    const fixedLines = this.fixedAxis === across ? Math.min(this.fixedCount, count) : 0;
    const lines = fixedLines || Math.min(this.capacity(across, sizeOn(across), count), filledLines);

    const direct = (axis: Axis, mirrored: boolean): [origin: number, step: number] => {
      const cells = axis === flow ? lineLength : lines;
      const spare = (sizeOn(axis) - this.span(axis, cells)) * alignmentOn(axis, settings.childAlignment);
      const pitch = this.pitch(axis);
      const origin = leadingPadding(axis, settings.padding) + spare + (mirrored ? (cells - 1) * pitch : 0);
      arrangement.dependOn(Memo.OriginX + axis, origin);
      return [origin, mirrored ? -pitch : pitch];
    };
    const [left, stepX] = direct(0, settings.startCorner.endsWith("Right"));
    const [top, stepY] = direct(1, settings.startCorner.startsWith("lower"));
    arrangement.dependOn(Memo.LineLength, lineLength);
    arrangement.dependOn(Memo.Squeezed, fixedLines === 0 ? 0 : count);

    const { x: cellWidth, y: cellHeight } = settings.cellSize;
    for (let i = arrangement.from(1), to = arrangement.to(1); i < to; i++) {
      const naturalLine = Math.floor(i / lineLength);
      const line = Math.max(naturalLine, fixedLines - (count - i));
      const place = line === naturalLine ? i - line * lineLength : 0;
      members[i].place(0, left + (flow === 0 ? place : line) * stepX, cellWidth);
      members[i].place(1, top + (flow === 0 ? line : place) * stepY, cellHeight);
    }
  }

  /** Under a fixed constraint the width still moves the cells, but no height depends on it. */
  override get heightFromWidth(): boolean {
    return this.fixedAxis === null;
  }

  override get readsMembers(): boolean {
    return false;
  }

  protected override get tracksSignals(): boolean {
    return false;
  }

  /** @internal As in Unity, a cell's width beats a ContentSizeFitter and its height does not. */
  override precedenceOn(axis: Axis): number {
    return axis === 0 ? Precedence.GridWidth : Precedence.Group;
  }

  /** @internal */
  protected override shapesClaim(): boolean {
    return false;
  }

  /** @internal */
  static get isInert(): boolean {
    return this === GridLayoutGroup;
  }
}
