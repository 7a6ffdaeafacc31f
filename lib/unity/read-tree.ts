import { LayoutError, MAX_DEPTH } from "../index.js";
import { expandPrefabs } from "./expand-prefabs.js";
import type { Origin } from "./facts/node-facts.js";
import { asList, asText, ClassId, type Fields, isTransform, linked, type UnityObject } from "./fields.js";
import type { Assets } from "./project/assets.js";
import { readSources } from "./read-sources.js";

export interface UnityNode {
  readonly name: string;
  /** The names from the top of the file, plain Transforms included. */
  readonly path: string;
  readonly active: boolean;
  /** Whether a disabled Canvas or a clear CanvasGroup of its own hides it. It is laid out all the same. */
  readonly isHidden: boolean;
  readonly isRect: boolean;
  readonly origin: Origin;
  /** The transform's fields. */
  readonly fields: Fields;
  readonly components: UnityObject[];
  readonly children: UnityNode[];
}

export interface UnityTree {
  readonly roots: UnityNode[];
  readonly nodes: ReadonlySet<UnityNode>;
  /** What was added under an instance whose source was not found. Nothing says where it lies. */
  readonly orphans: UnityNode[];
  /** Instances whose source was not found or, for the `reason` given, not read. */
  readonly absent: { guid: string; name: string; parent: UnityNode | undefined; reason: string | undefined }[];
  /** Nodes that list a child or a component which the file lacks, or a child that is listed elsewhere too. */
  readonly broken: ReadonlySet<UnityNode>;
  /** The node of the GameObject, transform or component that a field refers to. */
  readonly nodeOf: (reference: unknown) => UnityNode | undefined;
}

/** One level is kept for a stand-in screen. */
const MAX_LEVELS = MAX_DEPTH - 1;

const isMissing = (object: UnityObject | undefined): boolean => object?.classId === ClassId.missing;
const isOrphan = ({ fields }: UnityObject): boolean => linked(fields.m_Father)?.classId === ClassId.absent;

function hides({ classId, fields }: UnityObject): boolean {
  if (fields.m_Enabled === "0") return classId === ClassId.canvas;
  return classId === ClassId.canvasGroup && fields.m_Alpha === "0";
}

/** Reads a `.prefab` or `.unity` file into its hierarchy, with prefab instances expanded. */
export function readTree(text: string, file: string, assets: Assets): UnityTree {
  const { source, unreadable } = readSources(text, file, assets);
  const { objects, roots, absent } = expandPrefabs(source);
  const attached = new Map<UnityObject | undefined, Set<UnityObject>>();
  for (const object of objects) {
    const owner = linked(object.fields.m_GameObject);
    if (owner) attached.set(owner, (attached.get(owner) ?? new Set<UnityObject>()).add(object));
  }
  const nodes = new Map<UnityObject | undefined, UnityNode>();
  const broken = new Set<UnityNode>();

  function build(transform: UnityObject | undefined, prefix: string, depth: number): UnityNode[] {
    const owner = linked(transform?.fields.m_GameObject);
    if (!transform || !owner || owner.removed || transform.removed || nodes.has(transform)) return [];
    if (depth > MAX_LEVELS)
      throw new LayoutError("unity-too-large", `The hierarchy is deeper than ${MAX_LEVELS} levels. Flatten it.`);
    const listed = asList(owner.fields.m_Component).flatMap((item) => linked(Object.values(item ?? {})[0]) ?? []);
    const name = asText(owner.fields.m_Name);
    const components = [...new Set([...listed, ...(attached.get(owner) ?? [])])].filter(
      (part) => !part.removed && !isTransform(part) && !isMissing(part),
    );
    const node: UnityNode = {
      name,
      path: prefix + name,
      active: owner.fields.m_IsActive !== "0",
      isHidden: components.some(hides),
      isRect: transform.classId === ClassId.rectTransform,
      origin: owner.origin ?? { id: "", source: { file, line: 1 }, line: 1, prefabs: [] },
      fields: transform.fields,
      components,
      children: [],
    };
    for (const part of [owner, transform, ...node.components]) nodes.set(part, node);
    if (isMissing(owner) || listed.some(isMissing)) broken.add(node);
    for (const child of asList(transform.fields.m_Children).map(linked)) {
      if (isMissing(child) || nodes.has(child)) broken.add(node);
      node.children.push(...build(child, `${node.path}/`, depth + 1));
    }
    return [node];
  }

  return {
    roots: roots.flatMap((root) => build(root, "", 1)),
    orphans: objects.filter(isOrphan).flatMap((orphan) => build(orphan, "", 1)),
    absent: absent.map((instance) => ({
      ...instance,
      parent: nodes.get(instance.parent),
      reason: unreadable.get(instance.guid),
    })),
    nodes: new Set(nodes.values()),
    broken,
    nodeOf: (reference) => nodes.get(linked(reference)),
  };
}
