import { checkKeys } from "../values/check-keys.js";
import { limit, type Rect, type Vector2 } from "../values/geometry.js";
import { check, NUMBER, refusal, show, type Subject } from "../values/options.js";
import { byAxis, leadOf, lengthOf, type Spans } from "./scroll-geometry.js";

const SCROLL_ALIGNMENT = {
  kind: "enum",
  values: ["nearest", "start", "center", "end"],
  default: "nearest",
} as const;

export type ScrollAlignment = (typeof SCROLL_ALIGNMENT.values)[number];

export interface ScrollOptions {
  /** Glides there as `step` is called, in place of jumping. Default false. */
  readonly smooth?: boolean;
}

export interface RevealOptions extends ScrollOptions {
  /** Where it ends up in the viewport. The default, "nearest", moves as little as will do. */
  readonly align?: ScrollAlignment;
  /** Room to leave round it. Default 0. */
  readonly margin?: number;
}

/** Alignments by axis, named as in `Element.scrollIntoView`. Both default to "nearest". */
export interface RectRevealOptions extends ScrollOptions {
  readonly block?: ScrollAlignment;
  readonly inline?: ScrollAlignment;
}

export function checkRectReveal(rect: unknown, options: RectRevealOptions, subject: Subject): void {
  if (typeof rect !== "function") {
    throw refusal(subject, "invalid-value", "rect", `rect must be a function that gives one, not ${show(rect)}.`);
  }
  checkKeys(options, ["block", "inline", "smooth"], subject);
  for (const name of ["block", "inline"] as const) check(SCROLL_ALIGNMENT, options[name] ?? "nearest", subject, name);
  checkReveal({ smooth: options.smooth }, subject);
}

export function checkReveal(options: RevealOptions, subject: Subject): void {
  checkKeys(options, ["align", "margin", "smooth"], subject);
  const { align = "nearest", margin = 0, smooth = false } = options;
  check({ kind: "boolean", default: false }, smooth, subject, "smooth");
  check(SCROLL_ALIGNMENT, align, subject, "align");
  check(NUMBER, margin, subject, "margin");
}

/** How far to scroll to show something of `length` that starts `lead` into a view. */
export function revealBy(lead: number, length: number, view: number, options: RevealOptions): number {
  const { align = "nearest", margin = 0 } = options;
  const start = lead - margin;
  const end = lead + length + margin - view;
  if (align === "nearest") return limit(0, Math.min(start, end), Math.max(start, end));
  return align === "start" ? start : align === "end" ? end : (start + end) / 2;
}

/** The offset that shows a box in a frame, both in the viewport's space. The options are by axis. */
export function revealingOffset(box: Rect, frame: Rect, spans: Spans, options: readonly RevealOptions[]): Vector2 {
  return byAxis((axis) => {
    const { view, offset, hidden, mirrored } = spans[axis];
    const [lead, length] = [leadOf(box, frame, axis), lengthOf(box, axis)];
    const by = revealBy(mirrored ? view - lead - length : lead, length, view, options[axis]);
    return limit(offset + (mirrored ? -by : by), 0, hidden);
  });
}
