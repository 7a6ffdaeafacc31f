import { LayoutError } from "../index.js";
import { asMap, asText, ClassId, idOf, type UnityDocument } from "./fields.js";
import { readDocuments } from "./read-documents.js";

/** Returns the text of the prefab with this guid, or undefined when it is absent. */
export type ResolveGuid = (guid: string) => string | undefined;

/** A file, with the prefabs that it nests and what they all come to once expanded. */
export interface Source {
  readonly documents: readonly UnityDocument[];
  /** By the id of each instance whose prefab was found. */
  readonly nested: ReadonlyMap<string, Source>;
  readonly characters: number;
  readonly instances: number;
  readonly levels: number;
}

const MAX_CHARACTERS = 256 * 2 ** 20;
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
export function readSources(text: string, resolve: ResolveGuid): Source {
  const sources = new Map<string, Source | undefined>();

  function sourceOf(guid: string, chain: readonly string[]): Source | undefined {
    if (chain.includes(guid)) {
      const message = `Prefab ${guid} includes itself (${[...chain, guid].join(" > ")}). Remove that instance.`;
      throw new LayoutError("unity-prefab-cycle", message);
    }
    if (!sources.has(guid)) {
      const found = resolve(guid);
      sources.set(guid, found === undefined ? undefined : read(found, `Prefab ${guid}`, [...chain, guid]));
    }
    return sources.get(guid);
  }

  function read(file: string, label: string, chain: readonly string[]): Source {
    if (chain.length > MAX_LEVELS) throw tooLarge(`${MAX_LEVELS} levels of prefabs`);
    if (file.length > MAX_CHARACTERS) throw tooLarge(`${MAX_CHARACTERS / 2 ** 20} MiB`);
    const documents = readDocuments(file, label);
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
    return { documents, nested, characters, instances, levels };
  }

  return read(text, "The file", []);
}

export function tooLarge(limit: string): LayoutError {
  return new LayoutError(
    "unity-too-large",
    `The file expands past the limit of ${limit}. Import its parts one by one.`,
  );
}
