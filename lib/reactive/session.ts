import { Signal, type SignalOptions } from "@preact/signals-core";
import type { LayoutNode } from "../engine/node.js";
import type { Tree } from "../engine/tree.js";
import type { Hub, Subscription } from "./hub.js";

/** The order in which changes are applied: whatever a driver is about to lose must be up to date first. */
export const enum Phase {
  Value,
  Release,
  Effect,
}

/** A subscription, as the scheduler sees it. */
export interface Job extends Subscription {
  readonly node: LayoutNode | null;
  /** Breaks ties, so that the order of changes does not depend on the order in which they were noticed. */
  readonly id: number;
  phase(): Phase;
  apply(): void;
}

let revisions = 0;

/**
 * A computed that gains a subscriber brings its dependency on the revision along, and would then run after every
 * edit. Moving the revision on makes it run at once, now subscribed, and so drop that dependency.
 */
const REVISION_OPTIONS: SignalOptions<number> = {
  watched() {
    this.value = ++revisions;
  },
};

/** A tree's reactive state, made when first needed. */
export class Session {
  hub: Hub<Job> | null = null;
  /** Whether it is in the scheduler's queue. */
  scheduled: boolean = false;
  /** The scheduler's moment, if its edits since then have all been structural and began with a rebuild. */
  leavingAt: number = -1;
  private revision: Signal<number> | null = null;
  private revisionRead: boolean = false;

  /**
   * A tree that nothing subscribes to is not rebuilt until it is read. A computed with no subscriber would never
   * notice, as it only compares its sources' versions; so it is made to depend on every edit.
   */
  dependOnEdits(): void {
    this.revisionRead = true;
    void (this.revision ??= new Signal(0, REVISION_OPTIONS)).value;
  }

  edited(): void {
    if (!this.revisionRead) return;
    this.revisionRead = false;
    this.revision!.value = ++revisions;
  }
}

export function sessionOf(tree: Tree): Session {
  return (tree.session ??= new Session()) as Session;
}

export function existingSession(tree: Tree): Session | null {
  return tree.session as Session | null;
}
