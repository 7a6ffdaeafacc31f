import { computed, type ReadonlySignal } from "@preact/signals-core";
import type { Follower } from "../engine/contracts.js";
import type { LayoutNode } from "../engine/node.js";
import { treeOf, walk } from "../engine/tree.js";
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
  nextFollower: Watch | null = null;
  private previousFollower: Watch | null = null;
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
    const next = (this.nextFollower = node.firstFollower as Watch | null);
    if (next !== null) next.previousFollower = this;
    node.firstFollower = this;
    join(this, sessionOf(treeOf(node)));
  }

  detach(): void {
    const { node, previousFollower: previous, nextFollower: next } = this;
    if (node === null) return;
    if (previous === null) node.firstFollower = next;
    else previous.nextFollower = next;
    if (next !== null) next.previousFollower = previous;
    this.hub!.remove(this);
    this.node = this.nextFollower = this.previousFollower = null;
    this.stale = false;
  }

  /** Ends it for good. */
  dispose(): void {
    this.detach();
  }
}

/** A node's subscriptions, the oldest first. */
export function watchesOf(node: LayoutNode): readonly Watch[] {
  const watches: Watch[] = [];
  for (let watch = node.firstFollower as Watch | null; watch !== null; watch = watch.nextFollower) watches.push(watch);
  return watches.reverse();
}

function join(watch: Job, session: Session): void {
  const hub = (session.hub ??= new Hub());
  if (hub.members.length === 0) startLater(hub);
  hub.add(watch);
}

function startLater(hub: Hub<Job>): void {
  atBatchEnd(() => startHub(hub));
}

/** Takes a subtree's subscriptions along to the tree that it has moved to. `whole` if it was a tree of its own. */
export function rehome(node: LayoutNode, from: Session, whole: boolean): void {
  let { hub } = from;
  if (hub === null || hub.members.length === 0) return;
  const to = sessionOf(treeOf(node));
  if (!whole) {
    return walk(node, (each) => {
      for (const watch of watchesOf(each)) {
        watch.hub!.remove(watch);
        join(watch, to);
      }
    });
  }
  // The smaller joins the larger, so that building from the leaves up stays near linear.
  if (hub.members.length > (to.hub?.members.length ?? 0)) [hub, to.hub] = [to.hub, hub];
  for (const watch of hub?.clear() ?? []) join(watch, to);
}
