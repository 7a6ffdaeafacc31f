import { readFileSync, statSync } from "node:fs";

/** Well above any real scene, and below what Node can hold as one string. */
const MAX_FILE_BYTES = 256 * 2 ** 20;

export function readBytes(file: string): Uint8Array {
  const stats = statSync(file);
  if (stats.isDirectory()) throw new Error("this is a folder, not a file.");
  if (stats.size > MAX_FILE_BYTES) throw new Error(`the file is over ${MAX_FILE_BYTES / 2 ** 20} MiB.`);
  return readFileSync(file);
}

/** `advice` is for a file that is not text. */
export function textOf(bytes: Uint8Array, advice: string = "Save it as UTF-8."): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error(`the file is binary, or its encoding is not utf-8. ${advice}`, { cause });
  }
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`not valid JSON: ${(cause as SyntaxError).message}`, { cause });
  }
}

export const readJson = (file: string): unknown => parseJson(textOf(readBytes(file)));
