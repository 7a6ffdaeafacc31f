import type { Measure } from "../engine/contracts.js";
import { updateMembership } from "../engine/hierarchy.js";
import { lendMeasure } from "../engine/measure.js";
import { LayoutSource } from "../layout/layout-source.js";
import { defineComponent } from "../transform/define-component.js";
import type { Axis } from "../values/geometry.js";

const UNSET = { kind: "number", default: -1 } as const;

/** Sizes given as numbers. A negative one is not set. */
export class LayoutElement
  extends /* @__PURE__ */ defineComponent(LayoutSource, "LayoutElement", {
    ignoreLayout: { kind: "boolean", default: false },
    minWidth: UNSET,
    minHeight: UNSET,
    preferredWidth: UNSET,
    preferredHeight: UNSET,
    flexibleWidth: UNSET,
    flexibleHeight: UNSET,
    maxWidth: UNSET,
    maxHeight: UNSET,
    layoutPriority: { kind: "number", default: 1 },
  })
{
  protected measure(axis: Axis): Measure {
    const s = this.settings;
    return axis === 0
      ? lendMeasure(s.minWidth, s.preferredWidth, s.flexibleWidth, s.maxWidth)
      : lendMeasure(s.minHeight, s.preferredHeight, s.flexibleHeight, s.maxHeight);
  }

  override get priority(): number {
    return this.settings.layoutPriority;
  }

  override get heightFromWidth(): boolean {
    return false;
  }

  protected override get tracksSignals(): boolean {
    return false;
  }

  /** @internal */
  override get ignoresLayout(): boolean {
    return this.settings.ignoreLayout;
  }

  /** @internal */
  override mayRelease(name: string, value: unknown): boolean {
    return this.dismisses(name, value);
  }

  /** @internal */
  override dismisses(name: string, value: unknown): boolean {
    return name === "ignoreLayout" && value === true;
  }

  /** @internal */
  override optionChanged(name: string): void {
    if (name.endsWith("Height")) this.invalidate(1);
    else if (name.endsWith("Width")) this.invalidate(0);
    else if (name === "ignoreLayout") updateMembership(this.asPart.host!);
    else this.sync();
  }

  /** @internal */
  static get isInert(): boolean {
    return this === LayoutElement;
  }
}
