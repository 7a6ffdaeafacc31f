import { LayoutError } from "../index.js";
import { asMap, asText, ClassId, idOf, type UnityDocument } from "./fields.js";
import type { Assets } from "./project/assets.js";
import { MAX_CHARACTERS, tooLarge } from "./too-large.js";

/** A file, with the prefabs that it nests and what they all come to once expanded. */
export interface Source {
  readonly file: string;
  readonly documents: readonly UnityDocument[];
  /** By the id of each instance whose prefab was found. */
  readonly nested: ReadonlyMap<string, Source>;
  readonly characters: number;
  readonly instances: number;
  readonly levels: number;
}

/** Errors that say that a file is not text at all. Nested, such a file counts as absent. */
const UNREADABLE: readonly string[] = ["unity-not-text", "unity-lfs-pointer"];
const MAX_INSTANCES = 100_000;
const MAX_LEVELS = 100;

/** The guid of the prefab that a document stands for, or else empty. */
export function sourceGuidOf({ classId, stripped, fields }: UnityDocument): string {
  if (classId !== ClassId.instance || stripped) return "";
  // Before 2018.3, a prefab's own header and a disconnected instance name a root whose objects are all in the file.
  if (Number(idOf(fields.m_RootGameObject)) !== 0 || (fields.m_IsPrefabParent ?? fields.m_IsPrefabAsset) === "1")
    return "";
  return asText(asMap(fields.m_SourcePrefab ?? fields.m_ParentPrefab).guid);
}

/** Parses a file and each prefab under it once, and refuses a cycle or an excess before anything is copied. */
export function readSources(
  text: string,
  path: string,
  assets: Assets,
): { source: Source; unreadable: ReadonlyMap<string, string> } {
  const sources = new Map<string, Source | undefined>();
  const unreadable = new Map<string, string>();

  function find(guid: string): ReturnType<Assets["prefab"]> {
    try {
      return assets.prefab(guid);
    } catch (error) {
      if (!(error instanceof LayoutError && UNREADABLE.includes(error.code))) throw error;
      unreadable.set(guid, error.message);
      return undefined;
    }
  }

  function sourceOf(guid: string, chain: readonly string[]): Source | undefined {
    if (chain.includes(guid)) {
      const message = `Prefab ${find(guid)?.file || guid} includes itself (${[...chain, guid].join(" > ")}). Remove that instance.`;
      throw new LayoutError("unity-prefab-cycle", message);
    }
    if (!sources.has(guid)) {
      const found = find(guid);
      sources.set(guid, found && read(found.file, found.documents, [...chain, guid]));
    }
    return sources.get(guid);
  }

  function read(file: string, documents: readonly UnityDocument[], chain: readonly string[]): Source {
    if (chain.length > MAX_LEVELS) throw tooLarge(`${MAX_LEVELS} levels of prefabs`);
    const nested = new Map<string, Source>();
    let [characters, instances, levels] = [0, 0, 0];
    for (const document of documents) {
      characters += document.length;
      const guid = sourceGuidOf(document);
      const source = guid === "" ? undefined : sourceOf(guid, chain);
      if (!source) continue;
      nested.set(document.id, source);
      characters += source.characters;
      instances += source.instances + 1;
      levels = Math.max(levels, source.levels + 1);
    }
    if (levels > MAX_LEVELS) throw tooLarge(`${MAX_LEVELS} levels of prefabs`);
    if (instances > MAX_INSTANCES) throw tooLarge(`${MAX_INSTANCES} prefab instances`);
    if (characters > MAX_CHARACTERS) throw tooLarge(`${MAX_CHARACTERS / 2 ** 20} MiB`);
    return { file, documents, nested, characters, instances, levels };
  }

  return { source: read(path, assets.documentsOf(text), []), unreadable };
}
