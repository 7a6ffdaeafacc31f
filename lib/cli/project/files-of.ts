import { existsSync, readFileSync } from "node:fs";
import { messageOf, warn } from "../command.js";
import { isUnityFile } from "../load-file.js";
import { isFolder, walkFiles } from "./walk-files.js";

/** A folder stands for the Unity files under it, and for its JSON files that start as a scene does. */
export function filesOf(operand: string): string[] {
  if (!isFolder(operand)) return [operand];
  const files = [...walkFiles(operand)].filter((file) => isUnityFile(file) || isSceneFile(file));
  if (files.length === 0) throw new Error(`${operand}: this folder holds no .prefab, .unity or scene file.`);
  return files.sort();
}

export function isSceneFile(file: string): boolean {
  if (!/\.json$/i.test(file) || !existsSync(file)) return false;
  try {
    return /^\W*("version"\s*:\s*\d+\s*,\s*)?"root"\s*:\s*\{/.test(readFileSync(file, "utf8"));
  } catch (error) {
    warn(`warning: skipped ${file}: ${messageOf(error)}`);
    return false;
  }
}
