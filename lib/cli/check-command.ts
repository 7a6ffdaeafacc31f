import { existsSync, readFileSync, statSync } from "node:fs";
import { devices } from "../testing/devices.js";
import { NO_INSETS } from "../testing/insets.js";
import { Inspector } from "../testing/rules/find-violations.js";
import { checkFile, type FileReport, type Problem } from "./check-file.js";
import { BAD_INPUT, count, messageOf, printable, warn, type Command } from "./command.js";
import { isUnityFile, loadFile, loadOptions } from "./load-file.js";
import { parseRules } from "./parse-rules.js";
import { parseSizes } from "./parse-sizes.js";
import { somePaths } from "./print-warnings.js";
import { progressReporter } from "./progress-reporter.js";
import { walkFiles } from "./walk-files.js";

const FOUND_SOMETHING = 1;
/** For each rule on each screen. High, so that what cannot be checked does not crowd out what can. */
const MAX_FINDINGS = 1000;
/** For each file, in the text report. */
const MAX_LINES = 50;
const MAX_UNCHECKED_LINES = 5;

interface Result extends FileReport {
  readonly file: string;
  /** Why the file could not be read. */
  readonly error?: string;
}

/** A folder stands for the Unity files under it, and for its JSON files that start as a scene does. */
function filesOf(operand: string): string[] {
  if (!statSync(operand, { throwIfNoEntry: false })?.isDirectory()) return [operand];
  const files = [...walkFiles(operand)].filter((file) => isUnityFile(file) || isSceneFile(file));
  if (files.length === 0) throw new Error(`${operand}: this folder holds no .prefab, .unity or scene file.`);
  return files.sort();
}

function isSceneFile(file: string): boolean {
  return (
    /\.json$/i.test(file) &&
    existsSync(file) &&
    /^\W*("version"\s*:\s*\d+\s*,\s*)?"root"\s*:\s*\{/.test(readFileSync(file, "utf8"))
  );
}

function capped(lines: readonly string[], most: number): string[] {
  const rest = lines.length > most ? [`and ${lines.length - most} more, which --verbose and --json list`] : [];
  return [...lines.slice(0, most), ...rest];
}

function printResult({ file, findings, notChecked, warnings }: Result, screenCount: number, verbose: boolean): void {
  const line = ({ rule, message, screen, screens, reason }: Problem): string => {
    const others = screens.length === screenCount ? "every other screen" : count(screens.length - 1, "other screen");
    const found = `${rule}: ${message} at ${screen}${screens.length > 1 ? `, and on ${others}` : ""}`;
    return reason ? `not checked: ${found}. It depends on "${reason.path}": ${reason.message}` : found;
  };
  // A guess can hide a finding as well as cause one, so each kind is named even where no rule was broken.
  const groups = verbose
    ? warnings.map((warning) => [warning])
    : [...new Set(warnings.map(({ code }) => code))].map((kind) => warnings.filter(({ code }) => code === kind));
  const lines = [
    ...capped(findings.map(line), verbose ? Infinity : MAX_LINES),
    ...capped(notChecked.map(line), verbose ? Infinity : MAX_UNCHECKED_LINES),
    ...groups.map((group) => `not checked: ${group[0].code} at ${somePaths(group)}: ${group[0].message}`),
  ];
  if (lines.length > 0) console.log(`${[file, ...lines.map((each) => `  ${each}`)].map(printable).join("\n")}\n`);
}

function summaryOf(results: readonly Result[], screenCount: number): string {
  const total = (key: keyof FileReport): number => results.reduce((sum, each) => sum + each[key].length, 0);
  const read = results.filter(({ error }) => error === undefined).length;
  const parts = [`${count(total("findings"), "finding")} in ${count(read, "file")} on ${count(screenCount, "screen")}`];
  if (total("notChecked") > 0) parts.push(`${total("notChecked")} not checked`);
  if (total("warnings") > 0) parts.push(count(total("warnings"), "warning"));
  if (read < results.length) parts.push(`${count(results.length - read, "file")} could not be read`);
  return `${parts.join("; ")}.`;
}

export const checkCommand: Command = {
  usage: "FILE|FOLDER... [--rules LIST] [--size WxH]... [--json]",
  summary: "Check layout rules on many screens. Exits with 0 if clean, 1 for findings, 2 for bad input",
  help: [
    "--rules LIST      with commas between, such as default,withinSafeArea,minTapSize=48",
    "--size WxH        a screen to try in place of the common devices; repeat it for several",
    "--only PATTERN    check only the nodes with this name or end of a path; may be repeated",
    "--except PATTERN  leave these nodes out; may be repeated",
    "--tolerance N     ignore amounts up to this; 0.5 by default",
    "--strict          report backgrounds, layers and scroll content too",
    "--json            print { files: [{ file, findings, notChecked, warnings, error }] }",
    ...loadOptions.help,
  ],
  flags: {
    rules: { type: "string", multiple: true, default: ["default"] },
    size: { type: "string", multiple: true },
    only: { type: "string", multiple: true },
    except: { type: "string", multiple: true },
    // Editors save positions that are out by hundredths, which nobody can see.
    tolerance: { type: "string", default: "0.5" },
    strict: { type: "boolean" },
    json: { type: "boolean" },
    ...loadOptions.flags,
  },

  async run(operands, flags) {
    const { sizes, files: given } = parseSizes(flags.size, operands);
    const { rules, only, except } = flags as { rules: string[]; only?: string[]; except?: string[] };
    const tolerance = Number(flags.tolerance);
    if (!(tolerance >= 0)) throw new Error(`--tolerance must be a number, at least 0; not "${flags.tolerance}".`);
    const options = { only, except, tolerance, strict: flags.strict === true };
    const inspector = new Inspector("check", parseRules(rules, options), MAX_FINDINGS);
    if (given.length === 0) throw new Error("expected at least one FILE or FOLDER.");
    const files = given.flatMap(filesOf);
    const screens = sizes.length > 0 ? sizes.map((size) => ({ name: "", size, insets: NO_INSETS })) : devices;

    const report = progressReporter();
    const results: Result[] = [];
    if (given.some((operand) => !files.includes(operand))) warn(`checking ${count(files.length, "file")}`);
    for (const file of files) {
      report(`checking ${results.length + 1} of ${files.length}: ${file}`);
      try {
        const result = { file, ...checkFile(await loadFile(file, flags), screens, inspector) };
        if (!flags.json) printResult(result, screens.length, flags.verbose === true);
        results.push(result);
      } catch (error) {
        warn(messageOf(error));
        results.push({ file, findings: [], notChecked: [], warnings: [], error: messageOf(error) });
      }
    }

    const isBad = results.some(({ error }) => error !== undefined);
    if (!isBad) inspector.requireSelections();
    console.log(flags.json ? JSON.stringify({ files: results }) : summaryOf(results, screens.length));
    if (isBad) return BAD_INPUT;
    return results.some(({ findings }) => findings.length > 0) ? FOUND_SOMETHING : 0;
  },
};
