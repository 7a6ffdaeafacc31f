import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { parseRules } from "./check/parse-rules.js";
import { runCheck, type CheckOptions } from "./check/run-check.js";
import { BAD_INPUT, type Command, type Flags } from "./command.js";
import { isUnityFile, loadOptions } from "./load-file.js";
import { FORMATS, type Format } from "./output/formats.js";
import { reportPage } from "./output/report-page.js";
import { asText } from "./output/text.js";
import { parseSizes } from "./parse-sizes.js";
import { isSceneFile } from "./project/files-of.js";

const FOUND_SOMETHING = 1;
const FORMAT_NAMES = [...FORMATS.keys()].join(", ");

function formatOf({ json, format = json ? "json" : "text" }: Flags): Format {
  if (!FORMATS.has(format as string)) throw new Error(`unknown format "${format}". Use ${FORMAT_NAMES}.`);
  return FORMATS.get(format as string)!;
}

function optionsOf(flags: Flags, sizes: CheckOptions["sizes"]): CheckOptions {
  const { rules, only, except } = flags as Record<string, string[] | undefined>;
  const { base, baseline, "write-baseline": newBaseline } = flags as Record<string, string | undefined>;
  if ([base, baseline, newBaseline].filter((each) => each !== undefined).length > 1) {
    throw new Error("give only one of --base, --baseline and --write-baseline.");
  }
  const tolerance = Number(flags.tolerance);
  if (!(tolerance >= 0)) throw new Error(`--tolerance must be a number, at least 0; not "${flags.tolerance}".`);
  const ruleOptions = { only, except, tolerance, strict: flags.strict === true };
  parseRules(rules ?? [], ruleOptions);
  return { flags, sizes, rules, ruleOptions, base, baseline, newBaseline };
}

/** Makes ready to write what a flag names. A flag that has lost its value would take the next input for it. */
function prepareOutput(flags: Flags, name: string): string | undefined {
  const file = flags[name] as string | undefined;
  if (file === undefined) return undefined;
  if (isUnityFile(file) || isSceneFile(file)) throw new Error(`--${name} would overwrite ${file}.`);
  mkdirSync(dirname(file), { recursive: true });
  return file;
}

export const checkCommand: Command = {
  usage: "FILE|FOLDER... [--base REF] [--format NAME] [--report OUT.html]",
  summary: "Check layout rules on many screens. Exits with 0 if clean, 1 for findings, 2 for bad input",
  help: [
    "--base REF             report only what has broken or moved since this git commit",
    "--baseline FILE        the same, since --write-baseline FILE",
    `--format NAME          ${FORMAT_NAMES}; --json is --format json`,
    "-o, --output FILE      write that format here, and text to standard output",
    "--report OUT.html      write a page with a picture of each finding",
    "--rules LIST           with commas between, such as default,withinSafeArea,minTapSize=48",
    "--size WxH             a screen to try in place of the common devices; repeat it for several",
    "--only PATTERN         check only the nodes with this name or end of a path; may be repeated",
    "--except PATTERN       leave these nodes out; may be repeated",
    "--tolerance N          ignore amounts up to this; 0.5 by default",
    "--strict               report backgrounds, layers, scroll content and what looks designed too",
    ...loadOptions.help,
  ],
  flags: {
    base: { type: "string" },
    baseline: { type: "string" },
    "write-baseline": { type: "string" },
    format: { type: "string" },
    output: { type: "string", short: "o" },
    report: { type: "string" },
    rules: { type: "string", multiple: true },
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
    const { sizes, files } = parseSizes(flags.size, operands);
    const [options, format] = [optionsOf(flags, sizes), formatOf(flags)];
    if (files.length === 0) throw new Error("expected at least one FILE or FOLDER.");
    if (!/\.html?$/i.test((flags.report as string | undefined) ?? ".html")) {
      throw new Error(`--report writes HTML, so its name must end in .html; not "${flags.report}".`);
    }
    const [output, report] = ["output", "report", "write-baseline"].map((name) => prepareOutput(flags, name));

    const run = await runCheck(files, options);
    const verbose = flags.verbose === true;
    process.stdout.write((output === undefined ? format : asText)(run, verbose));
    if (output !== undefined) writeFileSync(output, format(run, verbose));
    if (report !== undefined) writeFileSync(report, await reportPage(run, options));
    if (run.results.some(({ error }) => error !== undefined)) return BAD_INPUT;
    return run.results.some(({ findings }) => findings.length > 0) ? FOUND_SOMETHING : 0;
  },
};
