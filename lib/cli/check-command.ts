import { devices } from "../testing/devices.js";
import { NO_INSETS } from "../testing/insets.js";
import { Inspector } from "../testing/rules/find-violations.js";
import { checkFile, type FileReport, type Problem } from "./check-file.js";
import { BAD_INPUT, messageOf, printable, warn, type Command } from "./command.js";
import { loadFile, loadOptions } from "./load-file.js";
import { parseRules } from "./parse-rules.js";
import { parseSizes } from "./parse-sizes.js";

const FOUND_SOMETHING = 1;
/** For each rule on each screen. High, so that what cannot be checked does not crowd out what can. */
const MAX_FINDINGS = 1000;
/** For each file, in the text report. */
const MAX_LINES = 50;

interface Result extends FileReport {
  readonly file: string;
  /** Why the file could not be read. */
  readonly error?: string;
}

function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

function printResult({ file, findings, notChecked }: Result, screenCount: number): void {
  const line = ({ rule, message, screen, screens, reason }: Problem): string => {
    const others = screens.length === screenCount ? "every other screen" : count(screens.length - 1, "other screen");
    const found = `${rule}: ${message} at ${screen}${screens.length > 1 ? `, and on ${others}` : ""}`;
    return reason ? `  not checked: ${found}. It depends on "${reason.path}": ${reason.message}` : `  ${found}`;
  };
  const problems = [...findings, ...notChecked];
  if (problems.length === 0) return;
  const lines = [file, ...problems.slice(0, MAX_LINES).map(line)];
  if (problems.length > MAX_LINES) lines.push(`  and ${problems.length - MAX_LINES} more, which --json lists`);
  console.log(`${lines.map(printable).join("\n")}\n`);
}

function summaryOf(results: readonly Result[], screenCount: number): string {
  const total = (key: "findings" | "notChecked"): number => results.reduce((sum, each) => sum + each[key].length, 0);
  const read = results.filter(({ error }) => error === undefined).length;
  const parts = [`${count(total("findings"), "finding")} in ${count(read, "file")} on ${count(screenCount, "screen")}`];
  if (total("notChecked") > 0) parts.push(`${total("notChecked")} not checked`);
  if (read < results.length) parts.push(`${count(results.length - read, "file")} could not be read`);
  return `${parts.join("; ")}.`;
}

export const checkCommand: Command = {
  usage: "FILE... [--rules LIST] [--size WxH]... [--json]",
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

  run(operands, flags) {
    const { sizes, files } = parseSizes(flags.size, operands);
    const { rules, only, except } = flags as { rules: string[]; only?: string[]; except?: string[] };
    const tolerance = Number(flags.tolerance);
    if (!(tolerance >= 0)) throw new Error(`--tolerance must be a number, at least 0; not "${flags.tolerance}".`);
    const options = { only, except, tolerance, strict: flags.strict === true };
    const inspector = new Inspector("check", parseRules(rules, options), MAX_FINDINGS);
    if (files.length === 0) throw new Error("expected at least one FILE.");
    const screens = sizes.length > 0 ? sizes.map((size) => ({ name: "", size, insets: NO_INSETS })) : devices;

    const results = files.map((file): Result => {
      try {
        const result = { file, ...checkFile(loadFile(file), screens, inspector) };
        if (flags.json) return result;
        for (const { path, message } of result.warnings) warn(`warning: ${file}: ${path}: ${message}`);
        printResult(result, screens.length);
        return result;
      } catch (error) {
        warn(messageOf(error));
        return { file, findings: [], notChecked: [], warnings: [], error: messageOf(error) };
      }
    });

    const isBad = results.some(({ error }) => error !== undefined);
    if (!isBad) inspector.requireSelections();
    console.log(flags.json ? JSON.stringify({ files: results }) : summaryOf(results, screens.length));
    if (isBad) return BAD_INPUT;
    return results.some(({ findings }) => findings.length > 0) ? FOUND_SOMETHING : 0;
  },
};
