import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { element, escapeXml } from "../../testing/svg/markup.js";
import type { Bounds, Move, Problem } from "../check/problem.js";
import type { Placed, Result, Run } from "../check/results.js";
import { printable, version } from "../command.js";
import { findUp } from "../project/find-project.js";
import { pathFrom } from "../project/project.js";
import { describeMove, describeProblem, summaryOf } from "./describe.js";
import { asText } from "./text.js";

export type Format = (run: Run, verbose: boolean) => string;

/** From the top of its repository, which is how a code host knows a file. */
function inRepository(file: string): string {
  const top = findUp(dirname(resolve(file)), (folder) => existsSync(join(folder, ".git")));
  return pathFrom(top ?? ".", file);
}

function asJson({ results, screens, coverage }: Run): string {
  const problemOf = (problem: Placed<Problem>): object => {
    const { rule, paths, message, amount, screen, screens, file, line, panel, usedIn, reason } = problem;
    return { rule, paths, message, amount, screen, screens, file, line, panel, usedIn, reason };
  };
  const rectOf = ([x, y, width, height]: Bounds): object => ({ x, y, width, height });
  const moveOf = ({ path, screen, from, to, file, line, usedIn }: Placed<Move>): object => {
    return { path, screen, from: rectOf(from), to: rectOf(to), file, line, usedIn };
  };
  const files = results.map(({ file, findings, notChecked, asDesigned, moved, warnings, coverage, error }) => ({
    file,
    findings: findings.map(problemOf),
    notChecked: notChecked.map(problemOf),
    asDesigned: asDesigned.map(problemOf),
    moved: moved.map(moveOf),
    warnings,
    coverage,
    error,
  }));
  return `${JSON.stringify({ files, screens: [...screens], coverage })}\n`;
}

/** Workflow commands. A line that starts with anything else is plain output, so the summary can follow them. */
function asGitHub(run: Run): string {
  const data = (text: string): string => text.replace(/[%\r\n]/g, encodeURIComponent);
  const property = (text: string): string => data(text).replace(/[:,]/g, encodeURIComponent);
  const command = (
    level: string,
    { file, line }: { file: string; line: number },
    title: string,
    text: string,
  ): string => `::${level} file=${property(inRepository(file))},line=${line},title=${property(title)}::${data(text)}`;
  const lines = run.results.flatMap(({ file, error, findings, moved }) => [
    ...(error === undefined ? [] : [command("error", { file, line: 1 }, "Not read", error)]),
    ...findings.map((problem) => command("error", problem, problem.rule, describeProblem(problem))),
    ...moved.map((move) => command("notice", move, "Moved", describeMove(move))),
  ]);
  return `${[...lines, summaryOf(run)].map(printable).join("\n")}\n`;
}

function asSarif({ results }: Run): string {
  const placeOf = (file: string, startLine: number): object => {
    const uri = inRepository(file).split("/").map(encodeURIComponent).join("/");
    return { physicalLocation: { artifactLocation: { uri }, region: { startLine } } };
  };
  // Square brackets make a link in SARIF's messages, and braces a placeholder.
  const messageOf = (text: string): object => ({ text: text.replace(/[[\]]/g, "\\$&").replace(/[{}]/g, "$&$&") });
  const findings = results.flatMap(({ findings }) => findings);
  const rules = [...new Set(findings.map(({ rule }) => rule))];
  const failures = results.filter(({ error }) => error !== undefined);
  const run = {
    tool: { driver: { name: "rect-signals", version: version(), rules: rules.map((id) => ({ id })) } },
    invocations: [
      {
        executionSuccessful: failures.length === 0,
        toolExecutionNotifications: failures.map(({ file, error }) => {
          return { level: "error", message: messageOf(error!), locations: [placeOf(file, 1)] };
        }),
      },
    ],
    results: findings.map((problem) => ({
      ruleId: problem.rule,
      ruleIndex: rules.indexOf(problem.rule),
      level: "error",
      message: messageOf(describeProblem(problem)),
      locations: [
        {
          ...placeOf(problem.file, problem.line),
          logicalLocations: problem.paths.map((fullyQualifiedName) => ({ fullyQualifiedName })),
        },
      ],
      partialFingerprints: {
        "nodes/v1": createHash("sha256")
          .update([problem.rule, problem.host, ...problem.ids].join("\n"))
          .digest("hex"),
      },
    })),
  };
  const $schema = "https://json.schemastore.org/sarif-2.1.0.json";
  return `${JSON.stringify({ $schema, version: "2.1.0", runs: [run] }, null, 2)}\n`;
}

/** A suite for each file, with a failed case for each finding, or else one case that passes. */
function asJUnit({ results }: Run): string {
  const totalsOf = (some: readonly Result[]): Record<string, number> => ({
    tests: some.reduce((sum, { findings, error }) => sum + Math.max(1, findings.length + Number(!!error)), 0),
    failures: some.reduce((sum, { findings }) => sum + findings.length, 0),
    errors: some.filter(({ error }) => error).length,
  });
  const suiteOf = (result: Result): string => {
    const name = inRepository(result.file);
    const testCase = (title: string, place: { file: string; line?: number }, outcome?: string): string =>
      element("testcase", { classname: name, name: title, file: inRepository(place.file), line: place.line }, outcome);
    const cases = result.findings.map((problem) => {
      const message = describeProblem(problem);
      const detail = escapeXml(`${inRepository(problem.file)}:${problem.line}: ${message}`);
      const title = `${problem.rule}: ${problem.paths.join(", ")}`;
      return testCase(title, problem, element("failure", { type: problem.rule, message }, detail));
    });
    if (result.error) cases.push(testCase("layout", result, element("error", { message: result.error })));
    if (cases.length === 0) cases.push(testCase("layout", result));
    return element("testsuite", { name, ...totalsOf([result]) }, `\n${cases.join("\n")}\n`);
  };
  const suites = element(
    "testsuites",
    { name: "rect-signals", ...totalsOf(results) },
    `\n${results.map(suiteOf).join("\n")}\n`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n${suites}\n`;
}

export const FORMATS: ReadonlyMap<string, Format> = new Map([
  ["text", asText],
  ["json", asJson],
  ["github", asGitHub],
  ["sarif", asSarif],
  ["junit", asJUnit],
]);
