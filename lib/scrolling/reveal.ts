import { checkKeys } from "../values/check-keys.js";
import { limit } from "../values/geometry.js";
import { check, NUMBER, type Subject } from "../values/options.js";

const SCROLL_ALIGNMENT = {
  kind: "enum",
  values: ["nearest", "start", "center", "end"],
  default: "nearest",
} as const;

export type ScrollAlignment = (typeof SCROLL_ALIGNMENT.values)[number];

export interface RevealOptions {
  /** Where it ends up in the viewport. The default, "nearest", moves as little as will do. */
  readonly align?: ScrollAlignment;
  /** Room to leave round it. Default 0. */
  readonly margin?: number;
}

export function checkReveal(options: RevealOptions, subject: Subject): void {
  checkKeys(options, ["align", "margin"], subject);
  const { align = "nearest", margin = 0 } = options;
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
