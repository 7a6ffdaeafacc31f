import type { UnityWarning } from "../../unity/index.js";
import type { Problem } from "../check/problem.js";
import type { Placed, Result, Run } from "../check/results.js";
import { count, printable } from "../command.js";
import { isUnityFile } from "../load-file.js";
import { somePaths } from "../print-warnings.js";
import { describeCoverage, describeMove, describeProblem, summaryOf } from "./describe.js";

/** For each file. */
const MAX_LINES = { findings: 50, moved: 10, asDesigned: 3, notChecked: 5 };

/** A child of the screen that leaves it breaks two rules at once, which a reader needs to hear of only once. */
function merged(problems: readonly Placed<Problem>[]): Placed<Problem>[] {
  const twinKey = ({ paths, screens, amount }: Problem): string => JSON.stringify([paths, screens, amount]);
  const keysOf = (name: string): Set<string> => new Set(problems.filter(({ rule }) => rule === name).map(twinKey));
  const [offScreen, outOfParent] = [keysOf("onScreen"), keysOf("withinParent")];
  return problems.flatMap((problem) => {
    if (problem.rule === "onScreen" && outOfParent.has(twinKey(problem))) return [];
    const isTwin = problem.rule === "withinParent" && offScreen.has(twinKey(problem));
    return isTwin ? { ...problem, rule: "onScreen, withinParent" } : problem;
  });
}

function describeKind(warnings: readonly UnityWarning[]): string {
  const [{ code, message }] = warnings;
  const which = warnings.every((other) => other.message === message) ? "" : ". At the first";
  return `not checked: ${code} at ${somePaths(warnings)}${which}: ${message}`;
}

const codesOf = (warnings: readonly UnityWarning[]): string[] => [...new Set(warnings.map(({ code }) => code))];

function linesOf(result: Result, verbose: boolean, isBrief: boolean): string[] {
  const { file, warnings } = result;
  const list = <T>(items: readonly Placed<T>[], most: number, describe: (item: Placed<T>) => string): string[] => {
    const listed = verbose ? items : items.slice(0, most);
    const rest = items.length - listed.length;
    const lines = listed.map((item) => `${item.file}:${item.line}: ${describe(item)}`);
    return rest > 0 ? [...lines, `${file}: and ${rest} more, which --verbose and --json list`] : lines;
  };
  const problem = (prefix: string) => (each: Placed<Problem>) => `${prefix}${each.rule}: ${describeProblem(each)}`;
  const lines = [
    ...list(result.findings, MAX_LINES.findings, problem("")),
    ...list(result.moved, MAX_LINES.moved, (move) => `moved: ${describeMove(move)}`),
  ];
  if (isBrief) return lines;
  const groups = verbose
    ? warnings.map((warning) => [warning])
    : codesOf(warnings).map((kind) => warnings.filter(({ code }) => code === kind));
  return [
    ...lines,
    ...list(result.asDesigned, MAX_LINES.asDesigned, problem("as designed? ")),
    ...list(result.notChecked, MAX_LINES.notChecked, problem("not checked: ")),
    ...groups.map((group) => `${file}: ${describeKind(group)}`),
  ];
}

/** A guess can hide a finding as well as cause one, so each kind is named even where no rule was broken. */
function kindsOf(results: readonly Result[]): string[] {
  return codesOf(results.flatMap(({ warnings }) => warnings)).map((kind) => {
    const having = results.filter(({ warnings }) => warnings.some(({ code }) => code === kind));
    const { path, message } = having[0].warnings.find(({ code }) => code === kind)!;
    return `not checked: ${kind} in ${count(having.length, "file")}, such as ${having[0].file} at "${path}": ${message}`;
  });
}

/** Of several files, what does not fail the run is only summed up, unless `verbose`. */
export function asText(whole: Run, verbose: boolean): string {
  const results = whole.results.map((each) => {
    return { ...each, findings: merged(each.findings), notChecked: merged(each.notChecked) };
  });
  const run = { ...whole, results };
  const isBrief = results.length > 1 && !verbose;
  const hidesAny = run.coverage.panels > 0 || results.some(({ file }) => isUnityFile(file));
  const paragraphs = [
    ...results.map((result) => linesOf(result, verbose, isBrief)),
    isBrief ? kindsOf(results) : [],
    [...(hidesAny && run.coverage.nodes > 0 ? [describeCoverage(run)] : []), summaryOf(run)],
  ];
  const texts = paragraphs.filter((lines) => lines.length > 0).map((lines) => lines.map(printable).join("\n"));
  return `${texts.join("\n\n")}\n`;
}
