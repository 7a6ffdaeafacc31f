import type { ReadonlySignal } from "@preact/signals-core";
import { currentCycle } from "../engine/feedback.js";
import { NONE, type LayoutNode } from "../engine/node.js";
import { postpone } from "../engine/rebuilder.js";
import { treeOf } from "../engine/tree.js";
import { Binding } from "../reactive/binding.js";
import { beforeRelease, edit } from "../reactive/edit.js";
import type { PolledEffect } from "../reactive/polled-effect.js";
import { Reaction } from "../reactive/reaction.js";
import { finishLater, isolate } from "../reactive/scheduler.js";
import { Phase } from "../reactive/session.js";
import type { Axis } from "../values/geometry.js";
import type { ComponentPart } from "./component-part.js";
import type { Option } from "./component-schema.js";
import type { Component } from "./component.js";

export class OptionBinding extends Binding {
  readonly option: Option;
  private readonly part: ComponentPart;
  private disposed: boolean = false;

  constructor(part: ComponentPart, option: Option, source: ReadonlySignal<unknown>, initial: unknown) {
    super(source, initial);
    this.part = part;
    this.option = option;
  }

  phase(): Phase {
    return this.part.component.mayRelease(this.option.name, this.seen) ? Phase.Release : Phase.Value;
  }

  protected follow(value: unknown): void {
    if (!this.disposed) this.option.write(this.part, value);
  }

  /** Catches up while the component is on no node, and so in no hub. */
  pull(): void {
    if (this.disposed) return;
    try {
      void this.source.value;
      isolate(() => {
        void this.cell.value;
        if (this.stale) this.apply();
      });
    } catch {
      // It keeps its last good value. There is no tree yet through which to tell the writer.
    }
  }

  override attach(node: LayoutNode): void {
    if (!this.disposed) super.attach(node);
  }

  override dispose(): void {
    this.disposed = true;
    super.dispose();
  }
}

/** The callbacks whose reads are tracked. Add the axis to those that end in X. */
export const enum Hook {
  MeasureX = 0,
  LayoutX = 2,
  PoseX = 4,
  Claim = 6,
}

/** Set inside `wrapCallbacks`. */
let wrapper: (<T>(callback: () => T) => T) | null = null;

/** Runs `work`, and meanwhile has `wrap` run each tracked layout callback of any component. */
export function wrapCallbacks(wrap: <T>(callback: () => T) => T, work: () => void): void {
  const outer = wrapper;
  wrapper = wrap;
  try {
    work();
  } finally {
    wrapper = outer;
  }
}

/** signals-core gives this error no class or code. */
function isRefusedRead(error: unknown): boolean {
  return error instanceof Error && error.message === "Cycle detected";
}

export class HookReaction extends Reaction {
  readonly hook: Hook;
  /** An older one of the same component's. */
  sibling: HookReaction | null;
  /** The `currentCycle` in which its hook last ran. */
  cycle: number = currentCycle;
  /** Null once disposed, so that what it read cannot keep the tree alive. */
  private component: Component | null;

  constructor(component: Component, hook: Hook, sibling: HookReaction | null) {
    super();
    this.hook = hook;
    this.sibling = sibling;
    this.component = component;
  }

  /** Ends the older reactions for the same hook. */
  dropEarlierRounds(): void {
    this.cycle = currentCycle;
    for (let kept: HookReaction = this, next = kept.sibling; next !== null; next = kept.sibling) {
      if (next.hook === this.hook) {
        next.dispose();
        kept.sibling = next.sibling;
      } else {
        kept = next;
      }
    }
  }

  override dispose(): void {
    this.component = null;
    super.dispose();
  }

  phase(): Phase {
    return this.hook === Hook.Claim ? Phase.Release : Phase.Value;
  }

  /**
   * Runs the callback. It may read the very computed that asked for this layout, which refuses to be read while it
   * runs. That is no cycle, so the rebuild makes do with `meanwhile` and comes back to it.
   */
  answer<T>(callback: () => T, meanwhile: T): T {
    if (wrapper !== null) callback = wrapper.bind(null, callback) as () => T;
    try {
      return this.run(callback);
    } catch (error) {
      if (!isRefusedRead(error) || !treeOf(this.node!).rebuilding) throw error;
      try {
        return this.run(callback);
      } catch (again) {
        // A computed with a real cycle keeps its error, whereas one that is running makes a new one each time.
        if (again === error || !isRefusedRead(again)) throw again;
      }
      this.comeBack();
      return meanwhile;
    }
  }

  private comeBack(): void {
    postpone(() => this.component?.invalidate((this.hook & 1) as Axis));
    finishLater(this.node!);
  }

  apply(): void {
    const { component, hook, node } = this;
    if (node === null || component === null) return;
    edit(node, component.type, () => {
      if (hook !== Hook.Claim) return component.invalidate((hook & 1) as Axis);
      beforeRelease(node);
      component.sync();
    });
  }
}

/** A component's ties to the application's signals. Most have none. */
export class Hooks {
  bindings: readonly OptionBinding[] = NONE;
  /** Linked by `sibling`. */
  reactions: HookReaction | null = null;
  effect: PolledEffect | null = null;
  attached: PolledEffect | null = null;

  /**
   * The reaction that is to run one of a hosted component's callbacks. A reaction follows what its last run read, but
   * where a cycle ends depends on what every round read, so there each round gets its own.
   */
  reactionFor(component: Component, hook: Hook): HookReaction {
    let latest = this.reactions;
    while (latest !== null && latest.hook !== hook) latest = latest.sibling;
    if (latest !== null && latest.cycle !== currentCycle) latest.dropEarlierRounds();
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
