import type { ImportOptions, UnityImport } from "../import-unity.js";
import { Importer } from "../importer.js";
import { FILE_KINDS, type ProjectFiles } from "./file-index.js";
import { FontParserNeeded, ProjectAssets } from "./project-assets.js";

export type ProjectImportOptions = Omit<ImportOptions, "resolve" | "resolveTexture">;

export interface UnityProject {
  /** As `importUnity`, with the project's prefabs, sprites, fonts and scripts. */
  import(text: string, options?: ProjectImportOptions): Promise<UnityImport>;
  read: ProjectFiles["read"];
  /** The path of the prefab, texture, font, asset or script with this guid. */
  pathOf(guid: string): string | undefined;
  /** The paths of the prefabs that a file has instances of, found without parsing it. */
  prefabsIn(text: string): string[];
}

const PREFAB_REFERENCE = /\bm_(?:Source|Parent)Prefab: \{[^{}]*?guid: (\w+)/g;

/** Opens a project, whose imports share what they have read. Open it again once its files have changed. */
export function openUnityProject(files: ProjectFiles): UnityProject {
  const assets = new ProjectAssets(files);
  const { index } = assets;
  return {
    async import(text, options = {}) {
      const attempt = (): UnityImport =>
        new Importer(text, options, (onDamage) => assets.assetsFor(options.file ?? "", onDamage)).run();
      try {
        return attempt();
      } catch (error) {
        if (!(error instanceof FontParserNeeded)) throw error;
        assets.parseFont = (await import("opentype.js/dist/opentype.mjs")).parse;
        return attempt();
      }
    },
    read: (path) => files.read(path),
    pathOf: (guid) =>
      FILE_KINDS.reduce<string | undefined>((path, kind) => path ?? index.pathOf(kind, guid), undefined),
    prefabsIn(text) {
      const guids = new Set([...text.matchAll(PREFAB_REFERENCE)].map(([, guid]) => guid));
      return [...guids].flatMap((guid) => index.pathOf("prefab", guid) ?? []);
    },
  };
}
