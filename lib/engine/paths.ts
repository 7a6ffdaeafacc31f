import type { LayoutNode } from "./node.js";
import { childrenOf } from "./tree.js";

/** Each child's step in a path: its name, with its sibling index added when the name is empty or shared. */
export function pathSteps(children: readonly { readonly name: string }[]): string[] {
  const uses = new Map<string, number>([["", 1]]);
  for (const { name } of children) uses.set(name, (uses.get(name) ?? 0) + 1);
  return children.map(({ name }, index) => (uses.get(name) === 1 ? name : `${name}[${index}]`));
}

/** A step depends on every sibling, so they are all worked out together and kept. */
let steps: WeakMap<LayoutNode, string> | null = null;

/** Call when a node is renamed or changes place. */
export function outdatePaths(): void {
  steps = null;
}

function stepOf(node: LayoutNode): string {
  const known = (steps ??= new WeakMap());
  if (!known.has(node)) {
    const siblings = childrenOf(node.parent!);
    pathSteps(siblings).forEach((step, index) => known.set(siblings[index], step));
  }
  return known.get(node)!;
}

export function pathOf(node: LayoutNode): string {
  let path = "";
  for (; node.parent !== null; node = node.parent) path = `/${stepOf(node)}${path}`;
  return (node.name || "(root)") + path;
}

/** The first descendant at a path relative to `node`. Matches whole names, so a name may itself hold a slash. */
export function findPath(node: LayoutNode, path: string): LayoutNode | null {
  let index = 0;
  for (let child = node.first; child !== null; child = child.next, index++) {
    if (!path.startsWith(child.name)) continue;
    const suffix = `[${index}]`;
    const end = child.name.length + (path.startsWith(suffix, child.name.length) ? suffix.length : 0);
    const found = end === path.length ? child : path[end] === "/" ? findPath(child, path.slice(end + 1)) : null;
    if (found !== null) return found;
  }
  return null;
}
