import type { Part } from "./contracts.js";
import type { LayoutNode } from "./node.js";

export function partsOf(node: LayoutNode): Part[] {
  const parts: Part[] = [];
  for (let part = node.firstPart; part !== null; part = part.nextPart) parts.push(part);
  return parts;
}

export function hasPart(node: LayoutNode, wanted: Part): boolean {
  let part = node.firstPart;
  while (part !== null && part !== wanted) part = part.nextPart;
  return part !== null;
}

/** Gives a node these parts and no others, in this order. */
export function setParts(node: LayoutNode, parts: readonly Part[]): void {
  let next: Part | null = null;
  for (let i = parts.length - 1; i >= 0; i--) {
    parts[i].nextPart = next;
    next = parts[i];
  }
  node.firstPart = next;
}

/** Ignored means that it has a LayoutElement and that all of them, disabled ones too, say `ignoreLayout`. */
export function isIgnored(node: LayoutNode, without: Part | null = null): boolean {
  let ignored = false;
  for (let part = node.firstPart; part !== null; part = part.nextPart) {
    const ignores = part === without ? undefined : part.ignoresLayout;
    if (ignores === false) return false;
    ignored ||= ignores === true;
  }
  return ignored;
}
