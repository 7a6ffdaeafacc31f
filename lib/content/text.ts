import { computed } from "@preact/signals-core";
import type { Measure } from "../engine/contracts.js";
import { LayoutSource } from "../layout/layout-source.js";
import { defineComponent } from "../transform/define-component.js";
import type { OptionsOf } from "./options-of.js";
import type { Axis } from "../values/geometry.js";
import { isRecord, type CustomOptionSpec } from "../values/options.js";
import { MeasuredText, SLACK, type Leeway } from "./measured-text.js";
import { Monospace, monospace, type MonospaceOptions } from "./monospace.js";
import { USUAL_ASCENT, type TextLine, type TextMeasurer } from "./text-measurer.js";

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

/** Spaces before a newline show nothing, and should take no room. */
function trimLineEnds(text: string): string {
  return text.includes("\n") ? text.replace(/[ \t]+(\r?\n)?/g, (spaces, newline?: string) => newline ?? spaces) : text;
}

/** A text's preparation, and what it was made from. */
interface Preparation {
  readonly text: string;
  readonly measurer: TextMeasurer;
  readonly keepWords: boolean;
  readonly result: { readonly value: MeasuredText };
}

/** Prefers its unwrapped width, and the height of its lines at the node's final width. It draws nothing. */
export class Text
  extends /* @__PURE__ */ defineComponent(LayoutSource, "Text", {
    text: { kind: "string", default: "", affects: "layout" },
    measurer: MEASURER,
    textStyle: { kind: "string", default: "", affects: "layout" },
    wrap: { kind: "boolean", default: true, affects: "layout" },
    maxWidth: { kind: "number", default: -1, unbounded: true, affects: "layout" },
    shrinkToLongestLine: { kind: "boolean", default: false, affects: "layout" },
    keepWords: { kind: "boolean", default: true, affects: "layout" },
    keepLines: { kind: "boolean", default: false, affects: "layout" },
    maxLines: { kind: "number", default: 0, min: 0, integer: true, affects: "layout" },
    overflow: { kind: "enum", values: ["visible", "ellipsis"], default: "visible", affects: "layout" },
    minScale: { kind: "number", default: 1, above: 0, max: 1, affects: "layout" },
  })
{
  #preparation: Preparation | null = null;

  /** The lines to draw in the node, or unwrapped while it is on none. An effect that calls this follows them. */
  getLines(): readonly TextLine[] {
    const measured = this.#current();
    const { wrap, maxLines } = this.#leeway();
    const ellipsis = this.overflow.value === "ellipsis";
    const scale = this.getScale();
    const width = (wrap || ellipsis ? (this.node?.width.value ?? Infinity) : Infinity) / scale;
    const all = measured.prepared.lines(wrap ? width + SLACK : Infinity);

    let lines = all.slice(0, maxLines);
    if (ellipsis) {
      const room = Math.floor(((this.node?.height.value ?? Infinity) + SLACK) / (measured.prepared.lineHeight * scale));
      const last = Math.min(Math.max(room, 1), lines.length) - 1;
      const isCut = (line: TextLine, i: number): boolean =>
        (i === last && i < all.length - 1) || (!wrap && line.width > width + SLACK);
      lines = lines.slice(0, last + 1).map((line, i) => (isCut(line, i) ? measured.ellipsize(line.text, width) : line));
    }
    return scale === 1 ? lines : lines.map(({ text, width }) => ({ text, width: width * scale }));
  }

  /** From one line to the next, as drawn. An effect that calls this follows it. */
  getLineHeight(): number {
    return this.#current().prepared.lineHeight * this.getScale();
  }

  /** What to multiply the font's size by: under 1 while it shrinks to fit. An effect that calls this follows it. */
  getScale(): number {
    const { node } = this;
    if (node === null || this.minScale.value === 1) return 1;
    return this.#current().scaleIn(this.#leeway(), node.width.value, node.height.value);
  }

  protected measure(axis: Axis, width: number): Measure {
    const { text, measurer, keepWords, wrap, maxWidth, shrinkToLongestLine, maxLines, overflow, minScale } =
      this.settings;
    const measured = this.#measured(text, keepWords, measurer);
    const { prepared } = measured;
    if (axis === 1) {
      const leeway = { wrap, maxLines: maxLines || Infinity, minScale };
      const scale = measured.scaleIn(leeway, width, Infinity);
      const { lineHeight, ascent = lineHeight * USUAL_ASCENT } = prepared;
      const preferred = measured.lineCount(leeway, width / scale) * lineHeight * scale;
      const least = overflow === "ellipsis" || minScale < 1 ? Math.min(preferred, lineHeight * minScale) : preferred;
      return { min: this.settings.keepLines ? least : 0, preferred, baseline: ascent * scale };
    }
    const shrinks = shrinkToLongestLine && wrap && maxWidth >= 0 && maxWidth < prepared.width;
    const preferred = shrinks ? prepared.measure(maxWidth + SLACK).maxLineWidth : prepared.width;
    const softMin = !keepWords ? 0 : wrap || overflow === "ellipsis" ? measured.wordWidth : prepared.width;
    return { min: 0, softMin, preferred, max: maxWidth === Infinity ? -1 : maxWidth };
  }

  #leeway(): Leeway {
    return { wrap: this.wrap.value, maxLines: this.maxLines.value || Infinity, minScale: this.minScale.value };
  }

  #current(): MeasuredText {
    return this.#measured(this.text.value, this.keepWords.value, this.measurer.value);
  }

  #measured(text: string, keepWords: boolean, measurer: TextMeasurer = FALLBACK): MeasuredText {
    const old = this.#preparation;
    if (old?.text !== text || old.measurer !== measurer || old.keepWords !== keepWords) {
      const prepare = (): MeasuredText => new MeasuredText(keepWords ? trimLineEnds(text) : text, measurer);
      const result = measurer instanceof Monospace ? { value: prepare() } : computed(prepare);
      this.#preparation = { text, measurer, keepWords, result };
    }
    return this.#preparation!.result.value;
  }

  override get heightFromWidth(): boolean {
    return this.settings.wrap || this.settings.minScale < 1;
  }

  protected override get tracksSignals(): boolean {
    return !((this.settings.measurer ?? FALLBACK) instanceof Monospace);
  }

  /** The scene's stand-in for `measurer`. Only `monospace` is data; any other is given to `fromJSON`. */
  toScene(): { monospace?: MonospaceOptions; keepWords?: true } {
    const { measurer, keepWords } = this.settings;
    // In a scene it is off unless it says so, which keeps the numbers of older scenes and of Unity's text.
    return {
      ...(measurer instanceof Monospace && { monospace: measurer.toOptions() }),
      keepWords: keepWords || undefined,
    };
  }

  static fromScene(fields: Record<string, unknown>, { measurer }: { readonly measurer?: SceneMeasurer }): object {
    const { monospace: saved, ...options } = fields;
    if (options.keepWords === undefined) options.keepWords = false;
    if (saved !== undefined) options.measurer ??= monospace(saved as MonospaceOptions);
    options.measurer ??= typeof measurer === "function" ? measurer(String(fields.textStyle ?? "")) : measurer;
    return options;
  }

  /** @internal */
  static get isInert(): boolean {
    return this === Text;
  }
}

export type TextOptions = OptionsOf<typeof Text>;
