import type { Measure } from "../engine/contracts.js";
import { arrangementOf, childAlignmentOption, LayoutGroup, paddingOption } from "../layout/layout-group.js";
import { spreadOption } from "../arranging/spread.js";
import { defineComponent } from "../transform/define-component.js";
import type { Axis } from "../values/geometry.js";
import { arrangeAcross, arrangeAlong, controlsSize, totalsOf } from "./linear-maths.js";

const CLAIMED = { kind: "boolean", default: true } as const;
const ON = { kind: "boolean", default: true, affects: "layout" } as const;
const OFF = { kind: "boolean", default: false, affects: "layout" } as const;

/** What the horizontal and vertical groups share, which is all but their main axis. */
export abstract class HorizontalOrVerticalLayoutGroup
  extends /* @__PURE__ */ defineComponent(LayoutGroup, "HorizontalOrVerticalLayoutGroup", {
    padding: paddingOption,
    // This and `direction` have the group claim again, since a member's FlexElement reads them.
    childAlignment: { kind: "enum", values: childAlignmentOption.values, default: "upperLeft" },
    spacing: { kind: "number", default: 0, affects: "layout" },
    childControlWidth: CLAIMED,
    childControlHeight: CLAIMED,
    childForceExpandWidth: ON,
    childForceExpandHeight: ON,
    childScaleWidth: OFF,
    childScaleHeight: OFF,
    reverseArrangement: OFF,
    spread: spreadOption,
    alignBaselines: OFF,
  })
{
  protected abstract get mainAxis(): Axis;

  protected controlsSize(axis: Axis): boolean {
    return controlsSize(this.settings, axis);
  }

  protected measure(axis: Axis): Measure {
    return totalsOf(arrangementOf(this), this.settings, axis, axis === this.mainAxis);
  }

  protected arrange(axis: Axis, _members: unknown, size: number): void {
    (axis === this.mainAxis ? arrangeAlong : arrangeAcross)(arrangementOf(this), this.settings, axis, size);
  }
}

/** Puts its members side by side, from the left. */
export class HorizontalLayoutGroup
  extends /* @__PURE__ */ defineComponent(HorizontalOrVerticalLayoutGroup, "HorizontalLayoutGroup", {})
{
  protected get mainAxis(): Axis {
    return 0;
  }

  override get heightFromWidth(): boolean {
    return false;
  }

  protected override get tracksSignals(): boolean {
    return false;
  }
}

/** Stacks its members, from the top. */
export class VerticalLayoutGroup
  extends /* @__PURE__ */ defineComponent(HorizontalOrVerticalLayoutGroup, "VerticalLayoutGroup", {})
{
  protected get mainAxis(): Axis {
    return 1;
  }

  override get heightFromWidth(): boolean {
    return false;
  }

  protected override get tracksSignals(): boolean {
    return false;
  }
}

/** A row or a column, as its `direction` says. */
export class LinearLayoutGroup
  extends /* @__PURE__ */ defineComponent(HorizontalOrVerticalLayoutGroup, "LinearLayoutGroup", {
    direction: { kind: "enum", values: ["row", "column"], default: "row" },
  })
{
  protected get mainAxis(): Axis {
    return this.settings.direction === "row" ? 0 : 1;
  }

  override get heightFromWidth(): boolean {
    return false;
  }

  protected override get tracksSignals(): boolean {
    return false;
  }
}
