import { importUnity, type UnityImport } from "../unity/index.js";
import { messageOf, type Flags } from "./command.js";
import { readText } from "./read-text.js";
import { FORCE_TEXT, projectOf } from "./unity-project.js";

function parseScript(text: string): [id: string, name: string] {
  const [id, name] = text.split("=");
  if (!id || !name) throw new Error(`--script must be GUID=NAME, such as 4fdec259…=AspectRatioFitter; not "${text}".`);
  return [id, name];
}

/** Imported on demand, so that scene JSON does not wait for a YAML parser to load. */
export function importFile(file: string, flags: Flags): UnityImport {
  const scripts = Object.fromEntries(((flags.script ?? []) as string[]).map(parseScript));
  const text = readText(file, FORCE_TEXT);
  const { findPrefab, ...resolvers } = projectOf(file, flags.project as string | undefined);
  try {
    return importUnity(text, { ...resolvers, scripts });
  } catch (cause) {
    // The importer knows a nested prefab only by its guid.
    const message = messageOf(cause).replace(/(?<=^Prefab )\w+/, (guid) => findPrefab(guid) ?? guid);
    throw new Error(message, { cause });
  }
}
