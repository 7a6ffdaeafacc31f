import type { LayoutNode } from "./node.js";
import { Flag } from "./slots.js";

/** A queue that keeps its storage when it empties, as it does after every edit. */
class Announcements {
  private readonly nodes: (LayoutNode | null)[] = [null];
  private head: number = 0;
  private tail: number = 0;

  get first(): LayoutNode | null {
    return this.nodes[this.head];
  }

  push(node: LayoutNode): void {
    this.nodes[this.tail++] = node;
    if (this.tail === this.nodes.length) this.nodes.push(null);
  }

  /** Drops the first, and returns what was said of it. */
  shift(): number {
    const node = this.first!;
    const how = node.flags & (Flag.Moved | Flag.Shifted);
    node.flags &= ~(Flag.Announced | how);
    this.nodes[this.head++] = null;
    if (this.head === this.tail) this.head = this.tail = 0;
    return how;
  }

  get length(): number {
    return this.tail - this.head;
  }
}

/** Watched nodes whose numbers may have changed since their signals were last refreshed. */
export const announced: Announcements = /* @__PURE__ */ new Announcements();

/** `how` is 0, `Flag.Moved`, `Flag.Shifted` or both, and decides how far the news travels down the tree. */
export function announce(node: LayoutNode, how: number): void {
  node.version++;
  if (node.watchers === 0) return;
  if ((node.flags & Flag.Announced) === 0) announced.push(node);
  node.flags |= Flag.Announced | how;
}

/** Holds back the news from a half-built tree until it has been rebuilt. */
export function withhold(root: LayoutNode): void {
  for (let left = announced.length; left > 0; left--) {
    const node = announced.first!;
    const how = announced.shift();
    let top = node;
    while (top.parent !== null) top = top.parent;
    if (top === root) node.touch(Flag.Withheld);
    else announce(node, how);
  }
}
