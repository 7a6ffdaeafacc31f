import type { Edges, RectTransform } from "../../index.js";
import type { Box } from "../boxes.js";
import { checkKeys, checkLength, invalid } from "../options.js";
import type { Selector } from "./selector.js";

export interface Selection {
  /** The nodes to check. By default, all. */
  readonly only?: Selector;
  /** Nodes to leave out. */
  readonly except?: Selector;
}

export interface RuleOptions extends Selection {
  /** An amount up to this is no finding. Default 0.001. */
  readonly tolerance?: number;
}

export interface StrictRuleOptions extends RuleOptions {
  /** Also reports what looks intended, such as a background or scroll content. Default false. */
  readonly strict?: boolean;
}

export interface RuleContext {
  /** The nodes that are shown and selected, in pre-order. */
  readonly boxes: readonly Box[];
  /** The node whose subtree is being checked. */
  readonly root: Box;
  /** The top of the tree. */
  readonly screen: Box;
  /** What is covered at the screen's edges. */
  readonly insets: Edges;
  /** Whether the rule's `except` matches a node. */
  isExempt(box: Box): boolean;
}

export interface Violation {
  readonly boxes: readonly Box[];
  /** A sentence that names the nodes. */
  readonly message: string;
  /** By how much the rule is broken, where that has a meaning. */
  readonly amount?: number;
  /** A rule that tells this fault better. If it reports the same nodes, this violation is dropped. */
  readonly yieldsTo?: string;
}

export interface Rule extends Selection {
  readonly name: string;
  /** A generator is best, since it is not run past the limit on findings. */
  check(context: RuleContext): Iterable<Violation>;
}

/** Checks a built-in rule's options, and returns its tolerance. */
export function toleranceOf(name: string, options: RuleOptions, ...moreKeys: string[]): number {
  checkKeys(name, options, ["only", "except", "tolerance", ...moreKeys]);
  const { tolerance = 0.001 } = options;
  checkLength(name, "tolerance", tolerance);
  return tolerance;
}

export function ruleOf(name: string, { only, except }: Selection, check: Rule["check"]): Rule {
  return { name, only, except, check };
}

/** Nothing or true for a node that passes. Otherwise false, or what is wrong as words that follow the node's path. */
export type Verdict = boolean | undefined | null | string | Omit<Violation, "boxes">;

/** A rule that judges one node at a time. */
export function defineRule(
  name: string,
  judge: (node: RectTransform, box: Box, context: RuleContext) => Verdict,
  selection: Selection = {},
): Rule {
  if (typeof name !== "string") throw invalid("defineRule", "name", "a string", name);
  if (typeof judge !== "function") throw invalid("defineRule", "judge", "a function", judge);
  checkKeys(name, selection, ["only", "except"]);
  return ruleOf(name, selection, eachBox(name, judge));
}

export function eachBox(name: string, judge: Parameters<typeof defineRule>[1]): Rule["check"] {
  return function* (context) {
    for (const box of context.boxes) {
      const verdict = judge(box.node, box, context) ?? true;
      if (verdict === true) continue;
      const details =
        typeof verdict === "object" ? verdict : { message: verdict === false ? "breaks the rule" : verdict };
      if (typeof details.message !== "string") {
        throw invalid(name, "a verdict", "a boolean, a string or { message }", verdict);
      }
      yield { ...details, boxes: [box], message: `"${box.path}" ${details.message}` };
    }
  };
}
