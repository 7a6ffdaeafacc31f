import type { Measure } from "../engine/contracts.js";
import { LayoutSource } from "../layout/layout-source.js";
import { defineComponent } from "../transform/define-component.js";
import type { Axis } from "../values/geometry.js";
import type { CustomOptionSpec } from "../values/options.js";

type WidthCallback = (() => number) | undefined;
type HeightCallback = ((width: number) => number) | undefined;

const WIDTH: CustomOptionSpec<WidthCallback> = {
  kind: "custom",
  default: undefined,
  expected: "a function that returns a size",
  accepts: (value): value is WidthCallback => value === undefined || typeof value === "function",
};
const HEIGHT: CustomOptionSpec<HeightCallback> = WIDTH;

/** Sizes given by callbacks, which may read signals. The height callbacks get the node's final width. */
export class MeasuredElement
  extends /* @__PURE__ */ defineComponent(LayoutSource, "MeasuredElement", {
    minWidth: WIDTH,
    minHeight: HEIGHT,
    preferredWidth: WIDTH,
    preferredHeight: HEIGHT,
    flexibleWidth: WIDTH,
    flexibleHeight: HEIGHT,
    maxWidth: WIDTH,
    maxHeight: HEIGHT,
    layoutPriority: { kind: "number", default: 0 },
  })
{
  protected measure(axis: Axis, width: number): Measure {
    const s = this.settings;
    if (axis === 0) {
      return {
        min: s.minWidth?.(),
        preferred: s.preferredWidth?.(),
        flexible: s.flexibleWidth?.(),
        max: s.maxWidth?.(),
      };
    }
    return {
      min: s.minHeight?.(width),
      preferred: s.preferredHeight?.(width),
      flexible: s.flexibleHeight?.(width),
      max: s.maxHeight?.(width),
    };
  }

  override get priority(): number {
    return this.settings.layoutPriority;
  }

  override get heightFromWidth(): boolean {
    const s = this.settings;
    return (s.minHeight ?? s.preferredHeight ?? s.flexibleHeight ?? s.maxHeight) !== undefined;
  }
}
