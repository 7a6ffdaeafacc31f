import { announce, epoch, nextEpoch } from "../engine/announcements.js";
import type { LayoutNode } from "../engine/node.js";
import { observer } from "../engine/observer.js";
import { busy } from "../engine/rebuilder.js";
import { Flag } from "../engine/slots.js";
import { rootOf, topOf } from "../engine/tree.js";
import { refusal } from "../values/options.js";
import { isolate } from "./batching.js";
import { Affects, doubt } from "./doubts.js";
import { inputsOf, type Input } from "./input.js";
import { outputs } from "./output.js";
import { fail, ringIfDue, runAll, scheduler, tellDoubtsSoon } from "./scheduler.js";
import { expireCaches } from "./signals-core.js";

/**
 * Every change to a tree is made here. `change` stores the values and marks the engine's work; it runs no layout and
 * no code of the user's. It returns false if all was as it is now. An edit inside another is part of that one.
 */
export function edit(node: LayoutNode, field: string, affects: Affects, change: () => boolean | void): void {
  prepare(node, field);
  if (scheduler.chores === null) asOneEdit(() => change() !== false && edited(node, affects));
  else if (change() !== false) edited(node, affects);
}

/** Runs edits that belong together, and then the chores that they left: starting inputs, and cleaning up after others. */
export function asOneEdit(edits: () => unknown): void {
  if (scheduler.chores !== null) return void edits();
  isolate(() => {
    const chores = (scheduler.chores = [] as (() => void)[]);
    try {
      edits();
    } finally {
      scheduler.chores = null;
      tellDoubtsSoon();
      if (outputs.read) expireCaches();
      outputs.read = false;
      for (const chore of chores) {
        try {
          chore();
        } catch (error) {
          fail(chore, error);
        }
      }
      tellDoubtsSoon();
      ringIfDue();
    }
  });
}

/** Throws if a node's tree may not be edited now. */
export function prepare(node: LayoutNode, field: string): void {
  for (let i = busy.length === 0 ? 0 : (scheduler.running.at(-1)?.busy ?? 0); i < busy.length; i++) {
    if (rootOf(busy[i]) !== rootOf(node)) continue;
    const advice = "Measure and arrange callbacks only read; make the change in an effect.";
    throw refusal(
      node,
      "edit-during-layout",
      field,
      `${field} was changed while its tree was being laid out. ${advice}`,
    );
  }
  if (scheduler.chores === null) observer?.("write", node, field);
}

/** Lets readers and watchers know of a change at a node. Call inside an edit. */
export function edited(node: LayoutNode, affects: Affects): void {
  nextEpoch();
  if (affects & Affects.Layout) topOf(node).editedAt = epoch;
  if (affects & Affects.Membership && node.parent?.arrangement) topOf(node.parent).editedAt = epoch;
  doubt(node, affects);
  announce(node, Flag.Edited);
  const root = rootOf(node);
  if (root.watchers > 0) scheduler.due.add(root);
}

/** Call before a direct write. Signals that were written earlier go first: they may set the field, or change who drives it. */
export function followBeforeWrite(node: LayoutNode): void {
  if (scheduler.values.size === 0 || scheduler.chores !== null) return;
  const claims = ({ affects, writes }: Input): boolean => writes === null && (affects & Affects.Membership) !== 0;
  const own = inputsOf(node).filter((input) => input.field !== null || claims(input));
  isolate(() => runAll(node.parent === null ? own : own.concat(inputsOf(node.parent).filter(claims))));
}
