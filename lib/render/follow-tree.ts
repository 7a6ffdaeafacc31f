import { batch, effect, signal, untracked } from "@preact/signals-core";
import { stateOf, type RectTransform } from "../transform/rect-transform.js";
import { longestRun } from "./longest-run.js";
import { startAll, type Stop } from "./stop.js";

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
  children: readonly Entry<View>[];
  /** Their nodes, which are quicker to compare. */
  nodes: readonly RectTransform[];
  parent: Entry<View> | null;
  stop: Stop;
}

/**
 * Keeps a view for every node of a tree, nested and ordered as the nodes are, inside `host`. A node that moves within
 * the tree keeps its view, and a new order is reached with the fewest moves.
 */
export function followTree<View>(root: RectTransform, host: View, renderer: TreeRenderer<View>): Stop {
  stateOf(root);
  const entries = new Map<RectTransform, Entry<View>>();
  const changed = new Set<Entry<View>>();
  const bell = signal(0);
  let updating = false;

  function entryOf(node: RectTransform): Entry<View> {
    const known = entries.get(node);
    if (known !== undefined) return known;
    const entry: Entry<View> = { node, view: renderer.create(node), children: [], nodes: [], parent: null, stop() {} };
    entries.set(node, entry);
    const watchChildren = (): void => {
      if (node.children.value.length + entry.children.length === 0) return;
      changed.add(entry);
      if (!updating) bell.value = bell.peek() + 1;
    };
    entry.stop = startAll(
      () => renderer.bind(node, entry.view),
      () => effect(watchChildren),
    );
    return entry;
  }

  function takeOut(entry: Entry<View>): void {
    renderer.remove(entry.view, entry.parent!.view);
    entry.parent = null;
  }

  function arrange(entry: Entry<View>): void {
    const all = entry.node.children.value;
    const { start, old, nodes } = differenceOf(entry);
    const places = new Map(old.map((child, i) => [child, i]));
    const middle = nodes.map(entryOf);
    const after = entry.children[start + old.length];
    const staying = longestRun(middle.map((child) => places.get(child) ?? -1));
    // Forwards, so that filling an empty view is a run of appends.
    let anchor = 0;
    middle.forEach((child, i) => {
      if (staying.has(i)) return;
      while (anchor < middle.length && (anchor < i || !staying.has(anchor))) anchor++;
      renderer.insert(child.view, entry.view, (middle[anchor] ?? after)?.view ?? null);
      child.parent = entry;
    });
    entry.nodes = all;
    entry.children = entry.children.slice(0, start).concat(middle, entry.children.slice(start + old.length));
  }

  function destroy(entry: Entry<View>): void {
    entries.delete(entry.node);
    changed.delete(entry);
    entry.stop();
    for (const child of entry.children) if (child.parent === entry) destroy(child);
    renderer.destroy?.(entry.view);
  }

  /** Every removal goes first, so that a child that has become its parent's parent is never inside itself. */
  function update(): void {
    const loose: Entry<View>[] = [];
    for (const entry of changed) {
      for (const child of differenceOf(entry).old) {
        if (child.parent !== entry || child.node.parent.value === entry.node) continue;
        takeOut(child);
        loose.push(child);
      }
    }
    updating = true;
    try {
      // New entries join the set as it is walked.
      for (const entry of changed) {
        changed.delete(entry);
        if (isUnder(entry.node, root)) arrange(entry);
      }
    } finally {
      updating = false;
      for (const entry of loose) if (entry.parent === null) destroy(entry);
    }
  }

  return startAll(
    () => () => {
      const top = entries.get(root);
      if (top !== undefined) destroy(top);
      // Some are left only if the renderer threw.
      for (const entry of entries.values()) entry.stop();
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
  const [old, nodes] = [entry.nodes, entry.node.children.value];
  const shared = Math.min(old.length, nodes.length);
  let start = 0;
  let tail = 0;
  while (start < shared && old[start] === nodes[start]) start++;
  while (start + tail < shared && old[old.length - 1 - tail] === nodes[nodes.length - 1 - tail]) tail++;
  return { start, old: entry.children.slice(start, old.length - tail), nodes: nodes.slice(start, nodes.length - tail) };
}

function isUnder(node: RectTransform | null, root: RectTransform): boolean {
  while (node !== null && node !== root) node = node.parent.value;
  return node !== null;
}
