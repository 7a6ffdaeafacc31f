import type { Measure } from "../engine/contracts.js";
import {
  alignmentOn,
  childAlignmentOption,
  paddingOption,
  LayoutGroup,
  totalPadding,
  type LayoutMember,
} from "../layout/layout-group.js";
import { spreadGap, spreadLead, spreadOption } from "../arranging/spread.js";
import { defineComponent } from "../transform/define-component.js";
import type { OptionsOf } from "./options-of.js";
import { limit, type Axis } from "../values/geometry.js";
import { Lines } from "../arranging/lines.js";

/** So that members which fit exactly are not wrapped by rounding. */
const SLACK = 1e-6;

/** Its preferred width, or as much of that as a line of its own allows. */
function widthOf(member: LayoutMember, inner: number): number {
  return limit(member.preferred(0), member.min(0), Math.max(inner, member.min(0)));
}

/** What the members up to one ask for on a single line, and where the next would start. */
interface Run {
  readonly min: number;
  readonly softMin: number;
  readonly preferred: number;
  readonly next: number;
}

const NO_RUN: Run = { min: 0, softMin: 0, preferred: 0, next: 0 };

/** Puts its members side by side at their preferred sizes, and starts a new line when one is full. */
export class FlowLayoutGroup
  extends /* @__PURE__ */ defineComponent(LayoutGroup, "FlowLayoutGroup", {
    padding: paddingOption,
    childAlignment: childAlignmentOption,
    spacing: { kind: "vector", default: { x: 0, y: 0 }, uniform: true },
    spread: spreadOption,
    childControlWidth: { kind: "boolean", default: true },
    childControlHeight: { kind: "boolean", default: true },
  })
{
  readonly #runs: Run[] = [];
  readonly #lines: Lines = new Lines();
  /** The width at which the lines were broken. */
  #brokenAt: number = NaN;

  protected controlsSize(axis: Axis): boolean {
    return axis === 0 ? this.settings.childControlWidth : this.settings.childControlHeight;
  }

  protected measure(axis: Axis, members: readonly LayoutMember[]): Measure {
    const pad = totalPadding(axis, this.settings.padding);
    if (axis === 1) {
      const height = pad + this.#heightOfLines(members);
      return { min: height, preferred: height };
    }
    const runs = this.#runs;
    runs.length = this.changedMembers(0).from;
    let run = runs.at(-1) ?? NO_RUN;
    while (runs.length < members.length) {
      const member = members[runs.length];
      const width = member.preferred(0);
      run = {
        min: Math.max(run.min, member.min(0)),
        softMin: Math.max(run.softMin, member.softMin(0)),
        preferred: Math.max(run.preferred, run.next + width, width),
        next: run.next + width + this.settings.spacing.x,
      };
      runs.push(run);
    }
    return { min: pad + run.min, softMin: pad + run.softMin, preferred: pad + run.preferred };
  }

  protected arrange(axis: Axis, members: readonly LayoutMember[], size: number): void {
    const { padding, childAlignment } = this.settings;
    const align = alignmentOn(axis, childAlignment);
    const inner = size - totalPadding(axis, padding);
    if (axis === 0) {
      const changed = size === this.#brokenAt ? this.changedMembers(0) : { from: 0, to: members.length };
      this.#lines.rebreak(changed, members.length, (from) => this.#fillLine(members, from, inner, align));
      this.#brokenAt = size;
      return;
    }
    const start = padding.top + Math.max(inner - this.#heightOfLines(members), 0) * align;
    this.#lines.place(start, (line, top) => {
      for (let i = line.from; i < line.to; i++) {
        const height = members[i].preferred(1);
        members[i].place(1, top + (line.height - height) * align, height);
      }
    });
  }

  /** Places as many members from `from` on as fit across, and at least one. Returns the index after the last. */
  #fillLine(members: readonly LayoutMember[], from: number, inner: number, align: number): number {
    const { padding, spacing, spread } = this.settings;
    let length = widthOf(members[from], inner);
    let to = from + 1;
    for (; to < members.length; to++) {
      const longer = length + spacing.x + widthOf(members[to], inner);
      if (longer > inner + SLACK) break;
      length = longer;
    }
    const spare = Math.max(inner - length, 0);
    const gap = spacing.x + spreadGap(spread, spare, to - from);
    let left = padding.left + spreadLead(spread, spare, to - from, align);
    for (let i = from; i < to; i++) {
      const width = widthOf(members[i], inner);
      members[i].place(0, left, width);
      left += width + gap;
    }
    return to;
  }

  #heightOfLines(members: readonly LayoutMember[]): number {
    return this.#lines.stack(this.changedMembers(1), this.settings.spacing.y, ({ from, to }) => {
      let height = 0;
      for (let i = from; i < to; i++) height = Math.max(height, members[i].preferred(1));
      return height;
    });
  }

  protected override get tracksSignals(): boolean {
    return false;
  }
}

export type FlowLayoutGroupOptions = OptionsOf<typeof FlowLayoutGroup>;
