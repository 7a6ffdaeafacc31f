import type { LayoutNode } from "../engine/node.js";
import { observer } from "../engine/observer.js";
import { rebuild } from "../engine/rebuilder.js";
import { Flag } from "../engine/slots.js";
import { knownTree, treeOf } from "../engine/tree.js";
import { outdateWorld } from "../engine/world.js";
import { refusal } from "../values/options.js";
import { isolate, moment, pause, ring, schedule, takeChanges } from "./scheduler.js";
import { existingSession, sessionOf } from "./session.js";

/** Gets a node's tree ready to be changed: earlier writes to the signals that it follows go first. */
export function prepare(node: LayoutNode, field: string): void {
  const tree = knownTree(node);
  if (tree.rebuilding) {
    const advice = "Measure and arrange callbacks only read; make the change in an effect.";
    throw refusal(
      node,
      "edit-during-layout",
      field,
      `${field} was changed while its tree was being laid out. ${advice}`,
    );
  }
  takeChanges(tree, false);
  observer?.("write", node, field);
}

/** Lets readers and subscribers know that a node's tree has changed. */
export function edited(node: LayoutNode): void {
  const tree = node.watchers > 0 ? treeOf(node) : knownTree(node);
  outdateWorld();
  existingSession(tree)?.edited();
  if (tree.root !== null && tree.root.watchers > 0) schedule(tree);
}

/** Changes which nodes are where, active or members. */
export function restructure(node: LayoutNode, field: string, change: () => void): void {
  isolate(applyChange, node, field, change);
}

function applyChange(node: LayoutNode, field: string, change: () => void): void {
  prepare(node, field);
  try {
    pause(change);
  } finally {
    edited(node);
  }
}

/** Makes any other change. */
export function edit(node: LayoutNode, field: string, change: () => void): void {
  const session = existingSession(treeOf(node));
  if (session !== null) session.leavingAt = -1;
  restructure(node, field, change);
}

/**
 * Call before a driver may go away, so that the values that it leaves behind are the same whether or not anything was
 * watching. Subscribers hear nothing yet.
 */
export function beforeRelease(node: LayoutNode): void {
  try {
    rebuild(treeOf(node));
  } catch {
    // This edit may be the one that removes the failing callback. If it is not, the next read throws.
  }
}

/**
 * The same, before a node is moved, deactivated or ignored, or its group is disabled. Nodes that leave one after another
 * in a batch, with no read between, share one rebuild, and so keep the values that they had when the first left.
 */
export function beforeLeaving(node: LayoutNode): void {
  const session = sessionOf(treeOf(node));
  if (session.leavingAt === moment && (node.flags & Flag.Queued) === 0) return;
  beforeRelease(node);
  session.leavingAt = moment;
  ring();
}
