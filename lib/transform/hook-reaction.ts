import { currentCycle } from "../engine/feedback.js";
import { postpone } from "../engine/rebuilder.js";
import { treeOf } from "../engine/tree.js";
import { beforeRelease, edit } from "../reactive/edit.js";
import { Reaction } from "../reactive/reaction.js";
import { finishLater } from "../reactive/scheduler.js";
import { Phase } from "../reactive/session.js";
import type { Axis } from "../values/geometry.js";
import type { Component } from "./component.js";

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

/** Runs one of a component's callbacks, and marks its work again when a signal that it read changes. */
export class HookReaction extends Reaction {
  readonly hook: Hook;
  /** An older one of the same component's. */
  sibling: HookReaction | null;
  /** The `currentCycle` in which its hook last ran. */
  cycle: number = currentCycle;
  /** Null once disposed: signals-core's records of what it read may linger in the old generation, and point here. */
  private component: Component | null;

  constructor(component: Component, hook: Hook, sibling: HookReaction | null) {
    super();
    this.hook = hook;
    this.sibling = sibling;
    this.component = component;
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
