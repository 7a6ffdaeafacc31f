import { batch, effect, signal, untracked } from "@preact/signals-core";
import type { LayoutNode } from "../engine/node.js";
import { isWithin } from "../engine/tree.js";
import { catchUp } from "../reactive/settle.js";
import { stateOf } from "../transform/handles.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { longestRun } from "./longest-run.js";
import { startAll, type Stop } from "./stop.js";
import { watchChildren } from "./watch-node.js";

/** How a renderer makes and nests its views. */
export interface TreeRenderer<View> {
  create(node: RectTransform): View;
  /** Starts keeping the view up to date, usually by `followNode`. Stopped when the node leaves the tree. */
  bind(node: RectTransform, view: View): Stop;
  /** Puts a view in front of `before`, or last. It may be in `parent` already. */
  insert(view: View, parent: View, before: View | null): void;
  remove(view: View, parent: View): void;
  /** Frees the view of a node that has left the tree. */
  destroy?(view: View): void;
}

interface Entry<View> {
  readonly node: RectTransform;
  readonly view: View;
  /** The children whose views are in this one, in order. */
  readonly children: Entry<View>[];
  /** So many of them, from the first, are known to be in place. An edit at the end need not look at those. */
  inPlace: number;
  parent: Entry<View> | null;
  stop: Stop;
  unwatch: Stop;
}

const noop: Stop = () => {};

/**
 * Keeps a view for every node of a tree, nested and ordered as the nodes are, inside `host`. A node that moves within
 * the tree keeps its view, and a new order is reached with the fewest moves.
 */
export function followTree<View>(root: RectTransform, host: View, renderer: TreeRenderer<View>): Stop {
  stateOf(root);
  const entries = new Map<RectTransform, Entry<View>>();
  const changed = new Set<Entry<View>>();
  /** Taken out during an update, and freed at its end unless they have found a new parent. */
  const loose = new Set<Entry<View>>();
  const bell = signal(0);
  let updating = false;

  function entryOf(node: RectTransform): Entry<View> {
    const known = entries.get(node);
    if (known !== undefined) return known;
    const entry: Entry<View> = {
      node,
      view: renderer.create(node),
      children: [],
      inPlace: 0,
      parent: null,
      stop: noop,
      unwatch: noop,
    };
    entries.set(node, entry);
    if (stateOf(node).first !== null) changed.add(entry);
    entry.unwatch = watchChildren(stateOf(node), (child) => onMove(entry, child));
    entry.stop = renderer.bind(node, entry.view) ?? noop;
    return entry;
  }

  function onMove(entry: Entry<View>, child: LayoutNode): void {
    const known = entries.get(child.transform as RectTransform);
    const leftOrLast = child.parent?.transform !== entry.node || child.next === null;
    if (updating || !leftOrLast) entry.inPlace = 0;
    else if (known?.parent === entry)
      entry.inPlace = entry.children[entry.inPlace - 1] === known ? entry.inPlace - 1 : 0;
    changed.add(entry);
    if (!updating) bell.value = bell.peek() + 1;
  }

  /** A new view has nothing to compare, and mounting a tree is measurably faster for not trying. */
  function fill(entry: Entry<View>): void {
    for (const node of childrenFrom(stateOf(entry.node), 0)) {
      const child = entryOf(node);
      renderer.insert(child.view, entry.view, null);
      child.parent = entry;
      entry.children.push(child);
    }
  }

  function arrange(entry: Entry<View>): void {
    const { start, old, nodes } = differenceOf(entry);
    const rest = entry.children.slice(start + old.length);
    takeOutLeavers(entry, old);
    const places = new Map(old.map((child, i) => [child, i]));
    const middle = nodes.map(entryOf);
    const staying = longestRun(middle.map((child) => places.get(child) ?? -1));
    // Forwards, so that filling an empty view is a run of appends.
    let anchor = 0;
    middle.forEach((child, i) => {
      if (staying.has(i)) return;
      while (anchor < middle.length && (anchor < i || !staying.has(anchor))) anchor++;
      renderer.insert(child.view, entry.view, (middle[anchor] ?? rest[0])?.view ?? null);
      child.parent = entry;
    });
    entry.children.length = start;
    for (const child of middle.concat(rest)) entry.children.push(child);
  }

  function destroy(entry: Entry<View>): void {
    entries.delete(entry.node);
    changed.delete(entry);
    entry.unwatch();
    entry.stop();
    for (let i = entry.children.length; i-- > 0;) if (entry.children[i].parent === entry) destroy(entry.children[i]);
    renderer.destroy?.(entry.view);
  }

  function takeOutLeavers(entry: Entry<View>, old: readonly Entry<View>[]): void {
    // Backwards, as in `destroy`, so that a renderer that keeps an array shifts nothing.
    for (const child of old.toReversed()) {
      if (child.parent !== entry || stateOf(child.node).parent?.transform === entry.node) continue;
      renderer.remove(child.view, entry.view);
      child.parent = null;
      loose.add(child);
    }
  }

  function update(): void {
    // Lists may be about to edit their children.
    catchUp(stateOf(root), "children");
    updating = true;
    try {
      // New entries, and edits that the renderer makes, call for another round.
      while (changed.size > 0) {
        // Every removal goes first, so that a child that has become its parent's parent is never inside itself.
        for (const entry of changed) if (entry.children.length > 0) takeOutLeavers(entry, differenceOf(entry).old);
        for (const entry of [...changed]) {
          changed.delete(entry);
          if (!isWithin(stateOf(entry.node), stateOf(root))) continue;
          (entry.children.length === 0 ? fill : arrange)(entry);
          // The renderer may have edited them meanwhile.
          entry.inPlace = changed.has(entry) ? 0 : entry.children.length;
        }
      }
    } finally {
      updating = false;
      for (const entry of loose) if (loose.delete(entry) && entry.parent === null) destroy(entry);
    }
  }

  return startAll(
    () => () => {
      const top = entries.get(root);
      if (top !== undefined) destroy(top);
      // Some are left only if the renderer threw.
      for (const entry of entries.values()) destroy(entry);
    },
    () => {
      const { view } = batch(() => untracked(() => entryOf(root)));
      renderer.insert(view, host, null);
      return () => renderer.remove(view, host);
    },
    () =>
      effect(() => {
        void bell.value;
        untracked(update);
      }),
  );
}

/** From `start`, the `old` children have given way to these `nodes`. Most changes leave both ends alone. */
function differenceOf<View>(entry: Entry<View>): { start: number; old: Entry<View>[]; nodes: RectTransform[] } {
  const old = entry.children.slice(entry.inPlace);
  const nodes = childrenFrom(stateOf(entry.node), entry.inPlace);
  const shared = Math.min(old.length, nodes.length);
  let head = 0;
  let tail = 0;
  while (head < shared && old[head].node === nodes[head]) head++;
  while (head + tail < shared && old[old.length - 1 - tail].node === nodes[nodes.length - 1 - tail]) tail++;
  const start = entry.inPlace + head;
  return { start, old: old.slice(head, old.length - tail), nodes: nodes.slice(head, nodes.length - tail) };
}

function childrenFrom(parent: LayoutNode, index: number): RectTransform[] {
  const nodes = new Array<RectTransform>(parent.childCount - index);
  for (let i = nodes.length, child = parent.last; i > 0; child = child!.previous)
    nodes[--i] = child!.transform as RectTransform;
  return nodes;
}
