import { settle, WORLD } from "../reactive/settle.js";
import { edgeOf, pivotFrom } from "../engine/fields.js";
import type { LayoutNode } from "../engine/node.js";
import { Flag } from "../engine/slots.js";
import { isOnlyMoved, shownAt } from "../engine/world.js";
import { isClipping } from "../scrolling/rect-mask.js";
import { transformOf } from "../transform/handles.js";
import { boundsOf, type Rect } from "../values/geometry.js";
import { transformBox } from "../values/matrix.js";
import { BoxIndex } from "./box-index.js";
import { DrawOrder, drawOrderOf } from "./draw-order.js";
import { transitionIn } from "./motion.js";

// A child may lie anywhere, so a search must know how far each subtree reaches. That is worked out on the engine's
// numbers, where signals would be made for every node, and kept until something in the subtree changes.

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

class Reach {
  /** The active children that are not lifted. */
  readonly children: LayoutNode[] = [];
  /** The active descendants that are. */
  lifted: LayoutNode[] = [];
  private readonly node: LayoutNode;
  /** Counts its updates, and `seen` has each child's count as it was last taken. */
  private version: number = 0;
  private readonly seen: number[] = [];
  /** The places in `children` that `boxes` has yet to hear of. */
  private changed: number[] = [];
  private boxes: BoxIndex | undefined;

  constructor(node: LayoutNode) {
    this.node = node;
  }

  /** Passes over the children, and works only on those that have changed. */
  update(): void {
    const { node, children, seen } = this;
    // First, since laying out one may move another.
    for (let child = node.first; child !== null; child = child.next)
      if (child.flags & Flag.Active) settle(child, WORLD);
    this.version++;
    this.lifted = [];
    let count = 0;
    for (let child = node.first; child !== null; child = child.next) {
      if ((child.flags & Flag.Active) === 0) continue;
      const reach = (child.bounds as Reach | null) ?? reachOf(child);
      for (const each of reach.lifted) this.lifted.push(each);
      if (children[count] === child && seen[count] === reach.version) count++;
      else if (isLifted(child)) this.lifted.push(child);
      else {
        children[count] = child;
        seen[count] = reach.version;
        this.changed.push(count++);
      }
    }
    // So many are quicker indexed afresh.
    if (8 * this.changed.length > count) [this.boxes, this.changed] = [undefined, []];
    while (children.length > count) this.changed.push((children.length = seen.length = children.length - 1));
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
