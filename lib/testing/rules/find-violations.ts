import { untracked } from "@preact/signals-core";
import { LayoutError, type Edges, type RectTransform } from "../../index.js";
import { boxesOf } from "../boxes.js";
import { toInsets } from "../insets.js";
import { checkKeys, invalid } from "../options.js";
import { defaultRules } from "./default-rules.js";
import type { Rule } from "./rule.js";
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

  inspect(root: RectTransform, insets: Edges): Finding[] {
    return untracked(() => {
      const { screen, boxes: all } = boxesOf(this.caller, root);
      return this.rules.flatMap((rule) => {
        const isExempt = matcherOf(rule.name, "except", rule.except ?? []);
        const picked = rule.only === undefined ? all : all.filter(matcherOf(rule.name, "only", rule.only));
        if (picked.length > 0) this.idle.delete(rule);
        const boxes = picked.filter((box) => box.shown && !isExempt(box));

        const findings: Finding[] = [];
        for (const violation of rule.check({ boxes, root: all[0], screen, insets, isExempt })) {
          const { message, amount } = violation;
          const [nodes, paths] = [violation.boxes.map(({ node }) => node), violation.boxes.map(({ path }) => path)];
          if (findings.push({ rule: rule.name, nodes, paths, amount, message }) >= this.limit) break;
        }
        return findings;
      });
    });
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
  checkKeys("findViolations", options, ["insets", "limit"]);
  const inspector = new Inspector("findViolations", rules, options.limit);
  const findings = inspector.inspect(root, toInsets("findViolations", options.insets ?? {}));
  inspector.requireSelections();
  return findings;
}

const LISTED = 10;

export function formatFindings(findings: readonly Finding[]): string {
  const lines = findings.slice(0, LISTED).map(({ rule, message }) => `  ${rule}: ${message}`);
  if (findings.length > LISTED) lines.push(`  and ${findings.length - LISTED} more`);
  return lines.join("\n");
}
