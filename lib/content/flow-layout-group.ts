import type { Measure } from "../engine/contracts.js";
import {
  alignmentOn,
  childAlignmentOption,
  paddingOption,
  LayoutGroup,
  totalPadding,
  type LayoutMember,
} from "../layout/layout-group.js";
import { defineComponent } from "../transform/define-component.js";
import { limit, type Axis } from "../values/geometry.js";

/** So that members which fit exactly are not wrapped by rounding. */
const SLACK = 1e-6;

/** Its preferred width, or as much of that as a line of its own allows. */
function widthOf(member: LayoutMember, inner: number): number {
  return limit(member.preferred(0), member.min(0), Math.max(inner, member.min(0)));
}

function tallest(members: readonly LayoutMember[], from: number, to: number): number {
  let height = 0;
  for (let i = from; i < to; i++) height = Math.max(height, members[i].preferred(1));
  return height;
}

/** Puts its members side by side at their preferred sizes, and starts a new line when one is full. */
export class FlowLayoutGroup
  extends /* @__PURE__ */ defineComponent(LayoutGroup, "FlowLayoutGroup", {
    padding: paddingOption,
    childAlignment: childAlignmentOption,
    spacing: { kind: "vector", default: { x: 0, y: 0 } },
    childControlWidth: { kind: "boolean", default: true },
    childControlHeight: { kind: "boolean", default: true },
  })
{
  protected controlsSize(axis: Axis): boolean {
    return axis === 0 ? this.settings.childControlWidth : this.settings.childControlHeight;
  }

  protected measure(axis: Axis, members: readonly LayoutMember[], width: number): Measure {
    const pad = totalPadding(axis, this.settings.padding);
    if (axis === 1) {
      const height = pad + this.heightOfLines(members, width);
      return { min: height, preferred: height };
    }
    let min = 0;
    let preferred = 0;
    let at = 0;
    for (const member of members) {
      min = Math.max(min, member.min(0));
      preferred = Math.max(preferred, at + member.preferred(0), member.preferred(0));
      at += member.preferred(0) + this.settings.spacing.x;
    }
    return { min: pad + min, preferred: pad + preferred };
  }

  protected arrange(axis: Axis, members: readonly LayoutMember[], size: number, width: number): void {
    const { padding, spacing, childAlignment } = this.settings;
    const align = alignmentOn(axis, childAlignment);
    const inner = size - totalPadding(axis, padding);
    if (axis === 0) {
      return this.forEachLine(members, width, (from, to, length) => {
        let left = padding.left + Math.max(inner - length, 0) * align;
        for (let i = from; i < to; i++) {
          const memberWidth = widthOf(members[i], inner);
          members[i].place(0, left, memberWidth);
          left += memberWidth + spacing.x;
        }
      });
    }
    let top = padding.top + (align && Math.max(inner - this.heightOfLines(members, width), 0) * align);
    this.forEachLine(members, width, (from, to) => {
      const lineHeight = tallest(members, from, to);
      for (let i = from; i < to; i++) {
        const height = members[i].preferred(1);
        members[i].place(1, top + (lineHeight - height) * align, height);
      }
      top += lineHeight + spacing.y;
    });
  }

  private heightOfLines(members: readonly LayoutMember[], width: number): number {
    let height = 0;
    this.forEachLine(members, width, (from, to) => {
      height += (from === 0 ? 0 : this.settings.spacing.y) + tallest(members, from, to);
    });
    return height;
  }

  /** Visits each line's members, from `from` up to `to`, with their length. Every line has at least one. */
  private forEachLine(
    members: readonly LayoutMember[],
    width: number,
    visit: (from: number, to: number, length: number) => void,
  ): void {
    const { padding, spacing } = this.settings;
    const inner = width - totalPadding(0, padding);
    for (let from = 0, to = 1; from < members.length; from = to++) {
      let length = widthOf(members[from], inner);
      for (; to < members.length; to++) {
        const longer = length + spacing.x + widthOf(members[to], inner);
        if (longer > inner + SLACK) break;
        length = longer;
      }
      visit(from, to, length);
    }
  }

  protected override get tracksSignals(): boolean {
    return false;
  }
}
