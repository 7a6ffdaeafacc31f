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
 * the tree keeps its view, and a new order is reached with the fewest moves. The renderer may edit the tree. If it
 * throws, the error reaches the writer, and what it left undone is tried again at the next change of children.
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
  /** Whether its view is where its parent's `children` say. */
  placed: boolean = false;
  /** The children whose views are in this one, or are to be, in order. */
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
  /** Whether anything has been queued since the round began. */
  private again: boolean = false;
  /** Made or taken out during an update, and freed at its end unless they have found a parent. */
  private readonly loose: Entry<View>[] = [];
  /** What the renderer has thrown, until the rest of the work is done. */
  private readonly errors: unknown[] = [];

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
    if (node !== this.root) this.loose.push(entry);
    try {
      entry.stop = this.renderer.bind(transformOf(node), entry.view);
    } catch (error) {
      this.destroy(entry);
      throw error;
    }
    return entry;
  }

  enqueue(entry: Entry<View>): void {
    if (!entry.queued) this.queue.push(entry);
    entry.queued = this.again = true;
  }

  update(): void {
    // Lists may be about to edit their children.
    catchUp(this.root, "children");
    const failed: Entry<View>[] = [];
    this.updating = true;
    this.attempt(() => {
      // New entries, and edits that the renderer makes, call for another round.
      do this.round(failed);
      while (this.again);
    });
    this.updating = false;
    for (const entry of failed) this.enqueue(entry);
    for (const entry of this.loose.splice(0)) if (entry.parent === null) this.destroy(entry);
    this.queue = this.queue.filter(isQueued);
    this.throwFirstError();
  }

  private round(failed: Entry<View>[]): void {
    this.again = false;
    // Every removal goes first, so that a child that has become its parent's parent is never inside itself.
    for (const entry of this.queue) this.takeOutLeavers(entry);
    if (this.again) return;
    // All are read before the renderer can edit any, so that they describe one tree. A node that has left may come back.
    const differences = this.queue.filter((entry) => entry.queued && isWithin(entry.node, this.root)).map(differenceOf);
    for (const { entry } of differences) entry.queued = false;
    this.queue = this.queue.filter(isQueued);
    for (const difference of differences) {
      const { entry } = difference;
      const done = this.attempt(() => (entry.children.length === 0 ? this.fill(difference) : this.arrange(difference)));
      if (!done) failed.push(entry);
      entry.inPlace = done && !entry.queued ? entry.children.length : 0;
    }
  }

  /** A new view has nothing to compare, and mounting a tree is measurably faster for not trying. */
  private fill({ entry, nodes }: Difference<View>): void {
    const children: Entry<View>[] = (entry.children = []);
    for (const node of nodes) {
      const child = this.entryOf(node);
      this.insert(child, entry, undefined);
      children.push(child);
    }
  }

  private arrange({ entry, start, end, nodes }: Difference<View>): void {
    const children = entry.children as Entry<View>[];
    const middle = nodes.map((node) => this.entryOf(node));
    for (const child of middle) child.oldIndex = -1;
    for (let i = start; i < end; i++) if (isPlacedIn(entry, children[i])) children[i].oldIndex = i;
    const stays = longestRun(middle.map((child) => child.oldIndex));
    // The new order is noted first, so that it is known how far a renderer that throws has got.
    const rest = children.slice(end);
    children.length = start;
    for (const child of middle.concat(rest)) children.push(child);
    middle.forEach((child, i) => (child.placed = stays[i]));
    // Forwards, so that filling an empty view is a run of appends.
    for (let i = 0, anchor = 0; i < middle.length; i++) {
      if (stays[i]) continue;
      while (anchor < middle.length && (anchor < i || !stays[anchor])) anchor++;
      this.insert(middle[i], entry, children[start + anchor]);
    }
  }

  private insert(child: Entry<View>, parent: Entry<View>, before: Entry<View> | undefined): void {
    this.renderer.insert(child.view, parent.view, before?.view ?? null);
    child.parent = parent;
    child.placed = true;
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
    this.attempt(() => entry.stop?.());
    const { children } = entry;
    for (let i = children.length; i-- > 0;) if (children[i].parent === entry) this.destroy(children[i]);
    this.attempt(() => this.renderer.destroy?.(entry.view));
  }

  /** The root's entry is first, and the others are inside it. */
  destroyAll(): void {
    while (this.entries.length > 0) this.destroy(this.entries[0]);
    this.throwFirstError();
  }

  /** Returns whether it threw nothing. */
  private attempt(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      this.errors.push(error);
      return false;
    }
  }

  private throwFirstError(): void {
    if (this.errors.length > 0) throw this.errors.splice(0)[0];
  }
}

const isQueued = (entry: { readonly queued: boolean }): boolean => entry.queued;

/** A view may have been taken out though its node has come back, or have been left behind by a renderer that threw. */
const isPlacedIn = <View>(parent: Entry<View>, child: Entry<View>): boolean => child.parent === parent && child.placed;

/** An entry's children from `start` up to `end` have given way to these `nodes`. Most changes leave both ends alone. */
interface Difference<View> {
  readonly entry: Entry<View>;
  readonly start: number;
  readonly end: number;
  readonly nodes: readonly LayoutNode[];
}

function differenceOf<View>(entry: Entry<View>): Difference<View> {
  const { node, children, inPlace } = entry;
  const shows = (child: Entry<View>, wanted: LayoutNode): boolean => child.node === wanted && isPlacedIn(entry, child);
  const nodes = childrenFrom(node, inPlace);
  const shared = Math.min(children.length - inPlace, nodes.length);
  let head = 0;
  let tail = 0;
  while (head < shared && shows(children[inPlace + head], nodes[head])) head++;
  while (head + tail < shared && shows(children[children.length - 1 - tail], nodes[nodes.length - 1 - tail])) tail++;
  return { entry, start: inPlace + head, end: children.length - tail, nodes: nodes.slice(head, nodes.length - tail) };
}

function childrenFrom(parent: LayoutNode, index: number): LayoutNode[] {
  const nodes = new Array<LayoutNode>(parent.childCount - index);
  for (let i = nodes.length, child = parent.last; i > 0; child = child!.previous) nodes[--i] = child!;
  return nodes;
}
