import { FAILSAFE_SCHEMA, load } from "js-yaml";
import { LayoutError } from "../index.js";
import { asMap, ClassId, type Fields } from "./fields.js";

export interface UnityDocument {
  readonly id: string;
  readonly classId: number;
  readonly stripped: boolean;
  readonly fields: Fields;
}

const HEADER = /^--- !u!(\d+) &(-?\d+)( stripped)?[ \r]*$/m;
const WANTED = new Set<number>(Object.values(ClassId));

/** Parses the documents that bear on layout. No YAML library reads Unity's headers, so the split is ours. */
export function readDocuments(text: string, file: string): UnityDocument[] {
  if (!/^\uFEFF?%YAML/.test(text)) {
    throw text.includes("git-lfs")
      ? new LayoutError("unity-lfs-pointer", `${file} is a Git LFS pointer. Run "git lfs pull".`)
      : new LayoutError(
          "unity-not-text",
          `${file} is binary or not a Unity file. Set Asset Serialization to Force Text and save it again.`,
        );
  }
  const parts = text.split(HEADER);
  if (parts.length === 1) throw damaged(file, "it holds no objects");
  const documents: UnityDocument[] = [];
  for (let at = 1; at < parts.length; at += 4) {
    const [type, id = "", stripped, body = ""] = parts.slice(at, at + 4);
    const classId = Number(type);
    if (!WANTED.has(classId)) continue;
    try {
      const [fields] = Object.values(asMap(load(body, { schema: FAILSAFE_SCHEMA, json: true })));
      documents.push({ id, classId, stripped: stripped !== undefined, fields: asMap(fields) });
    } catch (cause) {
      throw damaged(file, `object ${id} is not valid YAML`, cause);
    }
  }
  return documents;
}

export function damaged(file: string, reason: string, cause?: unknown): LayoutError {
  return new LayoutError(
    "unity-damaged",
    `${file} is truncated or damaged: ${reason}. Restore it or save it again from Unity.`,
    { cause },
  );
}
