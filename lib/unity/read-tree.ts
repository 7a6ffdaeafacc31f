import { LayoutError, MAX_DEPTH } from "../index.js";
import { expandPrefabs, type ResolveGuid } from "./expand-prefabs.js";
import { asList, asText, ClassId, type Fields, isTransform, linked, type UnityObject } from "./fields.js";
import { damaged } from "./read-documents.js";

export interface UnityNode {
  readonly name: string;
  readonly path: string;
  readonly active: boolean;
  readonly isRect: boolean;
  /** The transform's fields. */
  readonly fields: Fields;
  readonly components: UnityObject[];
  readonly children: UnityNode[];
}

export interface UnityWarning {
  readonly code: string;
  readonly path: string;
  readonly message: string;
}

export interface UnityTree {
  readonly roots: UnityNode[];
  readonly warnings: UnityWarning[];
  /** The node of the transform or component that a field refers to. */
  readonly nodeOf: (reference: unknown) => UnityNode | undefined;
}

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
    if (depth > MAX_DEPTH)
      throw new LayoutError("unity-too-large", `The hierarchy is deeper than ${MAX_DEPTH} levels. Flatten it.`);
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
    warnings: absent.map(({ guid, parent }) => ({
      code: "absent-prefab",
      path: nodes.get(parent)?.path ?? "",
      message: `Prefab ${guid} was not found, so its instance is left out.`,
    })),
    nodeOf: (reference) => nodes.get(linked(reference)),
  };
}
