import type { UnityWarning } from "../unity/index.js";
import type { FileReport, Problem } from "./check-file.js";
import { count, printable } from "./command.js";
import { somePaths } from "./print-warnings.js";

/** For each file. */
const MAX_LINES = 50;
const MAX_DESIGNED_LINES = 3;
const MAX_UNCHECKED_LINES = 5;

export interface Result extends FileReport {
  readonly file: string;
  /** Why the file could not be read. */
  readonly error?: string;
}

/** A child of the screen that leaves it breaks two rules at once, which a reader needs to hear of only once. */
export function merged(problems: readonly Problem[]): Problem[] {
  const twinKey = ({ paths, screens, amount }: Problem): string => JSON.stringify([paths, screens, amount]);
  const keysOf = (name: string): Set<string> => new Set(problems.filter(({ rule }) => rule === name).map(twinKey));
  const [offScreen, outOfParent] = [keysOf("onScreen"), keysOf("withinParent")];
  return problems.flatMap((problem) => {
    if (problem.rule === "onScreen" && outOfParent.has(twinKey(problem))) return [];
    const isTwin = problem.rule === "withinParent" && offScreen.has(twinKey(problem));
    return isTwin ? { ...problem, rule: "onScreen, withinParent" } : problem;
  });
}

function capped(lines: readonly string[], most: number): string[] {
  const rest = lines.length > most ? [`and ${lines.length - most} more, which --verbose and --json list`] : [];
  return [...lines.slice(0, most), ...rest];
}

function describeKind(warnings: readonly UnityWarning[]): string {
  const [{ code, message }] = warnings;
  const which = warnings.every((other) => other.message === message) ? "" : ". At the first";
  return `not checked: ${code} at ${somePaths(warnings)}${which}: ${message}`;
}

export function printResult(
  { file, findings, notChecked, asDesigned, warnings }: Result,
  screenCount: number,
  verbose: boolean,
): void {
  const line = ({ rule, message, screen, screens, reason }: Problem): string => {
    const others = screens.length === screenCount ? "every other screen" : count(screens.length - 1, "other screen");
    const found = `${rule}: ${message.replace(/\.$/, "")} at ${screen}${screens.length > 1 ? `, and on ${others}` : ""}`;
    return reason ? `not checked: ${found}. It depends on "${reason.path}": ${reason.message}` : found;
  };
  // A guess can hide a finding as well as cause one, so each kind is named even where no rule was broken.
  const groups = verbose
    ? warnings.map((warning) => [warning])
    : [...new Set(warnings.map(({ code }) => code))].map((kind) => warnings.filter(({ code }) => code === kind));
  const lines = [
    ...capped(findings.map(line), verbose ? Infinity : MAX_LINES),
    ...capped(
      asDesigned.map((problem) => `as designed? ${line(problem)}`),
      verbose ? Infinity : MAX_DESIGNED_LINES,
    ),
    ...capped(notChecked.map(line), verbose ? Infinity : MAX_UNCHECKED_LINES),
    ...groups.map(describeKind),
  ];
  if (lines.length > 0) console.log(`${[file, ...lines.map((each) => `  ${each}`)].map(printable).join("\n")}\n`);
}

export function summaryOf(results: readonly Result[], screenCount: number): string {
  const total = (key: keyof FileReport): number => results.reduce((sum, each) => sum + each[key].length, 0);
  const read = results.filter(({ error }) => error === undefined).length;
  const parts = [`${count(total("findings"), "finding")} in ${count(read, "file")} on ${count(screenCount, "screen")}`];
  if (total("asDesigned") > 0) parts.push(`${total("asDesigned")} the same on any screen, which --strict counts`);
  if (total("notChecked") > 0) parts.push(`${total("notChecked")} not checked`);
  if (total("warnings") > 0) parts.push(count(total("warnings"), "warning"));
  if (read < results.length) parts.push(`${count(results.length - read, "file")} could not be read`);
  return `${parts.join("; ")}.`;
}
