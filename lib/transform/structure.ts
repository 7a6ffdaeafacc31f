import { childAt, link, reorder, unlink } from "../engine/hierarchy.js";
import { fitsUnder, MAX_DEPTH } from "../engine/levels.js";
import type { LayoutNode } from "../engine/node.js";
import { partsOf } from "../engine/parts.js";
import { pathOf } from "../engine/paths.js";
import { Flag } from "../engine/slots.js";
import { childrenOf, isUnseen, knownTree, plantTree, treeOf, walk } from "../engine/tree.js";
import { beforeLeaving, edited, prepare, restructure } from "../reactive/edit.js";
import { isolate } from "../reactive/scheduler.js";
import { existingSession } from "../reactive/session.js";
import { updateStored, type Storage } from "../reactive/stored-signal.js";
import { rehome, watchesOf } from "../reactive/watch.js";
import { check, refusal, uniform, type OptionSpec } from "../values/options.js";
import { passDown, readOnlyStorage } from "./node-fields.js";

export const PARENT: Storage<LayoutNode, object | null> = readOnlyStorage(
  "parent",
  (node) => node.parent?.transform ?? null,
);

const NO_CHILDREN: readonly object[] = /* @__PURE__ */ Object.freeze([]);

export const CHILDREN: Storage<LayoutNode, readonly object[]> = readOnlyStorage("children", (node) => {
  if (node.first === null) return NO_CHILDREN;
  const children = new Array<object>(node.childCount);
  for (let i = 0, child: LayoutNode | null = node.first; child !== null; child = child.next)
    children[i++] = child.transform;
  return Object.freeze(children);
});

type ChildListener = (child: LayoutNode) => void;

const childListeners = /* @__PURE__ */ new WeakMap<LayoutNode, Set<ChildListener>>();

/**
 * Tells of each child that joins, leaves or changes place, without the cost of a new list. The listener is called in
 * the middle of the edit, and must read no layout.
 */
export function watchChildren(parent: LayoutNode, listener: ChildListener): () => void {
  const listeners = childListeners.get(parent) ?? new Set();
  childListeners.set(parent, listeners.add(listener));
  listened = true;
  return () => void listeners.delete(listener);
}

/** Spares the look-up to a program that renders no tree. */
let listened = false;

function childMoved(parent: LayoutNode, child: LayoutNode): void {
  updateStored(parent, CHILDREN, true);
  if (listened) childListeners.get(parent)?.forEach((listener) => listener(child));
}

/** Throws unless `child` may go under `parent`, or `gap` levels further down. */
export function checkMove(child: LayoutNode, parent: LayoutNode, gap: number = 0): void {
  // Each ancestor has more levels than the last, so the child cannot be above one that has as many as it does.
  let above: LayoutNode | null = parent;
  while (above !== null && above.levels < child.levels) above = above.parent;
  if (above === child) throw parentCycle(child, parent);
  if (!fitsUnder(child, parent, gap)) throw tooDeep(child);
}

function parentCycle(child: LayoutNode, parent: LayoutNode): Error {
  const where = parent === child ? "itself" : `its own descendant "${pathOf(parent)}". Detach that first`;
  return refusal(child, "parent-cycle", "parent", `cannot go under ${where}.`);
}

function tooDeep(node: LayoutNode): Error {
  return refusal(node, "too-deep", "parent", `the tree would be more than ${MAX_DEPTH} levels deep. Flatten it.`);
}

function releasesOnMove(child: LayoutNode, parent: LayoutNode | null): boolean {
  if (child.flags & Flag.Member) return true;
  if (child.flags & Flag.Special && child.claims.some((claim) => claim.fitter?.followsParent)) return true;
  return (child.flags & Flag.Live) !== 0 && parent !== null && (parent.flags & Flag.Live) === 0;
}

/** Moves a checked child in front of `before`, or to the end. Call inside an edit, unless both are unseen. */
export function moveNode(child: LayoutNode, parent: LayoutNode | null, before: LayoutNode | null): void {
  const old = child.parent;
  if (old !== parent) {
    if (releasesOnMove(child, parent)) beforeLeaving(child);
    graft(child, parent, before);
    return;
  }
  if (parent === null || child.next === before) return;
  reorder(child, parent, before);
  childMoved(parent, child);
}

