import { contentFits } from "../../testing/rules/content-fits.js";
import { defaultRules } from "../../testing/rules/default-rules.js";
import { minTapSize } from "../../testing/rules/min-tap-size.js";
import { noCollapsedContent } from "../../testing/rules/no-collapsed-content.js";
import { noCoveredControls } from "../../testing/rules/no-covered-controls.js";
import { noDriverConflicts } from "../../testing/rules/no-driver-conflicts.js";
import { noNegativeSize } from "../../testing/rules/no-negative-size.js";
import { noOverlap } from "../../testing/rules/no-overlap.js";
import { noSplitWords } from "../../testing/rules/no-split-words.js";
import { onScreen } from "../../testing/rules/on-screen.js";
import type { Rule, StrictRuleOptions } from "../../testing/rules/rule.js";
import { withinParent } from "../../testing/rules/within-parent.js";
import { withinSafeArea } from "../../testing/rules/within-safe-area.js";
import { textFits } from "./text-fits.js";

type Factory = (options: StrictRuleOptions, size?: number) => Rule;

const RULES: Readonly<Record<string, Factory>> = {
  noOverlap,
  withinParent,
  onScreen,
  withinSafeArea,
  noCoveredControls: ({ only, except, tolerance }) => noCoveredControls({ only, except, tolerance }),
  minTapSize: ({ only, except, tolerance }, size) => minTapSize(size, { only, except, tolerance }),
  noNegativeSize: ({ only, except, tolerance }) => noNegativeSize({ only, except, tolerance }),
  contentFits: ({ only, except, tolerance }) => contentFits({ only, except, tolerance }),
  textFits: ({ only, except }) => textFits({ only, except }),
  noCollapsedContent: ({ only, except, tolerance }) => noCollapsedContent({ only, except, tolerance }),
  noSplitWords: ({ only, except }) => noSplitWords({ only, except }),
  noDriverConflicts: ({ only, except }) => noDriverConflicts({ only, except }),
};

export const RULE_NAMES: readonly string[] = Object.keys(RULES);

/** `lists` hold names with commas between, such as `default,minTapSize=48`. A name may be in kebab case too. */
export function parseRules(lists: readonly string[], options: StrictRuleOptions): Rule[] {
  const expand = (word: string): string[] =>
    word === "default" ? [...defaultRules().map(({ name }) => name), "textFits"] : [word];
  const words = lists.flatMap((list) => list.split(",")).flatMap((word) => expand(word.trim()));
  const rules = words.map((word) => {
    const camel = word.replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());
    const [, name = "", size] = /^(\w+)(?:=(\d+(?:\.\d+)?))?$/.exec(camel) ?? [];
    if (!Object.hasOwn(RULES, name) || (size !== undefined && name !== "minTapSize")) {
      const known = ["default", ...RULE_NAMES].join(", ").replace("minTapSize", "minTapSize[=N]");
      throw new Error(`unknown rule "${word}". Use ${known}.`);
    }
    return RULES[name](options, size === undefined ? undefined : Number(size));
  });
  return [...new Map(rules.map((rule) => [rule.name, rule])).values()];
}
