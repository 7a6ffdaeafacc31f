import { batch, effect, signal, untracked, type Signal } from "@preact/signals-core";
import type { Outlet } from "../engine/contracts.js";
import { NONE, type LayoutNode } from "../engine/node.js";
import { addOutlet, removeOutlet } from "../engine/outlets.js";
import { isWithin } from "../engine/tree.js";
import { catchUp } from "../reactive/settle.js";
import { stateOf, transformOf } from "../transform/handles.js";
import type { RectTransform } from "../transform/rect-transform.js";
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

/**
 * Keeps a view for every node of a tree, nested and ordered as the nodes are, inside `host`. A node that moves within
 * the tree keeps its view, and a new order is reached with the fewest moves.
 */
export function followTree<View>(root: RectTransform, host: View, renderer: TreeRenderer<View>): Stop {
  const tree = new ViewTree(stateOf(root), renderer);
  return startAll(
    () => () => tree.destroyAll(),
    () => {
      const { view } = batch(() => untracked(() => tree.entryOf(tree.root)));
      renderer.insert(view, host, null);
      return () => renderer.remove(view, host);
    },
    () =>
      effect(() => {
        void tree.bell.value;
        untracked(() => tree.update());
      }),
  );
}

/** A node's view. It is among the node's outlets, where it is found, and hears of the node's children. */
class Entry<View> implements Outlet {
  sibling: Outlet | null = null;
  readonly tree: ViewTree<View>;
  readonly node: LayoutNode;
  readonly view: View;
  /** Its place among its tree's entries, or -1 once it is destroyed. */
  place: number;
  parent: Entry<View> | null = null;
  /** The children whose views are in this one, in order. */
  children: readonly Entry<View>[] = NONE;
  /** So many of them, from the first, are known to be in place. An edit at the end need not look at those. */
  inPlace: number = 0;
  /** While its parent's children are being arranged: where it was among them. */
  oldIndex: number = -1;
  /** Whether its children have changed. */
  queued: boolean = false;
  stop: Stop | undefined = undefined;

  constructor(tree: ViewTree<View>, node: LayoutNode, view: View, place: number) {
    this.tree = tree;
    this.node = node;
    this.view = view;
    this.place = place;
  }

  publish(): void {}

  childMoved(child: LayoutNode): void {
    const { tree } = this;
    const known = tree.find(child);
    const leftOrLast = child.parent !== this.node || child.next === null;
    if (tree.updating || !leftOrLast) this.inPlace = 0;
    else if (known?.parent === this) this.inPlace = this.children[this.inPlace - 1] === known ? this.inPlace - 1 : 0;
    tree.enqueue(this);
    if (!tree.updating) tree.bell.value = tree.bell.peek() + 1;
  }
}

class ViewTree<View> {
  readonly root: LayoutNode;
  readonly bell: Signal<number> = signal(0);
  updating: boolean = false;
  private readonly renderer: TreeRenderer<View>;
  private readonly entries: Entry<View>[] = [];
  private queue: Entry<View>[] = [];
  /** Taken out during an update, and freed at its end unless they have found a new parent. */
  private readonly loose: Entry<View>[] = [];

  constructor(root: LayoutNode, renderer: TreeRenderer<View>) {
    this.root = root;
    this.renderer = renderer;
  }

  find(node: LayoutNode): Entry<View> | null {
    let outlet = node.outlets;
    while (outlet !== null && (outlet as Entry<View>).tree !== this) outlet = outlet.sibling;
    return outlet as Entry<View> | null;
  }

  entryOf(node: LayoutNode): Entry<View> {
    const known = this.find(node);
    if (known !== null) return known;
    const entry = new Entry(this, node, this.renderer.create(transformOf(node)), this.entries.length);
    this.entries.push(entry);
    addOutlet(node, entry);
    if (node.first !== null) this.enqueue(entry);
    entry.stop = this.renderer.bind(transformOf(node), entry.view);
    return entry;
  }

  enqueue(entry: Entry<View>): void {
    if (!entry.queued) this.queue.push(entry);
    entry.queued = true;
  }

  update(): void {
    // Lists may be about to edit their children.
    catchUp(this.root, "children");
    this.updating = true;
    try {
      // New entries, and edits that the renderer makes, call for another round.
      while ((this.queue = this.queue.filter(isQueued)).length > 0) this.round(this.queue.slice());
    } finally {
      this.updating = false;
      for (const entry of this.loose.splice(0)) if (entry.parent === null) this.destroy(entry);
    }
  }

