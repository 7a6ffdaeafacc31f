import { settle, WORLD } from "../reactive/settle.js";
import { edgeOf, localPositionOf } from "../engine/fields.js";
import type { LayoutNode } from "../engine/node.js";
import { Flag } from "../engine/slots.js";
import { shownAt } from "../engine/world.js";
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

function inParent(node: LayoutNode, box: Rect | null): Rect | null {
  if (box === null) return null;
  const matrix = shownAt(node, localPositionOf(node, 0), localPositionOf(node, 1));
  return boundsOf(transformBox(undefined, matrix, box.x, box.y, box.x + box.width, box.y + box.height));
}

class Reach {
  /** The active children that are not lifted. */
  readonly children: LayoutNode[] = [];
  /** The active descendants that are. */
  readonly lifted: LayoutNode[] = [];
  private readonly node: LayoutNode;
  private boxes: BoxIndex | undefined;

  constructor(node: LayoutNode) {
    this.node = node;
    for (let child = node.first; child !== null; child = child.next) {
      if ((child.flags & Flag.Active) === 0) continue;
      (isLifted(child) ? this.lifted : this.children).push(child);
      for (const each of reachOf(child).lifted) this.lifted.push(each);
    }
  }

  /** Where each of `children` reaches, in the node's space. */
  get index(): BoxIndex {
    return (this.boxes ??= new BoxIndex(this.children.map((child) => inParent(child, reachOf(child).box))));
  }

  /** Round the node and what can be hit under it. Null if a transition may move that anywhere. */
  get box(): Rect | null {
    const { node } = this;
    if (this.children.length === 0 || isClipping(node)) return ownBox(node);
    return transitionIn(node) ? null : this.index.boundsWith(ownBox(node));
  }
}

/** Of an active node whose tree has no inputs waiting. The engine forgets it when anything under the node changes. */
export function reachOf(node: LayoutNode): Reach {
  settle(node, WORLD);
  if (node.bounds === null) node.bounds = new Reach(node);
  return node.bounds as Reach;
}
