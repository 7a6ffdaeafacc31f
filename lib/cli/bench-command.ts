import { tabulate } from "../profile/format-profile.js";
import { workCounts, type Profile } from "../profile/index.js";
import { benchScene, type SceneCost } from "./bench-scene.js";
import { onlyFile, printable, type Command } from "./command.js";
import { loadFile, loadOptions, withoutStandIn } from "./load-file.js";
import { printWarnings } from "./print-warnings.js";
import { progressReporter } from "./progress-reporter.js";

function describe({ path, nodes, activeNodes, triedNodes, firstLayout, resize, edits }: SceneCost): string {
  const row = (cost: Profile, label: string): string[] => [
    cost.time.toFixed(3),
    ...workCounts.map((name) => String(cost[name])),
    printable(label),
  ];
  const tried = triedNodes === activeNodes ? "every active node" : `${triedNodes} of ${activeNodes} active nodes`;
  const table = tabulate([
    ["ms", ...workCounts, "operation"],
    row(firstLayout, "build and first layout"),
    row(resize, "resize"),
    ...edits.map((edit) => row(edit, `${edit.field} of ${edit.path}`)),
  ]);
  return `${printable(path)}: ${nodes} ${nodes === 1 ? "node" : "nodes"}, with edits tried on ${tried}\n${table}`;
}

export const benchCommand: Command = {
  usage: "FILE [--json]",
  summary: "Print what the first layout, a resize and the costliest edits cost",
  help: ["--json      print { scenes: [{ path, nodes, firstLayout, resize, edits }] }", ...loadOptions.help],
  flags: { json: { type: "boolean" }, ...loadOptions.flags },

  async run(files, flags) {
    const file = onlyFile(files);
    const report = progressReporter();
    const loaded = await loadFile(file, flags);
    printWarnings(loaded, flags);
    const { scenes } = loaded;

    const costs = scenes.map((scene) => {
      const path = withoutStandIn(scene.root.path);
      return benchScene(scene, {
        progress: (stage) => report(`${path}: ${stage}`),
        share: 1 / scenes.length,
      });
    });
    console.log(flags.json ? JSON.stringify({ scenes: costs }) : costs.map(describe).join("\n\n"));
    return 0;
  },
};
