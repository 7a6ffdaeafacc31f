import { devices } from "../testing/devices.js";
import { NO_INSETS } from "../testing/insets.js";
import { Inspector } from "../testing/rules/find-violations.js";
import { checkFile } from "./check-file.js";
import { merged, printResult, summaryOf, type Result } from "./check-report.js";
import { BAD_INPUT, count, messageOf, warn, type Command } from "./command.js";
import { filesOf } from "./files-of.js";
import { isUnityFile, loadFile, loadOptions } from "./load-file.js";
import { parseRules } from "./parse-rules.js";
import { parseSizes } from "./parse-sizes.js";
import { progressReporter } from "./progress-reporter.js";

const FOUND_SOMETHING = 1;
/** For each rule on each screen. High, so that what cannot be checked does not crowd out what can. */
const MAX_FINDINGS = 1000;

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
    "--json            print { files: [{ file, findings, notChecked, asDesigned, warnings, error }] }",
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
        const trustsEditor = isUnityFile(file) && !flags.strict && rules.join() === "default";
        const doubtsStandIn = trustsEditor && sizes.length === 0;
        const loaded = await loadFile(file, flags);
        const result = { file, ...checkFile(loaded, { screens, inspector, trustsEditor, doubtsStandIn }) };
        if (!flags.json) {
          [result.findings, result.notChecked] = [result.findings, result.notChecked].map(merged);
          printResult(result, screens.length, flags.verbose === true);
        }
        results.push(result);
      } catch (error) {
        warn(messageOf(error));
        results.push({ file, findings: [], notChecked: [], asDesigned: [], warnings: [], error: messageOf(error) });
      }
    }

    const isBad = results.some(({ error }) => error !== undefined);
    if (!isBad) inspector.requireSelections();
    console.log(flags.json ? JSON.stringify({ files: results }) : summaryOf(results, screens.length));
    if (isBad) return BAD_INPUT;
    return results.some(({ findings }) => findings.length > 0) ? FOUND_SOMETHING : 0;
  },
};
