import { CanvasScaler, fromJSON, listNodes, setScreenSize, Text } from "../index.js";
import type { NodeEntry, RectTransform, Scene, SceneNode, Vector2 } from "../index.js";
import type { NodeFacts, Origin, UnityWarning } from "../unity/index.js";
import { STAND_IN_SCREEN } from "../unity/stand-in-screen.js";
import { lengthen } from "../unity/text/lengthen.js";
import { messageOf, type Command, type Flags } from "./command.js";
import { linesOfObjects } from "./json-lines.js";
import { CONFIG_FILE } from "./project/config.js";
import { projectOf } from "./project/find-project.js";
import { pathFrom, type Project } from "./project/project.js";
import { parseJson, textOf } from "./project/read-text.js";

export interface LoadedScene {
  /** The top of the tree, which takes the screen's size. */
  readonly screen: RectTransform;
  /** The topmost node that the file holds: `screen` itself, or the child of a stand-in screen. */
  readonly root: RectTransform;
  /** A world-space canvas, on which the screen has no effect. */
  readonly isWorldSpace?: boolean;
  /** Of the nodes that the file holds. Those that stand for plain Transforms have none. */
  readonly origins: ReadonlyMap<RectTransform, Origin>;
  /** The rest is known only of a Unity file. */
  readonly facts?: ReadonlyMap<RectTransform, NodeFacts>;
  /** The nodes that a clear CanvasGroup or a disabled Canvas of their own hides. */
  readonly faded?: ReadonlySet<RectTransform>;
}

export interface LoadedFile {
  readonly project: Project;
  /** In the project. */
  readonly path: string;
  readonly read: Project["read"];
  readonly scenes: readonly LoadedScene[];
  /** The same scenes, before any layout. */
  readonly json: readonly unknown[];
  readonly warnings: readonly UnityWarning[];
  readonly notes: readonly UnityWarning[];
}

type Content = Omit<LoadedFile, "project" | "path" | "read">;

/** Flags that every command which loads a file takes. */
export const loadOptions: Pick<Command, "flags" | "help"> = {
  flags: {
    project: { type: "string" },
    config: { type: "string" },
    script: { type: "string", multiple: true },
    pseudo: { type: "boolean" },
    verbose: { type: "boolean" },
  },
  help: [
    "--project DIR       where prefabs, sprites, fonts and scripts are; by default the Unity project, or the file's folder",
    `--config FILE       by default the nearest ${CONFIG_FILE}`,
    "--script ID=NAME    read a script, by guid or class, as one of Unity's, or as Ignore; may be repeated",
    "--pseudo            lengthen every string as a translation would",
    "--verbose           list every warning and note",
  ],
};

const FORCE_TEXT = "In Unity, set Asset Serialization to Force Text and save it again.";

export const isUnityFile = (file: string): boolean => /\.(prefab|unity)$/i.test(file);

/** Takes the stand-in screen out of a path, or out of the paths in a message. */
export const withoutStandIn = (text: string): string => text.replaceAll(`${STAND_IN_SCREEN}/`, "");

/** The nodes that the file holds, in pre-order. */
export function entriesOf({ root, origins }: LoadedScene): NodeEntry[] {
  const entries = listNodes(root).filter(({ node }) => origins.has(node));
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
export function faceOn({ screen, isWorldSpace }: Pick<LoadedScene, "screen" | "isWorldSpace">): void {
  if (!isWorldSpace) return;
  screen.localScale.value = { x: 1, y: 1 };
  screen.rotation.value = 0;
}

/** Builds a scene, and tells `meet` of each node with what it was made from. */
function build(
  json: unknown,
  meet: (node: RectTransform, saved: SceneNode) => void,
): Pick<LoadedScene, "screen" | "root"> {
  const screen = fromJSON(json);
  const pair = (node: RectTransform, saved: SceneNode): void => {
    meet(node, saved);
    node.children.value.forEach((child, index) => pair(child, saved.children![index]));
  };
  pair(screen, (json as Scene).root);
  const { value: children } = screen.children;
  return { screen, root: screen.name.value === STAND_IN_SCREEN && children.length === 1 ? children[0] : screen };
}

function loadJson(text: string, file: string, flags: Flags): Content {
  const parsed = parseJson(text);
  const json: unknown[] = Array.isArray(parsed) ? parsed : [parsed];
  let lines: Map<unknown, number> | undefined;
  const scenes = json.map((scene, index): LoadedScene => {
    const origins = new Map<RectTransform, Origin>();
    const tree = build(scene, (node, saved) => {
      const line = (lines ??= linesOfObjects(text, parsed)).get(saved) ?? 1;
      origins.set(node, { id: `${index}:${node.path}`, source: { file, line }, line, prefabs: [] });
      const words = flags.pseudo ? node.getComponent(Text)?.text : undefined;
      if (words) words.value = lengthen(words.value);
    });
    return { ...tree, origins };
  });
  return { scenes, json, warnings: [], notes: [] };
}

function parseScript(text: string): [id: string, name: string] {
  const [id, name] = text.split("=");
  if (!id || !name) throw new Error(`--script must be ID=NAME, such as MyFitter=AspectRatioFitter; not "${text}".`);
  return [id, name];
}

async function loadUnity(text: string, project: Project, file: string, flags: Flags): Promise<Content> {
  const scripts = {
    ...project.config.scripts,
    ...Object.fromEntries(((flags.script ?? []) as string[]).map(parseScript)),
  };
  const imported = await (await project.unity()).import(text, { file, scripts, pseudo: flags.pseudo === true });
  const scenes = imported.scenes.map((scene): LoadedScene => {
    const [facts, faded] = [new Map<RectTransform, NodeFacts>(), new Set<RectTransform>()];
    const { screen, root } = build(scene, (node, saved) => {
      if (imported.facts.has(saved)) facts.set(node, imported.facts.get(saved)!);
      if (imported.sources.get(saved)?.isHidden) faded.add(node);
    });
    const isWorldSpace = !screen.getComponent(CanvasScaler);
    return { screen, root, isWorldSpace, origins: facts, facts, faded };
  });
  return { scenes, json: imported.scenes, warnings: imported.warnings, notes: imported.notes };
}

/** Every error that it throws names the file. */
export async function loadFrom(project: Project, path: string, flags: Flags): Promise<LoadedFile> {
  try {
    const bytes = project.files.read(path);
    const content = isUnityFile(path)
      ? await loadUnity(textOf(bytes, FORCE_TEXT), project, path, flags)
      : loadJson(textOf(bytes), path, flags);
    return { project, path, read: project.read, ...content };
  } catch (cause) {
    throw new Error(`${project.fileAt(path)}: ${messageOf(cause)}`, { cause });
  }
}

export async function loadFile(file: string, flags: Flags): Promise<LoadedFile> {
  const project = await projectOf(file, flags);
  return loadFrom(project, pathFrom(project.root, file), flags);
}
