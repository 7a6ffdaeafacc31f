import type { TextLook } from "../../testing/look.js";
import { defineRule, type Rule, type Selection } from "../../testing/rules/rule.js";
import type { TextLayout } from "../../unity/index.js";

/** The look of a Unity file's text, with the layout that it was taken from. */
export interface JudgedText extends TextLook {
  readonly layout?: TextLayout;
}

/** A Unity file's text stays in its box, unless its overflow mode means it to leave. */
export function textFits(selection: Selection = {}): Rule {
  return defineRule(
    "textFits",
    (_node, { look }) => {
      const { layout, color } = (look?.text ?? {}) as JudgedText;
      if (layout?.problem === undefined || color?.a === 0) return;
      const problem = layout.problem.replace(/^./, (first) => first.toLowerCase());
      return { message: `overflows: ${problem}`, amount: Math.max(layout.excess.x, layout.excess.y) };
    },
    selection,
  );
}
