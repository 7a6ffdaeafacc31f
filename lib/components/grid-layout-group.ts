import type { Arrangement } from "../engine/arrangement.js";
import { Precedence, type Measure } from "../engine/contracts.js";
import { Flag } from "../engine/slots.js";
import {
  alignmentOn,
  arrangementOf,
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

type Settings = GridLayoutGroup["settings"];

/** The axis whose number of cells the constraint fixes. */
function fixedAxisOf(settings: Settings): Axis | null {
  const { constraint } = settings;
  return constraint === "flexible" ? null : constraint === "fixedColumnCount" ? 0 : 1;
}

function fixedCountOf(settings: Settings): number {
  return Math.max(settings.constraintCount, 1);
}

function pitchOf(settings: Settings, axis: Axis): number {
  return along(settings.cellSize, axis) + along(settings.spacing, axis);
}

/** The length of `cells` cells, with the padding. */
function spanOf(settings: Settings, axis: Axis, cells: number): number {
  return totalPadding(axis, settings.padding) + cells * pitchOf(settings, axis) - along(settings.spacing, axis);
}

/** How many cells there are on an axis under a fixed constraint, or room for under a flexible one. */
function capacityOf(settings: Settings, axis: Axis, size: number, count: number): number {
  const [fixedAxis, fixedCount] = [fixedAxisOf(settings), fixedCountOf(settings)];
  if (fixedAxis !== null) return axis === fixedAxis ? fixedCount : Math.ceil(count / fixedCount);
  const pitch = pitchOf(settings, axis);
  return pitch <= 0 ? Infinity : Math.max(1, Math.floor((size - spanOf(settings, axis, 0) + SLACK) / pitch));
}

function placeCells(arrangement: Arrangement, settings: Settings, width: number, height: number): void {
  const { members } = arrangement;
  const count = members.length;
  if (count === 0) return;
  const flow: Axis = settings.startAxis === "horizontal" ? 0 : 1;
  const across = (1 - flow) as Axis;
  const sizeOn = (axis: Axis): number => (axis === 0 ? width : height);

  const lineLength = Math.min(capacityOf(settings, flow, sizeOn(flow), count), count);
  const filledLines = Math.ceil(count / lineLength);
  // A fixed number of lines leaves none empty: the last members get a line each.
  const fixedLines = fixedAxisOf(settings) === across ? Math.min(fixedCountOf(settings), count) : 0;
  const lines = fixedLines || Math.min(capacityOf(settings, across, sizeOn(across), count), filledLines);

  const direct = (axis: Axis, mirrored: boolean): [origin: number, step: number] => {
    const cells = axis === flow ? lineLength : lines;
    const spare = (sizeOn(axis) - spanOf(settings, axis, cells)) * alignmentOn(axis, settings.childAlignment);
    const pitch = pitchOf(settings, axis);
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

/** Puts its members in cells of one size. As in Unity, a cell's width beats a ContentSizeFitter and its height does not. */
export class GridLayoutGroup
  extends /* @__PURE__ */ defineComponent(
    LayoutGroup,
    "GridLayoutGroup",
    {
      padding: paddingOption,
      childAlignment: childAlignmentOption,
      cellSize: { kind: "vector", default: { x: 100, y: 100 }, affects: "layout" },
      spacing: { kind: "vector", default: { x: 0, y: 0 }, uniform: true, affects: "layout" },
      startCorner: {
        kind: "enum",
        values: ["upperLeft", "upperRight", "lowerLeft", "lowerRight"],
        default: "upperLeft",
        affects: "layout",
      },
      startAxis: { kind: "enum", values: ["horizontal", "vertical"], default: "horizontal", affects: "layout" },
      constraint: {
        kind: "enum",
        values: ["flexible", "fixedColumnCount", "fixedRowCount"],
        default: "flexible",
        affects: "layout",
      },
      constraintCount: { kind: "number", default: 2, integer: true, affects: "layout" },
    },
    { widthPrecedence: Precedence.GridWidth },
  )
{
  protected controlsSize(): boolean {
    return true;
  }

  protected measure(axis: Axis, { length: count }: readonly LayoutMember[], width: number): Measure {
    if (fixedAxisOf(this.settings) === null && axis === 0) {
      return { min: spanOf(this.settings, 0, 1), preferred: spanOf(this.settings, 0, Math.ceil(Math.sqrt(count))) };
    }
    const cells =
      fixedAxisOf(this.settings) === null
        ? Math.ceil(count / capacityOf(this.settings, 0, width, count))
        : capacityOf(this.settings, axis, 0, count);
    const size = spanOf(this.settings, axis, cells);
    return { min: size, preferred: size };
  }

  protected arrange(axis: Axis, members: readonly LayoutMember[], size: number, width: number): void {
    const arrangement = arrangementOf(this);
    if (axis === 1) return placeCells(arrangement, this.settings, width, size);
    // Which column a member lands in may depend on the grid's height, so this pass settles widths alone.
    for (let i = arrangement.from(0), to = arrangement.to(0); i < to; i++)
      members[i].place(0, 0, this.settings.cellSize.x);
    if (arrangement.from(0) < arrangement.to(0)) arrangement.widen(1, arrangement.from(0), arrangement.to(0));
    arrangement.node.touch(Flag.ArrangeX << 1);
  }

  /** Under a fixed constraint the width still moves the cells, but no height depends on it. */
  override get heightFromWidth(): boolean {
    return fixedAxisOf(this.settings) === null;
  }

  override get readsMembers(): boolean {
    return false;
  }

  protected override get tracksSignals(): boolean {
    return false;
  }
}
