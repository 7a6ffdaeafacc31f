import type { Corners, Rect, Vector2 } from "../index.js";
import { onlyFile, printable, type Command } from "./command.js";
import { entriesOf, loadFile, loadOptions, showOn } from "./load-file.js";
import { parseSize } from "./parse-sizes.js";
import { printWarnings } from "./print-warnings.js";

interface Row extends Rect {
  readonly path: string;
  readonly active: boolean;
  readonly size: Vector2;
  readonly corners: Corners;
}

function table(rows: readonly (Row & { readonly label: string })[]): string {
  const round = (value: number): string => String(Number(value.toFixed(2)));
  const lines = rows.map((row) => [...[row.x, row.y, row.width, row.height].map(round), row.label]);
  lines.unshift(["x", "y", "width", "height", "node"]);
  const width = lines.reduce((most, cells) => Math.max(most, ...cells.slice(0, 4).map((cell) => cell.length)), 0);
  // The names go last, where their width, which depends on the script and the terminal, cannot bend the columns.
  return lines.map((cells) => cells.map((cell, i) => (i < 4 ? cell.padStart(width) : cell)).join("  ")).join("\n");
}

export const layoutCommand: Command = {
  usage: "FILE [--size WxH] [--json]",
  summary: "Print the laid-out tree, in screen coordinates",
  help: [
    "--size WxH  the scaler's screenSize, or else the root's size",
    "--json      print { nodes: [{ path, active, x, y, width, height, size, corners }] }",
    ...loadOptions.help,
  ],
  flags: { size: { type: "string" }, json: { type: "boolean" }, ...loadOptions.flags },

  async run(files, flags) {
    const size = typeof flags.size === "string" ? parseSize(flags.size) : null;
    const loaded = await loadFile(onlyFile(files), flags);
    printWarnings(loaded, flags);
    if (size !== null) for (const scene of loaded.scenes) showOn(scene, size);

    const entries = loaded.scenes.flatMap(entriesOf);
    const rows = entries.map(({ node, path }): Row => {
      const own = { size: { x: node.width.value, y: node.height.value }, corners: node.worldCorners.value };
      return { path, active: node.activeInHierarchy.value, ...node.screenRect.value, ...own };
    });
    if (flags.json) {
      console.log(JSON.stringify({ nodes: rows }));
    } else {
      const labels = entries.map(({ node, depth }) => {
        return `${"  ".repeat(depth)}${printable(node.name.value) || "(unnamed)"}${node.active.value ? "" : " (inactive)"}`;
      });
      console.log(table(rows.map((row, i) => ({ ...row, label: labels[i] }))));
    }
    return 0;
  },
};
