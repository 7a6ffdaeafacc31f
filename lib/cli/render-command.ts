import { extname } from "node:path";
import { formatSize } from "../testing/format.js";
import type { Finding } from "../testing/rules/find-violations.js";
import type { LookOf } from "../testing/look.js";
import { SvgAssets } from "../testing/svg/assets.js";
import { composePage } from "../testing/svg/compose-page.js";
import { drawView } from "../testing/svg/draw-view.js";
import { scaleToFit } from "../testing/svg/render-svg.js";
import { unityLooksToDraw } from "../testing/unity-look.js";
import { findingsOn } from "./check/findings-on.js";
import { onlyFile, outputTo, warn, type Command } from "./command.js";
import { faceOn, loadFile, loadOptions, showOn, withoutStandIn } from "./load-file.js";
import { parseSizes } from "./parse-sizes.js";
import { printWarnings } from "./print-warnings.js";

const LAYERS = ["names", "anchors", "pivots", "driven"] as const;

/** An SVG under the name of another format would open in nothing. */
function checkFormat(output: string | undefined): void {
  const extension = extname(output ?? "");
  if (extension === "" || extension.toLowerCase() === ".svg") return;
  throw new Error(`render writes SVG, not ${extension}. Name the output ${output!.slice(0, -extension.length)}.svg.`);
}

export const renderCommand: Command = {
  usage: "FILE [-o OUT.svg] [--size WxH]... [--check] [--wireframe]",
  summary: "Draw the laid-out tree as SVG",
  help: [
    "-o, --output OUT.svg  where to write it; by default, standard output",
    "--size WxH            a screen to draw it on; repeat it for several, side by side",
    "--check               mark what breaks the default rules",
    "--wireframe           outline and name the nodes, in place of their strings, sprites and colours",
    "--inactive            outline inactive nodes too",
    LAYERS.map((layer) => `--no-${layer}`).join(", "),
    ...loadOptions.help,
  ],
  flags: {
    output: { type: "string", short: "o" },
    size: { type: "string", multiple: true },
    check: { type: "boolean" },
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
    // Several sizes share one scale, so that they can be compared.
    const scaleFor = sizes.length > 1 ? (): number => Math.min(...sizes.map(scaleToFit)) : scaleToFit;
    const assets = new SvgAssets();
    const listed: Finding[] = [];
    const looks: (LookOf | undefined)[] = [];
    for (const { facts } of loaded.scenes) looks.push(facts && (await unityLooksToDraw(facts, loaded.read, warn)));
    const views = loaded.scenes.flatMap((scene, index) => {
      const { root } = scene;
      faceOn(scene);
      return (sizes.length > 0 && !scene.isWorldSpace ? sizes : [null]).map((size) => {
        if (size !== null) showOn(scene, size);
        const findings = flags.check ? findingsOn(scene, loaded) : [];
        const where = size === null ? "" : ` at ${formatSize(size)}`;
        listed.push(...findings.map((finding) => ({ ...finding, message: withoutStandIn(finding.message) + where })));
        const options = { ...layers, findings, inactive: flags.inactive === true, wireframe: flags.wireframe === true };
        return drawView(root, scaleFor, { ...options, lookOf: looks[index] }, assets);
      });
    });
    write(composePage(views, { ...layers, findings: listed }, assets.toDefs()));
    return 0;
  },
};
