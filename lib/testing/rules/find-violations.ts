import { untracked } from "@preact/signals-core";
import { LayoutError, type Edges, type RectTransform } from "../../index.js";
import { boxOf, screenOf, subtreeOf, type Box } from "../boxes.js";
import { toInsets } from "../insets.js";
import type { LookOf } from "../look.js";
import { checkKeys, invalid } from "../options.js";
import { defaultRules } from "./default-rules.js";
import type { Rule, Violation } from "./rule.js";
import { matcherOf } from "./selector.js";

export interface Finding {
  readonly rule: string;
  readonly nodes: readonly RectTransform[];
  readonly paths: readonly string[];
  readonly amount: number | undefined;
  readonly message: string;
}

export interface FindOptions {
  /** What is covered at the screen's edges, for `withinSafeArea`. Default none. */
  readonly insets?: Partial<Edges>;
  /** The most findings that one rule gives. Default 100. */
  readonly limit?: number;
  /** What each node draws, and whether it is a control. Without it, any node may be drawn. */
  readonly lookOf?: LookOf;
}

function findingOf(rule: string, { boxes, amount, message }: Violation): Finding {
  return { rule, nodes: boxes.map(({ node }) => node), paths: boxes.map(({ path }) => path), amount, message };
}

/** Tells one fault from another, whatever its amount. */
export function keyOf({ rule, paths }: Pick<Finding, "rule" | "paths">): string {
  return JSON.stringify([rule, paths.toSorted()]);
}

function picksAny({ name, only }: Rule, root: Box): boolean {
  return subtreeOf(root, () => true).some(matcherOf(name, "only", only!));
}

/** Runs some rules over any number of trees, and remembers which of them have had nothing to look at. */
export class Inspector {
  private readonly idle: Set<Rule>;

  constructor(
    private readonly caller: string,
    private readonly rules: readonly Rule[] = defaultRules(),
    private readonly limit: number = 100,
  ) {
    if (!Array.isArray(rules) || rules.length === 0 || !rules.every((rule) => typeof rule?.check === "function")) {
      throw invalid(caller, "rules", "an array of one or more rules, such as [noOverlap()]", rules);
    }
    if (!(limit >= 1)) throw invalid(caller, "limit", "at least 1", limit);
    this.idle = new Set(rules.filter(({ only }) => only !== undefined));
  }

  /** `skipped` names rules that do not apply to this tree. Nothing yields to those. */
  inspect(node: RectTransform, insets: Edges, lookOf?: LookOf, skipped: readonly string[] = []): Finding[] {
    return untracked(() => {
      const root = boxOf(this.caller, node, lookOf);
      const shown = subtreeOf(root);
      for (const rule of this.idle) if (picksAny(rule, root)) this.idle.delete(rule);
      const rules = this.rules.filter(({ name }) => !skipped.includes(name));
      const found = rules.flatMap((rule) =>
        this.run(rule, root, shown, insets).map((each) => ({ finding: findingOf(rule.name, each), ...each })),
      );
      const keys = new Set(found.map(({ finding }) => keyOf(finding)));
      return found
        .filter(({ finding: { paths }, yieldsTo }) => !yieldsTo || !keys.has(keyOf({ rule: yieldsTo, paths })))
        .map(({ finding }) => finding);
    });
  }

  private run(rule: Rule, root: Box, shown: readonly Box[], insets: Edges): Violation[] {
    const { name, only, except } = rule;
    const isExempt = matcherOf(name, "except", except ?? []);
    let boxes = except === undefined ? shown : shown.filter((box) => !isExempt(box));
    if (only !== undefined) boxes = boxes.filter(matcherOf(name, "only", only));
    const violations: Violation[] = [];
    for (const violation of rule.check({ boxes, root, screen: screenOf(root), insets, isExempt })) {
      if (violations.push(violation) >= this.limit) break;
    }
    return violations;
  }

  /** A selector with a slip in it would otherwise pass for ever. */
  requireSelections(): void {
    for (const { name, only } of this.idle) {
      const problem = `only (${String(only)}) matches no node, so the rule checked nothing. Check the names.`;
      throw new LayoutError("nothing-selected", `${name}: ${problem}`, { field: "only" });
    }
  }
}

/** Where a subtree breaks the rules, as it is laid out now. */
export function findViolations(root: RectTransform, rules?: readonly Rule[], options: FindOptions = {}): Finding[] {
  checkKeys("findViolations", options, ["insets", "limit", "lookOf"]);
  const inspector = new Inspector("findViolations", rules, options.limit);
  const findings = inspector.inspect(root, toInsets("findViolations", options.insets ?? {}), options.lookOf);
  inspector.requireSelections();
  return findings;
}

const LISTED = 10;

export function formatFindings(findings: readonly Finding[]): string {
  const lines = findings.slice(0, LISTED).map(({ rule, message }) => `  ${rule}: ${message}`);
  if (findings.length > LISTED) lines.push(`  and ${findings.length - LISTED} more`);
  return lines.join("\n");
}
