import type { UnityWarning } from "../unity/index.js";
import { count, warn, type Flags } from "./command.js";
import type { LoadedFile } from "./load-file.js";

const MAX_OF_A_KIND = 10;
const NAMED_NODES = 3;

/** The first few paths, and how many more there are. */
export function somePaths(warnings: readonly UnityWarning[]): string {
  const paths = [...new Set(warnings.map(({ path }) => `"${path}"`))];
  const rest = paths.length - NAMED_NODES;
  return paths.slice(0, NAMED_NODES).join(", ") + (rest > 0 ? ` and ${count(rest, "other node")}` : "");
}

export function printWarnings({ warnings, notes }: LoadedFile, flags: Flags): void {
  const counts = new Map<string, number>();
  for (const { code, path, message } of warnings) {
    counts.set(code, (counts.get(code) ?? 0) + 1);
    if (flags.verbose || counts.get(code)! <= MAX_OF_A_KIND) warn(`warning: ${path && `${path}: `}${message}`);
  }
  if (flags.verbose) {
    for (const { path, message } of notes) warn(`note: ${path}: ${message}`);
    return;
  }
  for (const [code, total] of counts) {
    if (total > MAX_OF_A_KIND)
      warn(`warning: ${total - MAX_OF_A_KIND} more of the kind ${code}, which --verbose lists`);
  }
  const scripts = notes.filter(({ code }) => code === "unknown-script");
  if (scripts.length > 0) warn(`note: unknown scripts with no sign of layout are left out of ${somePaths(scripts)}`);
}