  private round(entries: readonly Entry<View>[]): void {
    // Every removal goes first, so that a child that has become its parent's parent is never inside itself.
    for (const entry of entries) this.takeOutLeavers(entry);
    for (const entry of entries) {
      if (!entry.queued) continue;
      entry.queued = false;
      if (!isWithin(entry.node, this.root)) continue;
      if (entry.children.length === 0) this.fill(entry);
      else this.arrange(entry);
      // The renderer may have edited them meanwhile.
      entry.inPlace = entry.queued ? 0 : entry.children.length;
    }
  }

  /** A new view has nothing to compare, and mounting a tree is measurably faster for not trying. */
  private fill(entry: Entry<View>): void {
    const children: Entry<View>[] = (entry.children = []);
    for (const node of childrenFrom(entry.node, 0)) {
      const child = this.entryOf(node);
      this.renderer.insert(child.view, entry.view, null);
      child.parent = entry;
      children.push(child);
    }
  }

  private arrange(entry: Entry<View>): void {
    this.takeOutLeavers(entry);
    const old = entry.children as Entry<View>[];
    const { start, end, nodes } = differenceOf(entry);
    // In case the renderer throws.
    entry.inPlace = 0;
    const middle = nodes.map((node) => this.entryOf(node));
    for (const child of middle) child.oldIndex = -1;
    for (let i = start; i < end; i++) if (old[i].parent === entry) old[i].oldIndex = i;
    const stays = longestRun(middle.map((child) => child.oldIndex));
    // Forwards, so that filling an empty view is a run of appends.
    for (let i = 0, anchor = 0; i < middle.length; i++) {
      if (stays[i]) continue;
      while (anchor < middle.length && (anchor < i || !stays[anchor])) anchor++;
      this.renderer.insert(middle[i].view, entry.view, (middle[anchor] ?? old[end])?.view ?? null);
      middle[i].parent = entry;
    }
    const rest = old.slice(end);
    old.length = start;
    for (const child of middle.concat(rest)) old.push(child);
  }

  private takeOutLeavers(entry: Entry<View>): void {
    // Backwards, as in `destroy`, so that a renderer that keeps an array shifts nothing.
    for (let i = entry.children.length; i-- > entry.inPlace;) {
      const child = entry.children[i];
      if (child.parent !== entry || child.node.parent === entry.node) continue;
      this.renderer.remove(child.view, entry.view);
      child.parent = null;
      this.loose.push(child);
    }
  }

  private destroy(entry: Entry<View>): void {
    if (entry.place < 0) return;
    const last = this.entries.pop()!;
    if (last !== entry) (this.entries[entry.place] = last).place = entry.place;
    entry.place = -1;
    entry.queued = false;
    removeOutlet(entry.node, entry);
    entry.stop?.();
    const { children } = entry;
    for (let i = children.length; i-- > 0;) if (children[i].parent === entry) this.destroy(children[i]);
    this.renderer.destroy?.(entry.view);
  }

  /** The root's entry is first. Any that are left after it were never placed, because the renderer threw. */
  destroyAll(): void {
    while (this.entries.length > 0) this.destroy(this.entries[0]);
  }
}

const isQueued = (entry: { readonly queued: boolean }): boolean => entry.queued;

/** An entry's children from `start` up to `end` have given way to these `nodes`. Most changes leave both ends alone. */
function differenceOf<View>(entry: Entry<View>): { start: number; end: number; nodes: LayoutNode[] } {
  const { node, children, inPlace } = entry;
  // A view may have been taken out, though its node has come back.
  const shows = (child: Entry<View>, wanted: LayoutNode): boolean => child.node === wanted && child.parent === entry;
  const nodes = childrenFrom(node, inPlace);
  const shared = Math.min(children.length - inPlace, nodes.length);
  let head = 0;
  let tail = 0;
  while (head < shared && shows(children[inPlace + head], nodes[head])) head++;
  while (head + tail < shared && shows(children[children.length - 1 - tail], nodes[nodes.length - 1 - tail])) tail++;
  return { start: inPlace + head, end: children.length - tail, nodes: nodes.slice(head, nodes.length - tail) };
}

function childrenFrom(parent: LayoutNode, index: number): LayoutNode[] {
  const nodes = new Array<LayoutNode>(parent.childCount - index);
  for (let i = nodes.length, child = parent.last; i > 0; child = child!.previous) nodes[--i] = child!;
  return nodes;
}
