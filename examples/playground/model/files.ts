import { fromJSON, listNodes, RectTransform, toJSON } from "rect-signals";
import { file, isUnsaved, markSaved, replaceScene, root } from "./editor.js";
import { bringIntoView } from "./imported.js";
import { counted, notice, showError, tell } from "./notice.js";
import { readScenes, type FoundScene } from "./read-scenes.js";
import { SceneFile } from "./scene-file.js";
import { screenSize } from "./screen.js";
import { keepSources } from "./source-store.js";

export const MAX_MEGABYTES = 200;
/** Each node is an element of the page. */
const MAX_NODES = 50_000;

function replace(tree: RectTransform, from: SceneFile, selection?: RectTransform): void {
  const hadWork = isUnsaved.value;
  replaceScene(tree, from, selection);
  if (hadWork) tell("The last scene was not saved", "Undo brings it back.");
}

export function newScene(): void {
  replace(new RectTransform({ name: "Root", sizeDelta: screenSize.value }), new SceneFile());
}

export function showWarnings(): void {
  const { warnings, label } = file.value.found.value!;
  notice.value = { kind: "list", title: `${label} has ${counted(warnings.length, "warning")}`, lines: () => warnings };
}

/** If it cannot be opened, the current scene stays. */
export function openScene(found: FoundScene, others: readonly FoundScene[] = []): void {
  try {
    const tree = fromJSON(found.scene);
    if (listNodes(tree).length > MAX_NODES) throw new Error(`The playground shows up to ${MAX_NODES} nodes.`);
    const { top, notes } = found.unity ? bringIntoView(tree, found.unity) : { top: tree, notes: [] };
    found = { ...found, warnings: [...notes, ...found.warnings] };
    replace(tree, new SceneFile(found, others), top);
  } catch (error) {
    return showError(`Could not open ${found.label}`, error);
  }
  if (found.warnings.length > 0 && notice.value === null) showWarnings();
}

export async function openFiles(files: readonly File[]): Promise<void> {
  if (files.length === 0) return;
  try {
    if (files.some(({ size }) => size > MAX_MEGABYTES * 1e6))
      throw new Error(`A file may have up to ${MAX_MEGABYTES} MB.`);
    const contents = files.map(async (file) => [file.name, new Uint8Array(await file.arrayBuffer())] as const);
    const sources = new Map(await Promise.all(contents));
    const scenes = await readScenes(sources);
    if (scenes.some(({ unity }) => unity)) await keepSources(sources);
    openScene(scenes[0], scenes);
  } catch (error) {
    showError(`Could not open ${files.length === 1 ? files[0].name : "these files"}`, error);
  }
}

export function saveScene(): void {
  const text = `${JSON.stringify(toJSON(root.value), null, 2)}\n`;
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${root.value.name.value || "scene"}.json` }).click();
  URL.revokeObjectURL(href);
  markSaved();
}
