import type { Measure, Part } from "../engine/contracts.js";
import { LayoutSource } from "../layout/layout-source.js";
import { defineComponent } from "../transform/define-component.js";
import { partOf } from "../transform/handles.js";
import type { Axis } from "../values/geometry.js";

const WIDTH = { kind: "number", default: -1, affects: "width" } as const;
const HEIGHT = { kind: "number", default: -1, affects: "height" } as const;

/** Sizes given as numbers. A negative one is not set, nor is an infinite maximum. */
export class LayoutElement
  extends /* @__PURE__ */ defineComponent(LayoutSource, "LayoutElement", {
    ignoreLayout: { kind: "boolean", default: false, affects: "member" },
    minWidth: WIDTH,
    minHeight: HEIGHT,
    preferredWidth: WIDTH,
    preferredHeight: HEIGHT,
    flexibleWidth: WIDTH,
    flexibleHeight: HEIGHT,
    maxWidth: { kind: "number", default: -1, affects: "width", unbounded: true },
    maxHeight: { kind: "number", default: -1, affects: "height", unbounded: true },
    layoutPriority: { kind: "number", default: 1, affects: "layout" },
  })
{
  protected measure(axis: Axis): Measure {
    const s = this.settings;
    const limit = axis === 0 ? s.maxWidth : s.maxHeight;
    const max = limit === Infinity ? -1 : limit;
    return axis === 0
      ? { min: s.minWidth, preferred: s.preferredWidth, flexible: s.flexibleWidth, max }
      : { min: s.minHeight, preferred: s.preferredHeight, flexible: s.flexibleHeight, max };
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

  /** As in Unity, all of a node's elements must agree, disabled ones too. */
  override get ignoresLayout(): boolean {
    const objects = ({ component }: Part): boolean =>
      component instanceof LayoutElement && !component.settings.ignoreLayout;
    return this.settings.ignoreLayout && !partOf(this).host?.parts().some(objects);
  }
}
