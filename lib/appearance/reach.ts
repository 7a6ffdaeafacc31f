import { Need, settle, WORLD, type Demand } from "../reactive/settle.js";
import type { Outlet } from "../engine/contracts.js";
import { edgeOf, pivotFrom } from "../engine/fields.js";
import { NONE, type LayoutNode } from "../engine/node.js";
import { addOutlet } from "../engine/outlets.js";
import { Flag } from "../engine/slots.js";
import { isOnlyMoved, shownAt } from "../engine/world.js";
import { isClipping } from "../scrolling/rect-mask.js";
import { transformOf } from "../transform/handles.js";
import { boundsOf, type Rect } from "../values/geometry.js";
import { transformBox } from "../values/matrix.js";
import { keepList } from "../values/results.js";
import { BoxIndex } from "./box-index.js";
import { DrawOrder, drawOrderOf } from "./draw-order.js";
import { transitionIn } from "./motion.js";

// A child may lie anywhere, so a search must know how far each subtree reaches. That is worked out on the engine's
// numbers, where signals would be made for every node, and kept until something in the subtree changes.

const isActive = (node: LayoutNode): boolean => (node.flags & Flag.Active) !== 0;

function isLifted(node: LayoutNode): boolean {
  return node.component(DrawOrder) !== null && drawOrderOf(transformOf(node)).lifted;
}

function ownBox(node: LayoutNode): Rect {
  const [x, y] = [edgeOf(node, 0, 0), edgeOf(node, 1, 0)];
  const [right, top] = [edgeOf(node, 0, 1), edgeOf(node, 1, 1)];
  return { x: Math.min(x, right), y: Math.min(y, top), width: Math.abs(right - x), height: Math.abs(top - y) };
}

/** From the parent's top-left corner, so that a parent that grows moves none of its members. */
function inParent(node: LayoutNode, box: Rect | null): Rect | null {
  if (box === null) return null;
  const [x, y] = [pivotFrom(node, 0, 0), pivotFrom(node, 1, 1)];
  if (isOnlyMoved(node)) return { x: box.x + x, y: box.y + y, width: box.width, height: box.height };
  return boundsOf(transformBox(undefined, shownAt(node, x, y), box.x, box.y, box.x + box.width, box.y + box.height));
}

const MEMBERS: Demand = { name: "", need: Need.MeasureX + 1 };

class Reach implements Outlet {
  sibling: Outlet | null = null;
  /** The active children that are not lifted. */
  readonly children: LayoutNode[] = [];
  /** The active descendants that are. */
  lifted: readonly LayoutNode[] = NONE;
  private readonly node: LayoutNode;
  private inactive: LayoutNode[] = [];
  /** The children in which something has changed. Null until they are first listed, and once one comes, goes or moves. */
  private lapsed: Set<Reach> | null = null;
  private listens: boolean = false;
  /** What its parent's reach knows of it: its place in `children`, its `lifted`, and whether its box is still right. */
  private place: number = -1;
  private knownLifted: readonly LayoutNode[] = NONE;
  private isKnown: boolean = false;
  /** The places in `children` that `boxes` has yet to hear of. */
  private changed: number[] = [];
  private boxes: BoxIndex | undefined;

  constructor(node: LayoutNode) {
    this.node = node;
  }

  /** The engine calls this as it clears the node's `bounds`. */
  lapse(): void {
    this.isKnown = false;
    reaches.get(this.node.parent!)?.lapsed?.add(this);
  }

  childMoved(): void {
    this.lapsed = null;
  }

  publish(): void {}

  update(): void {
    if (!this.takeLapsed()) this.list();
    // So many are quicker indexed afresh.
    if (8 * this.changed.length > this.children.length) [this.boxes, this.changed] = [undefined, []];
  }

  /** Looks only at the children that have changed. Returns false if that may not be enough. */
  private takeLapsed(): boolean {
    const { node, lapsed } = this;
    if (lapsed === null || this.inactive.some(isActive)) return false;
    if (node.arrangement !== null) settle(node, MEMBERS);
    if (node.flags & Flag.Resized) return false;
    for (const reach of lapsed) {
      const child = reach.node;
      lapsed.delete(reach);
      if (this.children[reach.place] !== child || !isActive(child) || isLifted(child)) return false;
      if (reachOf(child).lifted !== reach.knownLifted) return false;
      reach.isKnown = true;
      this.changed.push(reach.place);
    }
    return true;
  }

  /** Passes over all the children. */
  private list(): void {
    const { node, children } = this;
    // First, since laying out one may move another.
    for (let child = node.first; child !== null; child = child.next) if (isActive(child)) settle(child, WORLD);
    this.lapsed = node.first && new Set();
    if (node.first !== null && !this.listens) {
      addOutlet(node, this);
      this.listens = true;
    }
    this.inactive = [];
    const lifted: LayoutNode[] = [];
    let count = 0;
    for (let child = node.first; child !== null; child = child.next) {
      if (!isActive(child)) {
        this.inactive.push(child);
        continue;
      }
      const reach = (child.bounds as Reach | null) ?? reachOf(child);
      for (const each of (reach.knownLifted = reach.lifted)) lifted.push(each);
      if (children[count] === child && reach.isKnown) count++;
      else if (isLifted(child)) lifted.push(child);
      else {
        children[(reach.place = count)] = child;
        reach.isKnown = true;
        this.changed.push(count++);
      }
    }
    this.lifted = keepList(this.lifted, lifted);
    while (children.length > count) this.changed.push(--children.length);
  }

  /** Where each of `children` reaches, from the node's top-left corner with y up. */
  get index(): BoxIndex {
    const { children, changed } = this;
    const boxAt = (at: number): Rect | null | undefined =>
      children[at] && inParent(children[at], reachOf(children[at]).box);
    if (this.boxes === undefined || children.length > this.boxes.capacity) {
      this.boxes = new BoxIndex(children.map((_, at) => boxAt(at)));
    } else for (const at of changed) this.boxes.set(at, boxAt(at));
    changed.length = 0;
    return this.boxes;
  }

  /** Round the node and what can be hit under it. Null if a transition may move that anywhere. */
  get box(): Rect | null {
    const { node } = this;
    const own = ownBox(node);
    if (this.children.length === 0 || isClipping(node)) return own;
    if (transitionIn(node)) return null;
    const [x, y] = [edgeOf(node, 0, 0), edgeOf(node, 1, 1)];
    const all = this.index.boundsWith({ ...own, x: own.x - x, y: own.y - y });
    return all && { ...all, x: all.x + x, y: all.y + y };
  }
}

const reaches = /* @__PURE__ */ new WeakMap<LayoutNode, Reach>();

/** Of an active node whose tree has no inputs waiting. The engine clears `bounds` when anything at or under it changes. */
export function reachOf(node: LayoutNode): Reach {
  settle(node, WORLD);
  if (node.bounds === null) {
    const reach = reaches.get(node) ?? new Reach(node);
    reaches.set(node, reach);
    reach.update();
    node.bounds = reach;
  }
  return node.bounds as Reach;
}