/** The change of parent itself, with the trees' shared state following it. */
function graft(child: LayoutNode, parent: LayoutNode | null, before: LayoutNode | null): void {
  const old = child.parent;
  const from = knownTree(child);
  const { root } = from;
  const session = existingSession(from);

  from.root = from.session = null;
  if (old !== null) unlink(child, old);
  if (parent !== null) link(child, parent, before);
  if (old !== null) {
    plantTree(root!, session);
    edited(root!);
    // It has been seen, so it needs a tree.
    treeOf(child);
  } else {
    session?.edited();
  }
  if (session !== null && session !== knownTree(child).session) rehome(child, session, old === null);

  passDown(child);
  if (child.flags & Flag.Special)
    for (const { component } of partsOf(child)) if (component.followsParent) component.sync();
  updateStored(child, PARENT);
  if (old !== null) childMoved(old, child);
  if (parent !== null) childMoved(parent, child);
  edited(parent ?? child);
}

/** Makes a checked node the last child of one that is being built. */
export function adopt(child: LayoutNode, parent: LayoutNode): void {
  const differs = (child.flags & Flag.Special) | ((child.flags ^ parent.flags) & (Flag.Live | Flag.Mirrored));
  if (differs === 0 && isUnseen(child) && isUnseen(parent)) return link(child, parent, null);
  // What is declared under an inactive node has never been driven, as in a scene that was just loaded.
  const neverDriven = child.parent === null && (child.flags & Flag.Built) === 0 && (parent.flags & Flag.Live) === 0;
  (neverDriven ? graft : moveNode)(child, parent, null);
}

const INDEX: OptionSpec = /* @__PURE__ */ uniform({ kind: "number", default: 0, min: 0, integer: true });

/** Puts `child` under `parent` at `index`, or last; or detaches it. */
export function setParent(child: LayoutNode, parent: LayoutNode | null, index?: number): void {
  if (index !== undefined) check(INDEX, index, child, "index");
  isolate(() => {
    if (parent !== null) prepare(parent, "children");
    restructure(child, "parent", () => {
      if (parent !== null && parent !== child.parent) checkMove(child, parent);
      moveNode(child, parent, parent === null || index === undefined ? null : childAt(parent, index, child));
    });
  });
}

/** Throws unless these can be `parent`'s children, with `parent` itself under `above` if that is given. */
export function checkChildren(parent: LayoutNode, children: readonly LayoutNode[], above: LayoutNode | null): void {
  for (let i = 0; i < children.length; i++) {
    const child = children[i];
    prepare(child, "parent");
    if (above !== null) checkMove(child, above, 1);
    else if (child.parent !== parent) checkMove(child, parent);
  }
  const twice = firstRepeat(children);
  if (twice) throw refusal(parent, "duplicate-child", "children", `"${pathOf(twice)}" is listed twice as a child.`);
}

/** Borrows the sign of each node's `index` as a mark, which is several times quicker than a Set. */
function firstRepeat(nodes: readonly LayoutNode[]): LayoutNode | null {
  let repeat: LayoutNode | null = null;
  for (let i = 0; i < nodes.length; i++) {
    if (nodes[i].index < 0) repeat ??= nodes[i];
    else nodes[i].index = ~nodes[i].index;
  }
  for (let i = 0; i < nodes.length; i++) if (nodes[i].index < 0) nodes[i].index = ~nodes[i].index;
  return repeat;
}

export function setChildren(parent: LayoutNode, children: readonly LayoutNode[]): void {
  isolate(() => {
    checkChildren(parent, children, null);
    restructure(parent, "children", () => {
      const kept = new Set(children);
      for (const child of childrenOf(parent)) if (!kept.has(child)) moveNode(child, null, null);
      let cursor = parent.first;
      for (const child of children) {
        if (child === cursor) cursor = cursor.next;
        else moveNode(child, parent, cursor);
      }
    });
  });
}

export function dispose(node: LayoutNode): void {
  restructure(node, "parent", () => {
    moveNode(node, null, null);
    walk(node, cutLoose);
  });
}

function cutLoose(node: LayoutNode): void {
  node.flags |= Flag.Disposed;
  if (node.firstFollower !== null) for (const watch of watchesOf(node)) watch.dispose();
}
