import { contentFits } from "./content-fits.js";
import { noCollapsedContent } from "./no-collapsed-content.js";
import { noCoveredControls } from "./no-covered-controls.js";
import { noDriverConflicts } from "./no-driver-conflicts.js";
import { noNegativeSize } from "./no-negative-size.js";
import { noOverlap } from "./no-overlap.js";
import { noSplitWords } from "./no-split-words.js";
import { onScreen } from "./on-screen.js";
import type { Rule, Selection } from "./rule.js";
import { withinParent } from "./within-parent.js";

/** The rules that suit any layout. */
export function defaultRules(selection: Selection = {}): Rule[] {
  const rules = [
    noOverlap,
    noCoveredControls,
    withinParent,
    onScreen,
    noNegativeSize,
    contentFits,
    noCollapsedContent,
    noSplitWords,
    noDriverConflicts,
  ];
  return rules.map((rule) => rule(selection));
}
