import { computed, effect } from "@preact/signals-core";
import type { AbstractText, TextStyle } from "pixi.js";
import { LayoutError, MeasuredElement, startAll, type Placement, type RectTransform, type Stop } from "../index.js";
import { checkView, whileAlive } from "./check-view.js";
import { attach, inside, watchSetters } from "./content.js";
import { place } from "./place.js";
import { sharpen } from "./sharpen.js";

type TextClass = new (options: { text: string; style: TextStyle }) => AbstractText;

/** As for the core's `Text`. */
export interface TextOptions {
  /** The widest that it asks to be. Default -1, for no limit. */
  readonly maxWidth?: number;
  /** Where it wraps at `maxWidth`, it asks only for its longest line. Default false. */
  readonly shrinkToLongestLine?: boolean;
}

/** Layout may hand back a hair less than a width that was asked for. */
const SLACK = 0.01;

const ALIGNMENT: Readonly<Record<string, number | undefined>> = { center: 0.5, right: 1 };

/** On a stand-in of the same class, so that it suits canvas, bitmap and HTML text and redraws nothing. */
function sizeOf(label: AbstractText, wrapWidth?: number): { width: number; height: number } {
  const style = label.style.clone();
  style.wordWrap = wrapWidth !== undefined;
  style.wordWrapWidth = wrapWidth ?? 0;
  const probe = new (label.constructor as TextClass)({ text: label.text, style });
  const { width, height } = probe.bounds;
  probe.destroy();
  return { width, height };
}

/** `placement` puts the node's top-left corner in the text's parent. */
export function followText(
  node: RectTransform,
  label: AbstractText,
  placement: () => Placement,
  options: TextOptions = {},
): Stop {
  const { maxWidth = -1, shrinkToLongestLine = false } = options;
  if (!Number.isFinite(maxWidth)) {
    const { path } = node;
    const message = `"${path}": a text's maxWidth must be a finite number, or -1 for none, not ${String(maxWidth)}.`;
    throw new LayoutError("invalid-value", message, { path, field: "maxWidth" });
  }
  const { changes, changed, stop } = watchSetters(label, ["text", "style"]);
  const unwrapped = computed(() => (void changes.value, sizeOf(label)));
  const shrinks = (): boolean => shrinkToLongestLine && maxWidth > 0 && maxWidth < unwrapped.value.width;
  const preferred = computed(() => (shrinks() ? sizeOf(label, maxWidth) : unwrapped.value).width);
  /** Undefined where all of it fits. A text given exactly the width that it asked for must keep its lines. */
  const wrapAt = (width: number): number | undefined => {
    if (width >= unwrapped.value.width - SLACK) return undefined;
    return Math.max(width, width >= preferred.value - SLACK ? maxWidth : 1);
  };
  const size = new MeasuredElement({
    preferredWidth: () => Math.ceil(preferred.value),
    maxWidth: () => maxWidth,
    preferredHeight: (width) => (wrapAt(width) === undefined ? unwrapped.value : sizeOf(label, wrapAt(width))).height,
  });

  /** Wrapping is part of a style, which labels may share. So each draws with a copy, and follows the original. */
  let source: TextStyle | undefined;
  let own: TextStyle | undefined;
  let writing = false;
  const quietly = (write: () => void): void => {
    writing = true;
    write();
    writing = false;
  };
  const onOwnUpdate = (): void => void (writing || changed());
  const release = (): void => {
    source?.off("update", copy);
    own?.off("update", onOwnUpdate);
  };
  function copy(): void {
    release();
    if (label.style !== own) source = label.style;
    own = source!.clone().on("update", onOwnUpdate);
    source!.on("update", copy);
    label.style = own;
  }

  const draw = (): void => {
    void changes.value;
    if (label.style !== own) copy();
    const width = node.width.value;
    const wrapWidth = wrapAt(width);
    quietly(() => {
      own!.wordWrap = wrapWidth !== undefined;
      if (wrapWidth !== undefined) own!.wordWrapWidth = wrapWidth;
    });
    // Pixi aligns lines only with one another.
    const share = ALIGNMENT[own!.align] ?? 0;
    const { matrix } = placement();
    label.anchor.set(share, 0);
    place(label, { ...matrix, tx: matrix.tx + matrix.a * width * share, ty: matrix.ty + matrix.b * width * share });
  };

  return startAll(
    () => () => {
      stop();
      release();
      if (!label.destroyed && label.style === own) label.style = source!;
    },
    () => void copy(),
    () => attach(node, size),
    () => effect(draw),
    () => sharpen(node, label),
  );
}

/**
 * Wraps a `Text`, `BitmapText` or `HTMLText` at a node's width, and offers the node its unwrapped width and its height
 * at the final width. The text belongs inside the node's container.
 */
export function bindText(node: RectTransform, label: AbstractText, options?: TextOptions): Stop {
  checkView(label, "text", "bindText", "a text");
  return whileAlive(node, label, () => followText(node, label, inside(node), options));
}
