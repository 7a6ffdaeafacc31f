import { CanvasScaler, fromJSON, listNodes, setScreenSize } from "../index.js";
import type { NodeEntry, RectTransform, SceneNode, Vector2 } from "../index.js";
import type { UnityWarning } from "../unity/index.js";
import { STAND_IN_SCREEN } from "../unity/stand-in-screen.js";
import { messageOf, type Command, type Flags } from "./command.js";
import { readText } from "./read-text.js";

export interface LoadedScene {
  /** The top of the tree, which takes the screen's size. */
  readonly screen: RectTransform;
  /** The topmost node that the file holds: `screen` itself, or the child of a stand-in screen. */
  readonly root: RectTransform;
  /** A world-space canvas, on which the screen has no effect. */
  readonly isWorldSpace?: boolean;
  /** Nodes that stand for plain Transforms. */
  readonly standIns?: ReadonlySet<RectTransform>;
  /** Nodes that are laid out but not drawn. */
  readonly hidden?: ReadonlySet<RectTransform>;
}

export interface LoadedFile {
  readonly scenes: readonly LoadedScene[];
  /** The same scenes, before any layout. */
  readonly json: readonly unknown[];
  readonly warnings: readonly UnityWarning[];
  readonly notes: readonly UnityWarning[];
}

/** Flags that every command which loads a file takes. */
export const loadOptions: Pick<Command, "flags" | "help"> = {
  flags: { project: { type: "string" }, script: { type: "string", multiple: true }, verbose: { type: "boolean" } },
  help: [
    "--project DIR       where nested prefabs and sprites are; by default the Unity project, or the file's folder",
    "--script GUID=NAME  read a script as one of Unity's, such as VerticalLayoutGroup, or Ignore; may be repeated",
    "--verbose           list every warning and note",
  ],
};

export const isUnityFile = (file: string): boolean => /\.(prefab|unity)$/i.test(file);

/** Takes the stand-in screen out of a path, or out of the paths in a message. */
export const withoutStandIn = (text: string): string => text.replaceAll(`${STAND_IN_SCREEN}/`, "");

/** The nodes that the file holds, in pre-order. */
export function entriesOf({ root, standIns }: LoadedScene): NodeEntry[] {
  const entries = listNodes(root).filter(({ node }) => !standIns?.has(node));
  return entries.map((entry) => ({ ...entry, path: withoutStandIn(entry.path) }));
}

export function showOn({ screen, isWorldSpace }: LoadedScene, size: Vector2): void {
  if (isWorldSpace) return;
  setScreenSize(screen, size);
  if (screen.active.value || !screen.getComponent(CanvasScaler)) return;
  // The scaler of an inactive canvas does not run.
  screen.sizeDelta.value = size;
  screen.anchoredPosition.value = { x: size.x / 2, y: size.y / 2 };
}

/** A world-space canvas is often a thousandth of a unit to the pixel. It is drawn and checked in its own units. */
export function faceOn({ screen, isWorldSpace }: LoadedScene): void {
  if (!isWorldSpace) return;
  screen.localScale.value = { x: 1, y: 1 };
  screen.rotation.value = 0;
}

function loadScene(json: unknown): LoadedScene {
  const screen = fromJSON(json);
  const { value: children } = screen.children;
  return { screen, root: screen.name.value === STAND_IN_SCREEN && children.length === 1 ? children[0] : screen };
}

function loadJson(file: string): LoadedFile {
  const parsed: unknown = JSON.parse(readText(file, "Save it as UTF-8."));
  const json: unknown[] = Array.isArray(parsed) ? parsed : [parsed];
  return { scenes: json.map(loadScene), json, warnings: [], notes: [] };
}

async function loadUnity(file: string, flags: Flags): Promise<LoadedFile> {
  const { importFile } = await import("./import-file.js");
  const { scenes: json, sources, warnings, notes } = importFile(file, flags);
  const scenes = json.map((scene): LoadedScene => {
    const { screen, root } = loadScene(scene);
    const [standIns, hidden] = [new Set<RectTransform>(), new Set<RectTransform>()];
    const pair = (saved: SceneNode, node: RectTransform): void => {
      if (!sources.has(saved)) standIns.add(node);
      if (sources.get(saved)?.isHidden || hidden.has(node.parent.value!)) hidden.add(node);
      node.children.value.forEach((child, index) => pair(saved.children![index], child));
    };
    pair(scene.root, screen);
    return { screen, root, standIns, hidden, isWorldSpace: !screen.getComponent(CanvasScaler) };
  });
  return { scenes, json, warnings, notes };
}

/** Every error that it throws names the file. */
export async function loadFile(file: string, flags: Flags): Promise<LoadedFile> {
  try {
    return isUnityFile(file) ? await loadUnity(file, flags) : loadJson(file);
  } catch (error) {
    const cause = error instanceof SyntaxError ? "not valid JSON: " : "";
    throw new Error(`${file}: ${cause}${messageOf(error)}`, { cause: error });
  }
}
