import { LayoutError, MAX_DEPTH } from "../index.js";
import { expandPrefabs, type ResolveGuid } from "./expand-prefabs.js";
import { asList, asText, ClassId, type Fields, isTransform, linked, type UnityObject } from "./fields.js";
import { damaged } from "./read-documents.js";

export interface UnityNode {
  readonly name: string;
  /** The names from the top of the file, plain Transforms included. */
  readonly path: string;
  readonly active: boolean;
  readonly isRect: boolean;
  /** The transform's fields. */
  readonly fields: Fields;
  readonly components: UnityObject[];
  readonly children: UnityNode[];
}

export interface UnityTree {
  readonly roots: UnityNode[];
  /** Instances whose source was not found. */
  readonly absent: { guid: string; name: string; parent: UnityNode | undefined }[];
  /** The node of the transform or component that a field refers to. */
  readonly nodeOf: (reference: unknown) => UnityNode | undefined;
}

/** One level is kept for a stand-in screen. */
const MAX_LEVELS = MAX_DEPTH - 1;

/** Reads a `.prefab` or `.unity` file into its hierarchy, with prefab instances expanded. */
export function readTree(text: string, resolve: ResolveGuid = () => undefined): UnityTree {
  const { objects, roots, absent } = expandPrefabs(text, resolve);
  const attached = new Map<UnityObject | undefined, Set<UnityObject>>();
  for (const object of objects) {
    const owner = linked(object.fields.m_GameObject);
    if (owner) attached.set(owner, (attached.get(owner) ?? new Set<UnityObject>()).add(object));
  }
  const nodes = new Map<UnityObject | undefined, UnityNode>();

  function build(transform: UnityObject | undefined, prefix: string, depth: number): UnityNode[] {
    const owner = linked(transform?.fields.m_GameObject);
    if (!transform || !owner || owner.removed || transform.removed) return [];
    if (nodes.has(transform)) throw damaged("The file", `a child of "${prefix}" is listed twice`);
    if (depth > MAX_LEVELS)
      throw new LayoutError("unity-too-large", `The hierarchy is deeper than ${MAX_LEVELS} levels. Flatten it.`);
    const listed = asList(owner.fields.m_Component).flatMap((item) => linked(Object.values(item ?? {})[0]) ?? []);
    const name = asText(owner.fields.m_Name);
    const node: UnityNode = {
      name,
      path: prefix + name,
      active: owner.fields.m_IsActive !== "0",
      isRect: transform.classId === ClassId.rectTransform,
      fields: transform.fields,
      components: [...new Set([...listed, ...(attached.get(owner) ?? [])])].filter(
        (part) => !part.removed && !isTransform(part),
      ),
      children: [],
    };
    for (const part of [transform, ...node.components]) nodes.set(part, node);
    for (const child of asList(transform.fields.m_Children))
      node.children.push(...build(linked(child), `${node.path}/`, depth + 1));
    return [node];
  }

  return {
    roots: roots.flatMap((root) => build(root, "", 1)),
    absent: absent.map((instance) => ({ ...instance, parent: nodes.get(instance.parent) })),
    nodeOf: (reference) => nodes.get(linked(reference)),
  };
}
