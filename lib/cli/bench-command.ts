import { COUNTS, tabulate } from "../profile/format-profile.js";
import type { Profile } from "../profile/index.js";
import { benchScene, type SceneCost } from "./bench-scene.js";
import { onlyFile, printable, warn, type Command } from "./command.js";
import { loadFile, loadOptions } from "./load-file.js";

const MILLISECONDS_BETWEEN_REPORTS = 2000;

/** Says nothing on a short run. */
function progressReporter(): (stage: string) => void {
  let last = performance.now();
  return (stage) => {
    if (performance.now() - last < MILLISECONDS_BETWEEN_REPORTS) return;
    last = performance.now();
    warn(stage);
  };
}

function describe({ path, nodes, activeNodes, triedNodes, firstLayout, resize, edits }: SceneCost): string {
  const row = (cost: Profile, label: string): string[] => [
    cost.time.toFixed(3),
    ...COUNTS.map((name) => String(cost[name])),
    printable(label),
  ];
  const tried = triedNodes === activeNodes ? "every active node" : `${triedNodes} of ${activeNodes} active nodes`;
  const table = tabulate([
    ["ms", ...COUNTS, "operation"],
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

  run(files, flags) {
    const file = onlyFile(files);
    const report = progressReporter();
    const { scenes, warnings } = loadFile(file);
    for (const { path, message } of warnings) warn(`warning: ${path}: ${message}`);

    const costs = scenes.map((scene) => {
      const { path } = scene.root;
      return benchScene(scene, {
        progress: (stage) => report(`${path}: ${stage}`),
        share: 1 / scenes.length,
      });
    });
    console.log(flags.json ? JSON.stringify({ scenes: costs }) : costs.map(describe).join("\n\n"));
    return 0;
  },
};
