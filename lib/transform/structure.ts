import { link, reorder, unlink } from "../engine/hierarchy.js";
import { fitsUnder, MAX_DEPTH } from "../engine/levels.js";
import type { LayoutNode } from "../engine/node.js";
import { pathOf } from "../engine/paths.js";
import { SiblingIndex } from "../engine/sibling-index.js";
import { Flag } from "../engine/slots.js";
import { isWithin, rootOf, walk } from "../engine/tree.js";
import { Affects, doubtAll, doubtTree } from "../reactive/doubts.js";
import { edit, edited, prepare } from "../reactive/edit.js";
import { inputsOf, type Input } from "../reactive/input.js";
import { findOutput, type Derivation } from "../reactive/output.js";
import { scheduler } from "../reactive/scheduler.js";
import { Need } from "../reactive/settle.js";
import { check, refusal, type OptionSpec } from "../values/options.js";
import { keepList } from "../values/results.js";
import { partsOf, transformOf } from "./handles.js";
import type { ComponentPart } from "./component-part.js";
import type { RectTransform } from "./rect-transform.js";

export const PARENT: Derivation<RectTransform | null> = {
  name: "parent",
  need: Need.Stored,
  read: ({ parent }) => parent && transformOf(parent),
};

export const CHILDREN: Derivation<readonly RectTransform[]> = {
  name: "children",
  need: Need.Stored,
  read: (node, old) => keepList(old, node.children().map(transformOf)),
};

function childMoved(parent: LayoutNode, child: LayoutNode): void {
  findOutput(parent, CHILDREN)?.changed();
  for (let outlet = parent.outlets; outlet !== null; outlet = outlet.sibling) outlet.childMoved?.(child);
}

/** Throws unless `child` may go under `parent`, or `gap` levels further down. */
export function checkMove(child: LayoutNode, parent: LayoutNode, gap: number = 0): void {
  if (isWithin(parent, child)) {
    const where = parent === child ? "itself" : `its own descendant "${pathOf(parent)}". Detach that first`;
    throw refusal(child, "parent-cycle", "parent", `cannot go under ${where}.`);
  }
  if (fitsUnder(child, parent, gap)) return;
  throw refusal(child, "too-deep", "parent", `the tree would be more than ${MAX_DEPTH} levels deep. Flatten it.`);
}

/** Moves a checked child in front of `before`, or to the end. Call inside an edit. */
export function moveNode(child: LayoutNode, parent: LayoutNode | null, before: LayoutNode | null): void {
  const old = child.parent;
  if (old === parent && (parent === null || child.next === before)) return;
  if (old !== null) edited(child, Affects.Everything);
  if (old === parent) {
    reorder(child, parent!, before);
  } else {
    if (parent !== null && scheduler.effects.size > 0 && rootOf(child).flags & Flag.Steered) doubtTree(rootOf(parent));
    doubtAll(child);
    if (old !== null) unlink(child, old);
    if (parent !== null) link(child, parent, before);
    for (let part = child.firstPart as ComponentPart | null; part !== null; part = part.next as ComponentPart | null) {
      if (part.schema.traits.followsParent && (old === null || parent === null)) part.claim(true);
    }
    findOutput(child, PARENT)?.changed();
    if (old !== null) childMoved(old, child);
    edited(child, Affects.Everything);
  }
  if (parent !== null) childMoved(parent, child);
}

const INDEX: OptionSpec = { kind: "number", default: 0, min: 0, integer: true };

/** A walk this long costs less than keeping an index, which most parents then never need. */
const NEAR = 64;

/** The child that will follow `child` once that is at `index`. */
function successor(parent: LayoutNode, index: number, child: LayoutNode): LayoutNode | null {
  if (index >= parent.childCount) return null;
  if (index < NEAR) {
    let next = parent.first;
    while (next !== null && (next === child || index-- > 0)) next = next.next;
    return next;
  }
  const siblings = SiblingIndex.of(parent);
  return siblings.at(child.parent === parent && siblings.indexOf(child) <= index ? index + 1 : index);
}

/** Puts `child` under `parent` at `index`, or last; or detaches it. */
export function setParent(child: LayoutNode, parent: LayoutNode | null, index?: number): void {
  if (index !== undefined) check(INDEX, index, child, "index");
  if (parent !== null) prepare(parent, "children");
  edit(child, "parent", Affects.Nothing, () => {
    if (parent !== null && parent !== child.parent) checkMove(child, parent);
    moveNode(child, parent, parent === null || index === undefined ? null : successor(parent, index, child));
  });
}

/** Throws unless these can be `parent`'s children, with `parent` itself under `above` if that is given. */
export function checkChildren(parent: LayoutNode, children: readonly LayoutNode[], above: LayoutNode | null): void {
  const seen = children.length > 16 ? new Set<LayoutNode>() : null;
  for (let index = 0; index < children.length; index++) {
    const child = children[index];
    prepare(child, "parent");
    if (above !== null) checkMove(child, above, 1);
    else if (child.parent !== parent) checkMove(child, parent);
    if (seen === null ? children.indexOf(child) === index : seen.add(child).size > index) continue;
    throw refusal(parent, "duplicate-child", "children", `"${pathOf(child)}" is listed twice as a child.`);
  }
}

export function setChildren(parent: LayoutNode, children: readonly LayoutNode[]): void {
  checkChildren(parent, children, null);
  edit(parent, "children", Affects.Nothing, () => {
    const kept = new Set(children);
    for (const child of parent.children()) if (!kept.has(child)) moveNode(child, null, null);
    let cursor = parent.first;
    for (const child of children) {
      if (child === cursor) cursor = cursor.next;
      else moveNode(child, parent, cursor);
    }
  });
}

/** A copy. They are seldom out of order, and a sort allocates a kilobyte whatever it is given. */
function oldestFirst(inputs: readonly Input[]): Input[] {
  const inOrder = inputs.every((input, i) => i === 0 || inputs[i - 1].order < input.order);
  return inOrder ? inputs.slice() : inputs.toSorted((a, b) => a.order - b.order);
}

export function dispose(node: LayoutNode): void {
  edit(node, "parent", Affects.Nothing, () => {
    moveNode(node, null, null);
    walk(node, cutLoose);
  });
}

function cutLoose(node: LayoutNode): void {
  node.flags |= Flag.Disposed;
  if (node.inputs === null) return;
  for (const input of oldestFirst(inputsOf(node))) input.stop();
  for (const part of partsOf(node)) part.cutLoose();
}
