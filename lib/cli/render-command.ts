import { extname } from "node:path";
import { onlyFile, outputTo, type Command } from "./command.js";
import { loadFile, loadOptions } from "./load-file.js";
import { parseSizes } from "./parse-sizes.js";
import { printWarnings } from "./print-warnings.js";
import { renderFile } from "./render-file.js";

const LAYERS = ["names", "anchors", "pivots", "driven"] as const;

/** An SVG under the name of another format would open in nothing. */
function checkFormat(output: string | undefined): void {
  const extension = extname(output ?? "");
  if (extension === "" || extension.toLowerCase() === ".svg") return;
  throw new Error(`render writes SVG, not ${extension}. Name the output ${output!.slice(0, -extension.length)}.svg.`);
}

export const renderCommand: Command = {
  usage: "FILE [-o OUT.svg] [--size WxH]... [--check] [--wireframe]",
  summary: "Draw a file's strings, sprites and colours as SVG",
  help: [
    "-o, --output OUT.svg  where to write it; by default, standard output",
    "--size WxH            a screen to draw it on; repeat it for several, side by side",
    "--check               mark what `check` finds",
    "--show PATTERN        show a panel that is inactive or faded out; may be repeated",
    "--wireframe           outline and name the nodes, in place of their strings, sprites and colours",
    "--inactive            outline inactive nodes too",
    LAYERS.map((layer) => `--no-${layer}`).join(", "),
    ...loadOptions.help,
  ],
  flags: {
    output: { type: "string", short: "o" },
    size: { type: "string", multiple: true },
    check: { type: "boolean" },
    show: { type: "string", multiple: true },
    wireframe: { type: "boolean" },
    inactive: { type: "boolean" },
    ...Object.fromEntries(LAYERS.map((layer) => [`no-${layer}`, { type: "boolean" }])),
    ...loadOptions.flags,
  },

  async run(operands, flags) {
    const { sizes, files } = parseSizes(flags.size, operands);
    const file = onlyFile(files);
    const write = outputTo(flags, file);
    checkFormat(flags.output as string | undefined);
    const loaded = await loadFile(file, flags);
    printWarnings(loaded, flags);

    const layers = Object.fromEntries(LAYERS.map((layer) => [layer, !flags[`no-${layer}`]]));
    const view = { ...layers, inactive: flags.inactive === true, wireframe: flags.wireframe === true };
    const show = (flags.show ?? []) as string[];
    write(await renderFile(loaded, { sizes, flags, show, check: flags.check === true, view }));
    return 0;
  },
};
