import {
  asList,
  asMap,
  asNumber,
  asText,
  ClassId,
  type Fields,
  idOf,
  isMap,
  isTransform,
  Link,
  linked,
  type UnityObject,
} from "./fields.js";
import { sourceGuidOf, type Source } from "./read-sources.js";
import { setProperty } from "./set-property.js";
import { tooLarge } from "./too-large.js";

interface Expansion {
  readonly objects: UnityObject[];
  readonly roots: UnityObject[];
  readonly absent: { guid: string; name: string; parent: UnityObject | undefined }[];
}

const MAX_FIELD_LEVELS = 100;
const ID_MASK = 2n ** 63n - 1n;

/** Replaces every prefab instance with its source's objects, overrides applied. */
export function expandPrefabs(file: Source): Expansion {
  const objects: UnityObject[] = [];
  const absent: Expansion["absent"] = [];
  let values = 0;

  /** `prefix` and `outerLine` tell of the instances that the source is in. */
  function expand(
    { file: path, documents, nested }: Source,
    prefix: string,
    outerLine?: number,
  ): { byId: Map<string, UnityObject>; roots: UnityObject[] } {
    const byId = new Map<string, UnityObject>();
    const instances = new Map<string, ReturnType<typeof expand>>();
    const own: UnityObject[] = [];
    const unresolved: { guid: string; changes: Fields }[] = [];

    function link(value: unknown, depth = 0): unknown {
      // Each value takes a character at least, unless YAML aliases repeat it. Unity writes none.
      if (++values > file.characters) throw tooLarge("one value for each character");
      if (depth > MAX_FIELD_LEVELS) throw tooLarge(`${MAX_FIELD_LEVELS} levels of fields`);
      if (!isMap(value)) return value;
      if (Array.isArray(value)) return value.map((item) => link(item, depth + 1));
      if ("fileID" in value) return "guid" in value ? value : new Link(byId.get(idOf(value)));
      const copy: Fields = {};
      for (const key in value) if (key !== "__proto__") copy[key] = link(value[key], depth + 1);
      return copy;
    }

    for (const document of documents) {
      const { id, classId, stripped, fields, line } = document;
      if (stripped || classId === ClassId.sceneRoots) continue;
      if (classId !== ClassId.instance) {
        const object: UnityObject = { classId, fields };
        if (classId === ClassId.gameObject || classId === ClassId.missing) {
          object.origin = { id: prefix + id, source: { file: path, line }, line: outerLine ?? line, prefabs: [] };
        }
        byId.set(id, object);
        own.push(object);
        objects.push(object);
        continue;
      }
      const source = nested.get(id);
      if (!source) {
        const guid = sourceGuidOf(document);
        if (guid !== "") unresolved.push({ guid, changes: asMap(fields.m_Modification) });
        continue;
      }
      const instance = expand(source, `${prefix}${id}/`, outerLine ?? line);
      for (const owner of instance.roots.map((root) => linked(root.fields.m_GameObject))) {
        const prefab = { guid: sourceGuidOf(document), file: source.file };
        if (owner?.origin) owner.origin = { ...owner.origin, prefabs: [prefab, ...owner.origin.prefabs] };
      }
      const instanceId = BigInt(id);
      instances.set(id, instance);
      for (const [inner, object] of instance.byId) {
        const outer = String((instanceId ^ BigInt(inner)) & ID_MASK);
        if (!byId.has(outer)) byId.set(outer, object);
      }
    }
    for (const { id, stripped, fields } of documents) {
      if (!stripped) continue;
      const instance = instances.get(idOf(fields.m_PrefabInstance ?? fields.m_PrefabInternal));
      const object = instance?.byId.get(idOf(fields.m_CorrespondingSourceObject ?? fields.m_PrefabParentObject));
      byId.set(id, object ?? { classId: ClassId.absent, fields: {}, removed: true });
    }
    for (const object of own) {
      const { fields } = object;
      // A transform's other fields are numbers, which its copies can share.
      const { m_GameObject, m_Father, m_Children } = fields;
      object.fields = isTransform(object)
        ? { ...fields, m_GameObject: link(m_GameObject), m_Father: link(m_Father), m_Children: link(m_Children) }
        : asMap(link(fields));
    }
    for (const { guid, changes } of unresolved) {
      const renaming = asList(changes.m_Modifications).find((change) => asMap(change).propertyPath === "m_Name");
      absent.push({ guid, name: asText(asMap(renaming).value), parent: byId.get(idOf(changes.m_TransformParent)) });
    }

    const transforms = own.filter(isTransform);
    const insertions = new Map<UnityObject, number>();
    for (const { id, fields } of documents) {
      const instance = instances.get(id);
      if (!instance) continue;
      const changes = asMap(fields.m_Modification);
      const inner = (reference: unknown): UnityObject | undefined => instance.byId.get(idOf(reference));
      for (const change of asList(changes.m_Modifications).map(asMap)) {
        const target = inner(change.target);
        const value = Number(idOf(change.objectReference)) === 0 ? change.value : change.objectReference;
        if (target) setProperty(target.fields, asText(change.propertyPath), link(value));
      }
      for (const removed of [...asList(changes.m_RemovedComponents), ...asList(changes.m_RemovedGameObjects)].map(
        inner,
      )) {
        if (removed) removed.removed = true;
      }
      for (const added of asList(changes.m_AddedGameObjects).map(asMap)) {
        const child = byId.get(idOf(added.addedObject));
        if (child) insertions.set(child, asNumber(added.insertIndex, -1));
      }
      for (const root of instance.roots) {
        root.fields.m_Father = link(changes.m_TransformParent);
        transforms.push(root);
      }
    }
    adopt(transforms, insertions);
    const listed = asList(documents.find(({ classId }) => classId === ClassId.sceneRoots)?.fields.m_Roots).map(idOf);
    const ranks = new Map(listed.map((id, rank) => [instances.get(id)?.roots[0] ?? byId.get(id), rank]));
    const rank = (root: UnityObject): number => ranks.get(root) ?? rootOrder(root);
    return {
      byId,
      roots: transforms.filter(({ fields }) => !linked(fields.m_Father)).sort((a, b) => rank(a) - rank(b)),
    };
  }

  return { roots: expand(file, "").roots, objects, absent };
}

const rootOrder = ({ fields }: UnityObject): number => asNumber(fields.m_RootOrder, Number.MAX_SAFE_INTEGER);

const isRemoved = (child: unknown): boolean => linked(linked(child)?.fields.m_GameObject)?.removed === true;

/** Inserts each transform that its parent does not list, at its `insertIndex` or else its `m_RootOrder`. */
function adopt(transforms: UnityObject[], insertions: Map<UnityObject, number>): void {
  const listed = new Set(transforms.flatMap(({ fields }) => asList(fields.m_Children).map(linked)));
  const unlisted = new Set(transforms.filter((child) => !listed.has(child)));
  const added = [...insertions.keys()].filter((child) => unlisted.delete(child));
  const families = new Map<UnityObject, unknown[]>();
  for (const child of [...added, ...[...unlisted].sort((a, b) => rootOrder(a) - rootOrder(b))]) {
    const parent = linked(child.fields.m_Father);
    if (!parent) continue;
    // An index counts the siblings that are left.
    const siblings = families.get(parent) ?? asList(parent.fields.m_Children).filter((each) => !isRemoved(each));
    families.set(parent, siblings);
    parent.fields.m_Children = siblings;
    const index = insertions.get(child) ?? rootOrder(child);
    siblings.splice(index < 0 ? siblings.length : index, 0, new Link(child));
  }
}
