import { untracked } from "@preact/signals-core";
import type { RectTransform } from "../transform/rect-transform.js";

// Paths as `find` takes them, which may also start with "../". Each function here can be followed by an effect.

/** Whether `node` is `ancestor` or lies under it. It looks no higher than `top`. */
export function isWithin(
  node: RectTransform | null,
  ancestor: RectTransform,
  top: RectTransform | null = null,
): boolean {
  while (node !== null && node !== ancestor && node !== top) node = node.parent.value;
  return node === ancestor;
}

/** Reads the names that decide where a path leads, and no others: the content's own children may be many. */
function followNames(node: RectTransform, path: string, levels: number): void {
  for (const child of node.children.value) {
    if (path.includes(child.name.value) && levels > 1) followNames(child, path, levels - 1);
  }
}

export function nodeAt(from: RectTransform | null, path: string): RectTransform | null {
  if (from === null || path === ".") return from;
  if (path.startsWith("../")) return nodeAt(from.parent.value, path.slice(3));
  if (path === "") return null;
  followNames(from, path, path.split("/").length);
  return untracked(() => from.find(path));
}

/** The path at which `nodeAt` finds `node`, or null if it is an ancestor or in another tree. */
export function pathTo(from: RectTransform | null, node: RectTransform): string | null {
  if (from === null) return null;
  if (from === node) return ".";
  if (!isWithin(node, from)) {
    const rest = pathTo(from.parent.value, node);
    return rest === null || rest === "." ? null : `../${rest}`;
  }
  const path = untracked(() => node.path.slice(from.path.length + 1));
  followNames(from, path, path.split("/").length);
  return path;
}
