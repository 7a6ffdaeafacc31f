import type { Part } from "./contracts.js";
import type { LayoutNode } from "./node.js";

export function partsOf(node: LayoutNode): Part[] {
  const parts: Part[] = [];
  for (let part = node.firstPart; part !== null; part = part.next) parts.push(part);
  return parts;
}

export function hasPart(node: LayoutNode, wanted: Part): boolean {
  let part = node.firstPart;
  while (part !== null && part !== wanted) part = part.next;
  return part !== null;
}

/** Puts a part on a node, last. */
export function addPart(node: LayoutNode, part: Part): void {
  let last = node.firstPart;
  while (last?.next) last = last.next;
  if (last === null) node.firstPart = part;
  else last.next = part;
}

export function removePart(node: LayoutNode, part: Part): void {
  if (node.firstPart === part) node.firstPart = part.next;
  else partsOf(node).find((each) => each.next === part)!.next = part.next;
  part.next = null;
}

/** Ignored means that it has a LayoutElement and that all of them, disabled ones too, say `ignoreLayout`. */
export function isIgnored(node: LayoutNode, without: Part | null = null): boolean {
  let ignored = false;
  for (let part = node.firstPart; part !== null; part = part.next) {
    const ignores = part === without ? undefined : part.component.ignoresLayout;
    if (ignores === false) return false;
    ignored ||= ignores === true;
  }
  return ignored;
}
