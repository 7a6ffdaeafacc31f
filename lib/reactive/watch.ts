import { computed, type ReadonlySignal } from "@preact/signals-core";
import type { Follower } from "../engine/contracts.js";
import type { LayoutNode } from "../engine/node.js";
import { treeOf, walk, type Tree } from "../engine/tree.js";
import { Hub } from "./hub.js";
import { atBatchEnd, startHub } from "./scheduler.js";
import { sessionOf, type Job, type Phase, type Session } from "./session.js";

let ids = 0;

/** A node's subscription to the application's signals. */
export abstract class Watch implements Job, Follower {
  readonly id: number = ids++;
  node: LayoutNode | null = null;
  hub: Hub<Job> | null = null;
  index: number = 0;
  stale: boolean = false;
  readonly cell: ReadonlySignal<void> = computed(() => this.evaluate());

  /** Reads the signals, and calls `report` if there is something to apply. Never throws. */
  protected abstract evaluate(): void;
  abstract phase(): Phase;
  abstract apply(): void;

  get isEffect(): boolean {
    return false;
  }

  resume(properties: number): void;
  resume(): void {}

  protected report(): void {
    this.stale = true;
    this.hub?.report(this);
  }

  attach(node: LayoutNode): void {
    this.node = node;
    node.followers = node.followers.concat(this);
    join(this, sessionOf(treeOf(node)));
  }

  detach(): void {
    if (this.node === null) return;
    this.node.followers = this.node.followers.filter((other) => other !== this);
    this.hub!.remove(this);
    this.node = null;
    this.stale = false;
  }

  /** Ends it for good. */
  dispose(): void {
    this.detach();
  }
}

export function watchesOf(node: LayoutNode): readonly Watch[] {
  return node.followers as readonly Watch[];
}

function join(watch: Job, session: Session): void {
  const hub = (session.hub ??= new Hub());
  if (hub.members.length === 0) atBatchEnd(() => startHub(hub));
  watch.hub?.remove(watch);
  hub.add(watch);
}

/** Takes a subtree's subscriptions along to the tree that it has moved to. `whole` if it was a tree of its own. */
export function rehome(node: LayoutNode, from: Session, whole: boolean, tree: Tree): void {
  let { hub } = from;
  if (hub === null || hub.members.length === 0) return;
  if (!whole) return walk(node, (each) => watchesOf(each).forEach((watch) => join(watch, sessionOf(tree))));
  const to = sessionOf(tree);
  // The smaller joins the larger, so that building from the leaves up stays near linear.
  if (hub.members.length > (to.hub?.members.length ?? 0)) [hub, to.hub] = [to.hub, hub];
  for (const watch of hub?.members.toReversed() ?? []) join(watch, to);
}
