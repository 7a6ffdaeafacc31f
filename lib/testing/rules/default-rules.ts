import { contentFits } from "./content-fits.js";
import { noDriverConflicts } from "./no-driver-conflicts.js";
import { noNegativeSize } from "./no-negative-size.js";
import { noOverlap } from "./no-overlap.js";
import { onScreen } from "./on-screen.js";
import type { Rule, Selection } from "./rule.js";
import { withinParent } from "./within-parent.js";

/** The rules that need no knowledge of what a node is for. */
export function defaultRules(selection: Selection = {}): Rule[] {
  const rules = [noOverlap, withinParent, onScreen, noNegativeSize, contentFits, noDriverConflicts];
  return rules.map((rule) => rule(selection));
}
