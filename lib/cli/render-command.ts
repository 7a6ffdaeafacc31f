import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { setScreenSize } from "../index.js";
import { formatSize } from "../testing/format.js";
import { findViolations, type Finding } from "../testing/rules/find-violations.js";
import { composePage } from "../testing/svg/compose-page.js";
import { drawView } from "../testing/svg/draw-view.js";
import { scaleToFit } from "../testing/svg/render-svg.js";
import { onlyFile, warn, type Command } from "./command.js";
import { loadFile, loadOptions } from "./load-file.js";
import { parseSizes } from "./parse-sizes.js";

const LAYERS = ["names", "anchors", "pivots", "driven"] as const;

export const renderCommand: Command = {
  usage: "FILE [-o OUT.svg] [--size WxH]... [--check]",
  summary: "Draw the laid-out tree as SVG",
  help: [
    "-o, --output OUT.svg  where to write it; by default, standard output",
    "--size WxH            a screen to draw it on; repeat it for several, side by side",
    "--check               mark what breaks the default rules",
    "--inactive            outline inactive nodes too",
    LAYERS.map((layer) => `--no-${layer}`).join(", "),
    ...loadOptions.help,
  ],
  flags: {
    output: { type: "string", short: "o" },
    size: { type: "string", multiple: true },
    check: { type: "boolean" },
    inactive: { type: "boolean" },
    ...Object.fromEntries(LAYERS.map((layer) => [`no-${layer}`, { type: "boolean" }])),
    ...loadOptions.flags,
  },

  run(operands, flags) {
    const { sizes, files } = parseSizes(flags.size, operands);
    const file = onlyFile(files);
    const output = flags.output as string | undefined;
    if (output !== undefined && resolve(output) === resolve(file)) throw new Error(`-o would overwrite ${file}.`);
    const { scenes, warnings } = loadFile(file);
    for (const { path, message } of warnings) warn(`warning: ${path}: ${message}`);

    const layers = Object.fromEntries(LAYERS.map((layer) => [layer, !flags[`no-${layer}`]]));
    // Several sizes share one scale, so that they can be compared.
    const scaleFor = sizes.length > 1 ? (): number => Math.min(...sizes.map(scaleToFit)) : scaleToFit;
    const listed: Finding[] = [];
    const views = scenes.flatMap(({ screen, root }) => {
      return (sizes.length > 0 ? sizes : [null]).map((size) => {
        if (size !== null) setScreenSize(screen, size);
        const findings = flags.check ? findViolations(root) : [];
        const where = size === null ? "" : ` at ${formatSize(size)}`;
        listed.push(...findings.map((finding) => ({ ...finding, message: finding.message + where })));
        const options = { ...layers, findings, inactive: flags.inactive === true };
        return drawView(root, scaleFor, options);
      });
    });
    const svg = composePage(views, { ...layers, findings: listed });
    if (output === undefined) process.stdout.write(svg);
    else writeFileSync(output, svg);
    return 0;
  },
};
