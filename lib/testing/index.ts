export { devices } from "./devices.js";
export type { Device } from "./devices.js";
export { anyScreen } from "./any-screen.js";
export type { Screen, ScreenOptions } from "./any-screen.js";
export { checkLayout } from "./check-layout.js";
export type { CheckLayoutOptions } from "./check-layout.js";
export { LayoutCheckError } from "./layout-check-error.js";

export type { Box } from "./boxes.js";
export { contentFits } from "./rules/content-fits.js";
export { defaultRules } from "./rules/default-rules.js";
export { findViolations } from "./rules/find-violations.js";
export type { Finding, FindOptions } from "./rules/find-violations.js";
export { minTapSize } from "./rules/min-tap-size.js";
export { noDriverConflicts } from "./rules/no-driver-conflicts.js";
export { noNegativeSize } from "./rules/no-negative-size.js";
export { noOverlap } from "./rules/no-overlap.js";
export { onScreen } from "./rules/on-screen.js";
export { defineRule } from "./rules/rule.js";
export type { Rule, RuleContext, RuleOptions, StrictRuleOptions, Verdict, Violation } from "./rules/rule.js";
export type { Selector } from "./rules/selector.js";
export { withinParent } from "./rules/within-parent.js";
export { withinSafeArea } from "./rules/within-safe-area.js";

export { formatTree } from "./format-tree.js";
export { matchers } from "./matchers.js";
export type { Budget, LayoutMatchers } from "./matchers.js";
export { renderSvg } from "./svg/render-svg.js";
export type { RenderSvgOptions } from "./svg/render-svg.js";

export { anyEdits } from "./arbitraries/any-edits.js";
export type { AnyEditsOptions } from "./arbitraries/any-edits.js";
export { anyScene } from "./arbitraries/any-scene.js";
export type { AnySceneOptions } from "./arbitraries/any-scene.js";
export { applyEdit } from "./arbitraries/apply-edit.js";
export type { Edit } from "./arbitraries/edit.js";
export { checkController } from "./check-controller.js";
export type { CheckControllerOptions } from "./check-controller.js";
export { layoutDifference } from "./layout-difference.js";
