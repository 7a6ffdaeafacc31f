import type { Scene, SceneNode } from "rect-signals";
import { openUnityProject, type NodeFacts, type UnityImport, type UnityProject } from "rect-signals/unity";
import type { Line } from "./notice.js";

export interface FoundScene {
  readonly label: string;
  readonly scene: unknown;
  readonly warnings: readonly Line[];
  readonly unity?: {
    readonly project: UnityProject;
    readonly facts: ReadonlyMap<string, NodeFacts>;
    /** Each node's key in `facts`, in the order of `listNodes`. A stand-in has none. */
    readonly ids: readonly (string | undefined)[];
  };
}

const UNITY = /\.(prefab|unity)$/i;
const SCENE = /\.json$/i;

const nodesIn = (node: SceneNode): SceneNode[] => [node, ...(node.children ?? []).flatMap(nodesIn)];

function linesOf({ warnings }: UnityImport): Line[] {
  return warnings.map(({ code, path, message }) => ({
    group: code.replaceAll("-", " "),
    text: path ? `${path}: ${message}` : message,
  }));
}

function unityOf(project: UnityProject, imported: UnityImport, scene: Scene): FoundScene["unity"] {
  const all = nodesIn(scene.root).map((node) => imported.facts.get(node));
  const facts = new Map(all.flatMap((each) => (each ? [[each.id, each] as const] : [])));
  return { project, facts, ids: all.map((each) => each?.id) };
}

/** Finds the scenes in some files, given by name. There is at least one, and those that nest the others come first. */
export async function readScenes(files: ReadonlyMap<string, Uint8Array>): Promise<FoundScene[]> {
  const project = openUnityProject({ paths: [...files.keys()], read: (name) => files.get(name) });
  const nested = new Set<string>();
  /** Why files came out empty, as a variant does without its base. */
  const reasons: Line[] = [];

  async function read(name: string): Promise<FoundScene[]> {
    if (!SCENE.test(name) && !UNITY.test(name)) return [];
    const text = new TextDecoder().decode(files.get(name));
    if (SCENE.test(name)) return [{ label: name, scene: JSON.parse(text), warnings: [] }];
    const imported = await project.import(text, { file: name });
    for (const prefab of project.prefabsIn(text)) nested.add(prefab);
    const warnings = linesOf(imported);
    if (imported.scenes.length === 0) reasons.push(...warnings);
    return imported.scenes.map((scene, i, { length }) => ({
      label: length === 1 ? name : `${name} (${i + 1}) ${scene.root.name ?? ""}`,
      scene,
      warnings,
      unity: unityOf(project, imported, scene),
    }));
  }

  const found = new Map<string, FoundScene[]>();
  for (const name of files.keys()) {
    try {
      found.set(name, await read(name));
    } catch (cause) {
      throw files.size === 1 ? cause : new Error(`${name}: ${(cause as Error).message}`, { cause });
    }
  }
  const scenes = [...found].sort(([a], [b]) => Number(nested.has(a)) - Number(nested.has(b))).flatMap(([, all]) => all);
  if (scenes.length > 0) return scenes;
  const advice =
    reasons.length > 0
      ? `${reasons[0].text} Open it together with the prefabs that it uses and their .meta files.`
      : "Choose a scene's .json, or a .prefab or .unity file with a RectTransform.";
  throw new Error(`There is no layout here. ${advice}`);
}
