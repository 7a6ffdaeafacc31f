import { guidOf, importUnity, type ImportOptions } from "rect-signals/unity";
import type { Line } from "./notice.js";

export interface FoundScene {
  readonly label: string;
  readonly scene: unknown;
  readonly warnings: readonly Line[];
}

const UNITY = /\.(prefab|unity)$/i;
const SCENE = /\.json$/i;
const META = /\.meta$/i;

/** Finds the scenes in some files, given by name. There is at least one, and those that nest the others come first. */
export function readScenes(files: ReadonlyMap<string, Uint8Array>): FoundScene[] {
  const names = [...files.keys()];
  const textOf = (name: string): string => new TextDecoder().decode(files.get(name));
  const metas = new Map(names.filter((name) => META.test(name)).map((meta) => [guidOf(textOf(meta)), meta]));
  const nested = new Set<string>();
  /** Why files came out empty, as a variant does without its base. */
  const reasons: string[] = [];

  const project: ImportOptions = {
    resolve(guid) {
      const name = metas.get(guid)?.replace(META, "");
      if (name === undefined || !UNITY.test(name) || !files.has(name)) return undefined;
      nested.add(name);
      return textOf(name);
    },
    resolveTexture(guid) {
      const meta = metas.get(guid);
      return meta === undefined ? undefined : { meta: textOf(meta), image: files.get(meta.replace(META, "")) };
    },
  };

  function read(name: string): FoundScene[] {
    if (SCENE.test(name)) return [{ label: name, scene: JSON.parse(textOf(name)), warnings: [] }];
    if (!UNITY.test(name)) return [];
    const imported = importUnity(textOf(name), project);
    const warnings = imported.warnings.map(({ code, path, message }) => ({
      group: code.replaceAll("-", " "),
      text: path ? `${path}: ${message}` : message,
    }));
    if (imported.scenes.length === 0) reasons.push(...warnings.map(({ text }) => text));
    return imported.scenes.map((scene, i, { length }) => ({
      label: length === 1 ? name : `${name} (${i + 1}) ${scene.root.name ?? ""}`,
      scene,
      warnings,
    }));
  }

  const scenes = names
    .map((name) => {
      try {
        return { name, scenes: read(name) };
      } catch (cause) {
        throw files.size === 1 ? cause : new Error(`${name}: ${(cause as Error).message}`, { cause });
      }
    })
    .sort((a, b) => Number(nested.has(a.name)) - Number(nested.has(b.name)))
    .flatMap((file) => file.scenes);
  if (scenes.length > 0) return scenes;
  const advice =
    reasons.length > 0
      ? `${reasons[0]} Open it together with the prefabs that it uses and their .meta files.`
      : "Choose a scene's .json, or a .prefab or .unity file with a RectTransform.";
  throw new Error(`There is no layout here. ${advice}`);
}
