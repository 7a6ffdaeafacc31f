import { computed, effect, untracked } from "@preact/signals-core";
import type { AbstractText } from "pixi.js";
import {
  afterBatch,
  isLeaving,
  LayoutError,
  MeasuredElement,
  startAll,
  Text,
  type Placement,
  type RectTransform,
  type Stop,
} from "../index.js";
import { checkView, whileAlive } from "./check-view.js";
import { attach, held, inside, watchSetters } from "./content.js";
import { drawText } from "./draw-text.js";
import { LabelStyle } from "./label-style.js";
import { place } from "./place.js";
import { sharpen } from "./sharpen.js";

/** As for the core's `Text`. */
export interface TextOptions {
  /** The widest that it asks to be. Default -1, for no limit. */
  readonly maxWidth?: number;
  /** Where it wraps at `maxWidth`, it asks only for its longest line. Default false. */
  readonly shrinkToLongestLine?: boolean;
  /** False keeps it on its own lines, as does writing `label.style.wordWrap = false`. Default true. */
  readonly wordWrap?: boolean;
}

/** Layout may hand back a hair less than a width that was asked for. */
const SLACK = 0.01;

const ALIGNMENT: Readonly<Record<string, number | undefined>> = { center: 0.5, right: 1 };

/** Has Pixi measure and wrap a label. `styled` gives the label's own style. */
function wrapInPixi(node: RectTransform, styled: () => LabelStyle, options: TextOptions): Stop {
  const { maxWidth = -1, shrinkToLongestLine = false, wordWrap = true } = options;
  if (!Number.isFinite(maxWidth)) {
    const { path } = node;
    const message = `"${path}": a text's maxWidth must be a finite number, or -1 for none, not ${String(maxWidth)}.`;
    throw new LayoutError("invalid-value", message, { path, field: "maxWidth" });
  }
  const unwrapped = computed(() => styled().measure());
  const wraps = (): boolean => styled().wordWrap ?? wordWrap;
  const shrinks = (): boolean => wraps() && shrinkToLongestLine && maxWidth > 0 && maxWidth < unwrapped.value.width;
  const preferred = computed(() => (shrinks() ? styled().measure(maxWidth) : unwrapped.value).width);
  /** Undefined where all of it fits. A text given exactly the width that it asked for must keep its lines. */
  const wrapAt = (width: number): number | undefined => {
    if (!wraps() || width >= unwrapped.value.width - SLACK) return undefined;
    return Math.max(width, width >= preferred.value - SLACK ? maxWidth : 1);
  };
  const size = new MeasuredElement({
    preferredWidth: () => Math.ceil(preferred.value),
    maxWidth: () => maxWidth,
    preferredHeight: (width) =>
      (wrapAt(width) === undefined ? unwrapped.value : styled().measure(wrapAt(width))).height,
  });

  return startAll(
    () => attach(node, size),
    () => afterBatch(() => effect(() => void (isLeaving(node) || styled().wrapAt(wrapAt(node.width.value))))),
  );
}

/** `placement` puts the node's top-left corner in the text's parent. */
export function followText(
  node: RectTransform,
  label: AbstractText,
  placement: () => Placement,
  options: TextOptions = {},
): Stop {
  const text = untracked(() => node.getComponent(Text));
  const { changes, changed, stop } = watchSetters(label, ["text", "style"]);
  let own: LabelStyle | undefined;
  /** The label may have been given another style. */
  const styled = (): LabelStyle => {
    void changes.value;
    if (label.style === own?.style) return own;
    own?.stop();
    own = new LabelStyle(label, changed);
    Reflect.set(Object.getPrototypeOf(label), "style", own.style, label);
    return own;
  };

  const scale = held(node, () => text?.getScale() ?? 1);
  const align = (): void => {
    // Pixi aligns lines only with one another.
    const share = ALIGNMENT[styled().style.align] ?? 0;
    const { width, matrix } = placement();
    label.anchor.set(share, 0);
    const [tx, ty] = [matrix.tx + matrix.a * width * share, matrix.ty + matrix.b * width * share];
    place(label, { ...matrix, tx, ty }, scale.value, scale.value);
  };

  return startAll(
    () => () => {
      stop();
      own?.stop();
    },
    // Now, so that what is next written to `label.style` is the label's own.
    () => void untracked(styled),
    () => (text === null ? wrapInPixi(node, styled, options) : afterBatch(() => drawText(text, label, styled))),
    () => afterBatch(() => effect(align)),
    () => afterBatch(() => sharpen(node, label)),
  );
}

/**
 * Wraps a `Text`, `BitmapText` or `HTMLText` at a node's width, and offers the node its unwrapped width and its height
 * at the final width. If the node has the core's `Text`, it draws that one's lines instead. The text belongs inside the
 * node's container.
 */
export function bindText(node: RectTransform, label: AbstractText, options?: TextOptions): Stop {
  checkView(label, "text", "bindText", "a text");
  return whileAlive(node, label, () =>
    inside(node, undefined, (placement) => followText(node, label, placement, options)),
  );
}
