import { signal } from "@preact/signals";
import { fromJSON, listNodes, toJSON } from "rect-signals";
import { replaceScene, root } from "./editor.js";
import { notice, showError } from "./notice.js";
import { readScenes, type FoundScene } from "./read-scenes.js";

const MAX_MEGABYTES = 200;
/** Each node is an element of the page. */
const MAX_NODES = 50_000;

/** The scenes in the files that were opened last. One Unity file may hold several. */
export const found = signal<readonly FoundScene[]>([]);
/** A new object at each opening, even of the same scene. */
export const opened = signal<FoundScene | null>(null);

/** Returns whether it opened. If not, the current scene stays. */
export function openScene(entry: FoundScene): boolean {
  try {
    const tree = fromJSON(entry.scene);
    if (listNodes(tree).length > MAX_NODES) throw new Error(`The playground shows up to ${MAX_NODES} nodes.`);
    replaceScene(tree);
  } catch (error) {
    showError(`Could not open ${entry.label}`, error);
    return false;
  }
  opened.value = { ...entry };
  const { warnings: lines, label } = entry;
  const title = `Opened ${label} with ${lines.length} ${lines.length === 1 ? "warning" : "warnings"}`;
  notice.value = lines.length === 0 ? null : { kind: "warning", title, lines };
  return true;
}

export async function openFiles(files: readonly File[]): Promise<void> {
  if (files.length === 0) return;
  try {
    if (files.some(({ size }) => size > MAX_MEGABYTES * 1e6))
      throw new Error(`A file may have up to ${MAX_MEGABYTES} MB.`);
    const contents = files.map(async (file) => [file.name, new Uint8Array(await file.arrayBuffer())] as const);
    const scenes = readScenes(new Map(await Promise.all(contents)));
    if (openScene(scenes[0])) found.value = scenes;
  } catch (error) {
    showError(`Could not open ${files.length === 1 ? files[0].name : "these files"}`, error);
  }
}

export function saveScene(): void {
  const text = `${JSON.stringify(toJSON(root.value), null, 2)}\n`;
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${root.value.name.value || "scene"}.json` }).click();
  URL.revokeObjectURL(href);
}
