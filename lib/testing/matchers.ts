import { untracked } from "@preact/signals-core";
// Types only: it lets the compiler find the module that is augmented below.
import type {} from "vitest";
import type { Rect } from "../index.js";
import { formatProfile, profile, workCounts, type WorkCounts } from "../profile/index.js";
import { checkKeys, checkLength, checkNode, invalid } from "./options.js";
import { findViolations, formatFindings, type FindOptions } from "./rules/find-violations.js";
import type { Rule } from "./rules/rule.js";

/** The most that each of `profile`'s counts may be. */
export type Budget = Partial<WorkCounts & { readonly nodes: number }>;

export interface LayoutMatchers<Result = void> {
  /** The given numbers of a node's `rect`, which is about its pivot, each within `tolerance` (default 0.001). */
  toHaveRect(expected: Partial<Rect>, tolerance?: number): Result;
  /** The same for `screenRect`, which runs from the root's top-left corner, y down. */
  toHaveScreenRect(expected: Partial<Rect>, tolerance?: number): Result;
  /** A subtree breaks none of the rules (default `defaultRules()`) as it is laid out now. */
  toObeyRules(rules?: readonly Rule[], options?: FindOptions): Result;
  /** The edits that a function makes cost no more than the budget. */
  toRebuildWithin(budget: Budget): Result;
}

/* eslint-disable @typescript-eslint/no-empty-object-type, @typescript-eslint/no-namespace -- matchers are added by merging */
declare module "vitest" {
  // No type parameters: vitest 4 has `<T>` and 5 has `<R, T>`, and those with defaults may be left out.
  interface Matchers extends LayoutMatchers {}
}

declare global {
  namespace jest {
    interface Matchers<R> extends LayoutMatchers<R> {}
  }
}
/* eslint-enable */

interface Outcome {
  readonly pass: boolean;
  message(): string;
  readonly actual?: unknown;
  readonly expected?: unknown;
}

/** The entries of users' numbers, of which there must be one at least: none would assert nothing. */
function numbersOf<Key extends string>(
  caller: string,
  given: Partial<Record<Key, number>>,
  known: Key[],
): [Key, number][] {
  checkKeys(caller, given, known);
  const entries = Object.entries(given) as [Key, number][];
  if (entries.length === 0) throw invalid(caller, "the argument", `an object with any of ${known.join(", ")}`, "{}");
  for (const [key, value] of entries) if (!Number.isFinite(value)) throw invalid(caller, key, "a finite number", value);
  return entries;
}

function rectMatcher(
  caller: string,
  field: "rect" | "screenRect",
): (node: unknown, expected: Partial<Rect>, tolerance?: number) => Outcome {
  return (node, expected, tolerance = 0.001) => {
    checkNode(caller, "the received value", node);
    checkLength(caller, "tolerance", tolerance);
    const wanted = numbersOf(caller, expected, ["x", "y", "width", "height"]);
    const rect = untracked(() => node[field].value);
    const actual = Object.fromEntries(wanted.map(([key]) => [key, rect[key]]));
    const pass = wanted.every(([key, value]) => Math.abs(rect[key] - value) <= tolerance);
    const [want, have] = [expected, actual].map((numbers) => JSON.stringify(numbers));
    const message = (): string =>
      `Expected "${node.path}" ${pass ? "not " : ""}to have ${field} ${want}, but it has ${have}.`;
    return { pass, actual, expected, message };
  };
}

/** For `expect.extend(matchers)`. */
export const matchers = {
  toHaveRect: rectMatcher("toHaveRect", "rect"),
  toHaveScreenRect: rectMatcher("toHaveScreenRect", "screenRect"),

  toObeyRules(root: unknown, rules?: readonly Rule[], options?: FindOptions): Outcome {
    checkNode("toObeyRules", "the received value", root);
    const findings = findViolations(root, rules, options);
    const pass = findings.length === 0;
    const rest = pass ? "break a rule, but it obeys them all." : `obey the rules, but:\n${formatFindings(findings)}`;
    return { pass, message: () => `Expected "${root.path}" to ${rest}` };
  },

  toRebuildWithin(edits: unknown, budget: Budget): Outcome {
    if (typeof edits !== "function")
      throw invalid("toRebuildWithin", "the received value", "a function that makes edits", edits);
    const limits = numbersOf("toRebuildWithin", budget, [...workCounts, "nodes"]);
    const cost = profile(edits as () => unknown);
    const excess = limits
      .filter(([key, most]) => cost[key] > most)
      .map(([key, most]) => `${key} is ${cost[key]}, over ${most}`);
    const pass = excess.length === 0;
    const rest = pass ? "exceed the budget, but they keep to it" : `keep to the budget, but ${excess.join("; ")}`;
    return { pass, message: () => `Expected the edits to ${rest}.\n${formatProfile(cost)}` };
  },
};
