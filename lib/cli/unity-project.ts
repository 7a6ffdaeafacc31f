import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { guidOf, type ImportOptions } from "../unity/index.js";
import { messageOf } from "./command.js";
import { readText } from "./read-text.js";
import { isUnityProject, walkFiles } from "./walk-files.js";

export const FORCE_TEXT = "In Unity, set Asset Serialization to Force Text and save it again.";

interface Resolvers extends Pick<ImportOptions, "resolve" | "resolveTexture"> {
  findPrefab(guid: string): string | undefined;
}

const PREFAB = /\.prefab\.meta$/i;
const TEXTURE = /\.(png|jpe?g|gif|psd|psb|tga|tiff?|bmp|exr|hdr)\.meta$/i;
const MEASURABLE = /\.(png|jpe?g|gif)$/i;

/** Finds one kind of file by guid. It reads `.meta` files only until it has the answer, and each only once. */
function indexOf(project: string, kind: RegExp): (guid: string) => string | undefined {
  const packages = join(project, "Library", "PackageCache");
  const unread = existsSync(packages) ? walkFiles(project, packages) : walkFiles(project);
  const files = new Map<string | undefined, string>();
  return (guid) => {
    while (!files.has(guid)) {
      const { done, value: meta } = unread.next();
      if (done) break;
      if (!kind.test(meta) || !existsSync(meta)) continue;
      const found = guidOf(readFileSync(meta, "utf8"));
      if (!files.has(found)) files.set(found, meta.slice(0, -".meta".length));
    }
    return files.get(guid);
  };
}

function resolversOf(project: string): Resolvers {
  if (!statSync(project, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`${project} is not a folder.`);
  const [findPrefab, findTexture] = [indexOf(project, PREFAB), indexOf(project, TEXTURE)];
  return {
    findPrefab,
    resolve(guid) {
      const file = findPrefab(guid);
      try {
        return file !== undefined && existsSync(file) ? readText(file, FORCE_TEXT) : undefined;
      } catch (cause) {
        throw new Error(`nested prefab ${file}: ${messageOf(cause)}`, { cause });
      }
    },
    resolveTexture(guid) {
      const file = findTexture(guid);
      if (file === undefined) return undefined;
      const image = MEASURABLE.test(file) && existsSync(file) ? readFileSync(file) : undefined;
      return { meta: readFileSync(`${file}.meta`, "utf8"), image };
    },
  };
}

function enclosingProject(folder: string): string | undefined {
  if (isUnityProject(folder)) return folder;
  return dirname(folder) === folder ? undefined : enclosingProject(dirname(folder));
}

const projects = new Map<string, Resolvers>();

/** Looks under `given`, or else under the Unity project that holds the file, or else under the file's folder. */
export function projectOf(file: string, given: string | undefined): Resolvers {
  const folder = dirname(resolve(file));
  const project = given ?? enclosingProject(folder) ?? folder;
  if (!projects.has(project)) projects.set(project, resolversOf(project));
  return projects.get(project)!;
}
