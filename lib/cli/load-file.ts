import { readFileSync, statSync } from "node:fs";
import { fromJSON, type RectTransform } from "../index.js";
import { messageOf, type Command } from "./command.js";

/** Well above any real scene, and below what Node can hold as one string. */
const MAX_FILE_BYTES = 256 * 2 ** 20;

export interface LoadedScene {
  /** The top of the tree, which takes the screen's size. */
  readonly screen: RectTransform;
  /** The topmost node that the file holds: `screen` itself, or the child of a stand-in screen. */
  readonly root: RectTransform;
}

export interface LoadedFile {
  readonly scenes: readonly LoadedScene[];
  readonly warnings: readonly { readonly code: string; readonly path: string; readonly message: string }[];
}

/** Flags that every command which loads a file takes. */
export const loadOptions: Pick<Command, "flags" | "help"> = { flags: {}, help: [] };

function readText(file: string): string {
  const stats = statSync(file);
  if (stats.isDirectory()) throw new Error("this is a folder, not a file.");
  if (stats.size > MAX_FILE_BYTES) throw new Error(`the file is over ${MAX_FILE_BYTES / 2 ** 20} MiB.`);
  return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
}

/** Every error that it throws names the file. */
export function loadFile(file: string): LoadedFile {
  try {
    const root = fromJSON(JSON.parse(readText(file)));
    return { scenes: [{ screen: root, root }], warnings: [] };
  } catch (error) {
    const cause = error instanceof SyntaxError ? "not valid JSON: " : "";
    throw new Error(`${file}: ${cause}${messageOf(error)}`, { cause: error });
  }
}
