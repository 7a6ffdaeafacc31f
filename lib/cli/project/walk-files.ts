import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { messageOf, warn } from "../command.js";

/** What Unity generates beside a project's sources. */
const GENERATED = new Set(["Library", "Temp", "Logs", "obj"]);

export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

export function isUnityProject(folder: string): boolean {
  const has = (name: string): boolean => existsSync(join(folder, name));
  return has("ProjectSettings") && (has("Assets") || has("Packages"));
}

/** The files under some folders, shallowest first. It skips hidden and generated folders, and follows no link to one. */
export function* walkFiles(...folders: string[]): Generator<string> {
  for (const folder of folders) {
    let entries;
    try {
      entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    } catch (error) {
      warn(`warning: skipped a folder: ${messageOf(error)}`);
      continue;
    }
    for (const entry of entries) {
      const { name } = entry;
      if (name.startsWith(".") || name === "node_modules") continue;
      if (!entry.isDirectory()) yield join(folder, name);
      else if (!(GENERATED.has(name) && isUnityProject(folder))) folders.push(join(folder, name));
    }
  }
}
