import { computed } from "@preact/signals-core";
import type { Measure } from "../engine/contracts.js";
import { LayoutSource } from "../layout/layout-source.js";
import { defineComponent } from "../transform/define-component.js";
import type { Axis } from "../values/geometry.js";
import { isRecord, type CustomOptionSpec } from "../values/options.js";
import { Monospace, monospace, type MonospaceOptions } from "./monospace.js";
import type { PreparedText, TextLine, TextMeasurer } from "./text-measurer.js";

/** What `fromJSON` gives each Text that saved no `monospace`: one measurer for all, or one for each `textStyle`. */
export type SceneMeasurer = TextMeasurer | ((textStyle: string) => TextMeasurer | undefined);

const MEASURER: CustomOptionSpec<TextMeasurer | undefined> = {
  kind: "custom",
  default: undefined,
  expected: "a text measurer, such as monospace()",
  accepts: (value): value is TextMeasurer | undefined =>
    value === undefined || (isRecord(value) && typeof value.prepare === "function"),
};

const FALLBACK: TextMeasurer = /* @__PURE__ */ monospace();

/** `(padding + preferred) - padding` can come out a hair under `preferred`, which must not cost a line. */
const SLACK = 1e-6;

/** A text's preparation, and what it was made from. */
interface Preparation {
  readonly text: string;
  readonly measurer: TextMeasurer;
  readonly result: { readonly value: PreparedText };
}

/** Prefers its unwrapped width, and the height of its lines at the node's final width. It draws nothing. */
export class Text
  extends /* @__PURE__ */ defineComponent(LayoutSource, "Text", {
    text: { kind: "string", default: "" },
    measurer: MEASURER,
    textStyle: { kind: "string", default: "" },
    wrap: { kind: "boolean", default: true },
    maxWidth: { kind: "number", default: -1 },
    shrinkToLongestLine: { kind: "boolean", default: false },
  })
{
  private preparation: Preparation | null = null;

  /** The lines at the node's width, or unwrapped while it is on no node. An effect that calls this follows them. */
  getLines(): readonly TextLine[] {
    const width = this.wrap.value ? (this.node?.width.value ?? Infinity) : Infinity;
    return this.prepared(this.text.value, this.measurer.value).lines(width + SLACK);
  }

  /** From one line to the next. An effect that calls this follows it. */
  getLineHeight(): number {
    return this.prepared(this.text.value, this.measurer.value).lineHeight;
  }

  protected measure(axis: Axis, width: number): Measure {
    const { text, measurer, wrap, maxWidth, shrinkToLongestLine } = this.settings;
    const prepared = this.prepared(text, measurer);
    if (axis === 1) {
      return { min: 0, preferred: prepared.measure(wrap ? width + SLACK : Infinity).lineCount * prepared.lineHeight };
    }
    const shrinks = shrinkToLongestLine && wrap && maxWidth >= 0 && maxWidth < prepared.width;
    const preferred = shrinks ? prepared.measure(maxWidth + SLACK).maxLineWidth : prepared.width;
    return { min: 0, preferred, max: maxWidth };
  }

  private prepared(text: string, measurer: TextMeasurer = FALLBACK): PreparedText {
    if (this.preparation?.text !== text || this.preparation.measurer !== measurer) {
      const result =
        measurer instanceof Monospace ? { value: measurer.prepare(text) } : computed(() => measurer.prepare(text));
      this.preparation = { text, measurer, result };
    }
    return this.preparation.result.value;
  }

  override get heightFromWidth(): boolean {
    return this.settings.wrap;
  }

  protected override get tracksSignals(): boolean {
    return !((this.settings.measurer ?? FALLBACK) instanceof Monospace);
  }

  /** The scene's stand-in for `measurer`. Only `monospace` is data; any other is given to `fromJSON`. */
  toScene(): { monospace?: MonospaceOptions } {
    const { measurer } = this.settings;
    return measurer instanceof Monospace ? { monospace: { ...measurer } } : {};
  }

  static fromScene(fields: Record<string, unknown>, { measurer }: { readonly measurer?: SceneMeasurer }): object {
    const { monospace: saved, ...options } = fields;
    if (saved !== undefined) options.measurer ??= monospace(saved as MonospaceOptions);
    options.measurer ??= typeof measurer === "function" ? measurer(String(fields.textStyle ?? "")) : measurer;
    return options;
  }

  /** @internal */
  static get isInert(): boolean {
    return this === Text;
  }
}
