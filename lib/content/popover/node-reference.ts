import { nodeAt, pathTo } from "../../scrolling/node-paths.js";
import type { RectTransform } from "../../transform/rect-transform.js";

/** A node, or a path to one from the component's own node, in which ".." is the parent. */
export type NodeReference = RectTransform | string;

/** A node and its ancestors, from it upwards. An effect that calls this follows them. */
export function lineageOf(node: RectTransform | null): RectTransform[] {
  const lineage: RectTransform[] = [];
  for (; node !== null; node = node.parent.value) lineage.push(node);
  return lineage;
}

/** The node that is meant, if it is in the same tree as `from`. */
export function resolve(from: RectTransform, reference: NodeReference | null): RectTransform | null {
  if (typeof reference === "string") return nodeAt(from, reference.replace(/^(\.\.\/)*\.\.$/, "$&/."));
  return lineageOf(reference).at(-1) === lineageOf(from).at(-1) ? reference : null;
}

/** A reference as a scene holds it. The empty path leads nowhere. */
export function toPath(from: RectTransform | null, reference: NodeReference | null): string {
  if (reference === null || typeof reference === "string") return reference ?? "";
  const levels = lineageOf(from).indexOf(reference);
  return levels > 0 ? new Array(levels).fill("..").join("/") : (pathTo(from, reference) ?? "");
}
