import { YAMLException } from "js-yaml";
import { LayoutError } from "../index.js";
import { asList, asMap, ClassId, idOf, isTransform, parseFields, type UnityDocument } from "./fields.js";
import { signOfCut } from "./sign-of-cut.js";
import { MAX_CHARACTERS, tooLarge } from "./too-large.js";
import { withoutUnreadFields } from "./without-unread-fields.js";

const HEADER = /^--- !u!(\d+) &(-?\d+)( stripped)? *$/m;
const WANTED = new Set<number>(Object.values(ClassId));

/** Parses the documents that bear on layout. No YAML library reads Unity's headers, so the split is ours. */
export function readDocuments(saved: string, file: string): UnityDocument[] {
  if (saved.length === 0) throw damaged(file, "it is empty");
  if (saved.length > MAX_CHARACTERS) throw tooLarge(`${MAX_CHARACTERS / 2 ** 20} MiB`);
  const text = saved.replace(/\r\n?/g, "\n");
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
  const ids = new Set(["0"]);
  let line = 1;
  for (let at = 1; at < parts.length; at += 4) {
    line += newlinesIn(parts[at - 1]);
    const [type, id = "", stripped, body = ""] = parts.slice(at, at + 4);
    const classId = Number(type);
    ids.add(id);
    if (!WANTED.has(classId)) continue;
    // An alias is nothing but bookkeeping, and the last object is where a cut shows.
    const yaml = stripped !== undefined || at + 4 === parts.length ? body : withoutUnreadFields(body);
    try {
      const [fields] = Object.values(parseFields(yaml));
      documents.push({
        id,
        classId,
        stripped: stripped !== undefined,
        fields: asMap(fields),
        length: body.length,
        line,
      });
    } catch (cause) {
      const reason = cause instanceof YAMLException ? ` (${cause.reason})` : "";
      throw damaged(file, `object ${id} is not valid YAML${reason}`, cause);
    }
  }
  const sign = signOfCut(documents, { text, firstClassId: Number(parts[1]), lastId: parts.at(-3)!, ids });
  if (sign !== null) throw damaged(file, sign);
  const missing = missingIds(documents, ids);
  if (missing.size > 0 && (!text.endsWith("\n") || looksCut(documents, missing))) {
    throw damaged(file, `it refers to a missing object ${[...missing][0]}`);
  }
  for (const id of missing)
    documents.push({ id, classId: ClassId.missing, stripped: false, fields: {}, length: 1, line: 1 });
  return documents;
}

function newlinesIn(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

const componentIds = ({ fields }: UnityDocument): string[] =>
  asList(fields.m_Component).map((item) => idOf(Object.values(asMap(item))[0]));

/** What the hierarchy refers to, and the file lacks. */
function missingIds(documents: readonly UnityDocument[], ids: ReadonlySet<string>): Set<string> {
  const missing = new Set<string>();
  for (const document of documents) {
    const { m_Children, m_Father, m_GameObject } = document.fields;
    const references = isTransform(document) ? [m_GameObject, m_Father, ...asList(m_Children)] : [m_GameObject];
    for (const id of document.classId === ClassId.gameObject ? componentIds(document) : references.map(idOf)) {
      if (id !== "" && !ids.has(id)) missing.add(id);
    }
  }
  return missing;
}

/**
 * A merge can leave a few references dangling, and Unity opens such a file. A cut leaves many, or takes a transform that
 * others hang on, or takes what would have come next: Unity writes objects in the order of their ids.
 */
function looksCut(documents: readonly UnityDocument[], missing: ReadonlySet<string>): boolean {
  if (missing.size > Math.sqrt(documents.length) / 2) return true;
  const owners = documents.filter(({ classId }) => classId === ClassId.gameObject);
  const last = owners.at(-1) ?? documents[0];
  return (
    owners.some((owner) => missing.has(componentIds(owner)[0])) ||
    documents.some(({ fields }) => missing.has(idOf(fields.m_Father))) ||
    componentIds(last).some((id) => missing.has(id)) ||
    [...missing].some((id) => Number(id) > Number(last.id))
  );
}

function damaged(file: string, reason: string, cause?: unknown): LayoutError {
  return new LayoutError(
    "unity-damaged",
    `${file} is truncated or damaged: ${reason}. Restore it or save it again from Unity.`,
    { cause },
  );
}
