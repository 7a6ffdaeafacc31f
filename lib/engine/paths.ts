import type { LayoutNode } from "./node.js";
import { SiblingIndex } from "./sibling-index.js";

/** Each child's step in a path: its name, with its sibling index added when the name is empty or shared. */
export function pathSteps(children: readonly { readonly name: string }[]): string[] {
  const uses = new Map<string, number>([["", 1]]);
  for (const { name } of children) uses.set(name, (uses.get(name) ?? 0) + 1);
  return children.map(({ name }, index) => (uses.get(name) === 1 ? name : `${name}[${index}]`));
}

export function pathOf(node: LayoutNode): string {
  const { name, parent } = node;
  if (parent === null) return name || "(root)";
  const siblings = SiblingIndex.of(parent);
  const unique = name !== "" && siblings.named(name)!.size === 1;
  return `${pathOf(parent)}/${unique ? name : `${name}[${siblings.indexOf(node)}]`}`;
}

/** The first descendant at a path relative to `node`. Matches whole names, so a name may itself hold a slash. */
export function findPath(node: LayoutNode, path: string): LayoutNode | null {
  const siblings = SiblingIndex.of(node);
  const matches: [index: number, found: LayoutNode][] = [];
  for (const { index: end } of path.matchAll(/\/|$/g)) {
    const step = path.slice(0, end);
    const tryChild = (child: LayoutNode): boolean => {
      const found = end === path.length ? child : findPath(child, path.slice(end + 1));
      return found !== null && matches.push([siblings.indexOf(child), found]) > 0;
    };
    const [, name, index] = /^(.*)\[(0|[1-9]\d*)\]$/s.exec(step) ?? [];
    const numbered = index === undefined ? null : siblings.at(Number(index));
    if (numbered?.name === name && numbered !== null) tryChild(numbered);
    const [first, second] = siblings.named(step) ?? [];
    // Of several that share a name, only their order tells which comes first.
    for (let child = second ? node.first : (first ?? null); child !== null; child = second ? child.next : null) {
      if (child.name === step && tryChild(child)) break;
    }
  }
  return matches.sort((a, b) => a[0] - b[0])[0]?.[1] ?? null;
}
