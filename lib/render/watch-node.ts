import { announce, countWatchers, watch } from "../engine/announcements.js";
import type { Outlet } from "../engine/contracts.js";
import type { LayoutNode } from "../engine/node.js";
import { addOutlet, removeOutlet } from "../engine/outlets.js";
import { Flag } from "../engine/slots.js";
import { isolate } from "../reactive/batching.js";
import { bell, fail } from "../reactive/scheduler.js";
import { settle, WORLD } from "../reactive/settle.js";
import { hasSources, HeldEffect } from "../reactive/signals-core.js";

// Renderers follow a tree through the engine's own list of changed nodes, with no signal or effect for each.

/** Has a node's watchers updated, though the engine knows of no change. */
export function alert(node: LayoutNode): void {
  announce(node, Flag.Edited);
  bell.ring();
}

/** Has a node announced when a signal changes. */
class Alarm extends HeldEffect {
  node: LayoutNode | null = null;

  protected notified(): void {
    if (this.node !== null) alert(this.node);
  }
}

/** Lent to each watcher in turn. Only one that reads a signal keeps it. */
let spare: Alarm | null = null;

/** Is updated at the end of each batch in which anything about its node may have changed. */
export abstract class NodeWatcher implements Outlet {
  sibling: Outlet | null = null;
  protected readonly node: LayoutNode;
  private readonly inWorld: boolean;
  private alarm: Alarm | null = null;
  private watching: boolean = false;

  /** With `inWorld`, it is updated when an ancestor moves too. */
  constructor(node: LayoutNode, inWorld: boolean) {
    this.node = node;
    this.inWorld = inWorld;
  }

  /** Called on a settled node, with no effect tracking it. Unless it was `edited`, only its numbers have changed. */
  protected abstract update(edited: boolean): void;

  protected abstract stopped(): void;

  /** Updates it now, and then until the returned function is called. */
  start(): () => void {
    const { node } = this;
    addOutlet(node, this);
    this.watching = true;
    watch(node, this.inWorld);
    try {
      isolate(this.begin.bind(this));
    } catch (error) {
      this.stop();
      throw error;
    }
    return this.stop.bind(this);
  }

  private begin(): void {
    settle(this.node, WORLD);
    this.update(true);
  }

  publish(edited: boolean): void {
    try {
      if (this.watching) settle(this.node, WORLD);
      if (this.watching) this.update(edited);
    } catch (error) {
      fail(this, error);
    }
  }

  /** Runs `read`, and has it updated when a signal that this read changes. */
  protected following<T>(read: () => T): T {
    const alarm = this.alarm ?? spare ?? new Alarm();
    if (alarm === spare) spare = null;
    try {
      return alarm.follow(read);
    } finally {
      this.alarm = hasSources(alarm) ? alarm : null;
      alarm.node = this.alarm && this.node;
      if (this.alarm === null) spare = alarm;
    }
  }

  private stop(): void {
    if (!this.watching) return;
    this.watching = false;
    this.alarm?.dispose();
    removeOutlet(this.node, this);
    countWatchers(this.node, -1, this.inWorld);
    this.stopped();
  }
}
