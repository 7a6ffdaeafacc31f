import { currentCycle } from "../engine/feedback.js";
import { NONE, type LayoutNode } from "../engine/node.js";
import type { PolledEffect } from "../reactive/polled-effect.js";
import type { Component } from "./component.js";
import { HookReaction, type Hook } from "./hook-reaction.js";
import type { OptionBinding } from "./option-binding.js";

/** A component's ties to the application's signals. Most have none. */
export class Hooks {
  bindings: readonly OptionBinding[] = NONE;
  /** Linked by `sibling`. */
  reactions: HookReaction | null = null;
  effect: PolledEffect | null = null;
  attached: PolledEffect | null = null;

  pullBindings(): void {
    for (const binding of this.bindings) binding.pull();
  }

  attachBindings(node: LayoutNode): void {
    for (const binding of this.bindings) binding.attach(node);
  }

  /**
   * The reaction that is to run one of a hosted component's callbacks. A reaction follows what its last run read, but
   * where a cycle ends depends on what every round read, so there each round gets its own.
   */
  reactionFor(component: Component, hook: Hook): HookReaction {
    let latest = this.reactions;
    while (latest !== null && latest.hook !== hook) latest = latest.sibling;
    if (latest !== null && latest.cycle !== currentCycle) dropEarlierRounds(latest);
    if (latest !== null && currentCycle === 0) return latest;
    this.reactions = new HookReaction(component, hook, this.reactions);
    this.reactions.attach(component.asPart.host!);
    return this.reactions;
  }

  /** Ends all that runs only while the component is live. */
  rest(): void {
    this.effect?.dispose();
    for (let reaction = this.reactions; reaction !== null; reaction = reaction.sibling) reaction.dispose();
    this.effect = this.reactions = null;
  }
}

/** Ends the older reactions for the same hook. */
function dropEarlierRounds(latest: HookReaction): void {
  latest.cycle = currentCycle;
  for (let kept = latest, next = kept.sibling; next !== null; next = kept.sibling) {
    if (next.hook === latest.hook) {
      next.dispose();
      kept.sibling = next.sibling;
    } else {
      kept = next;
    }
  }
}
