import { signal, type Signal } from "@preact/signals-core";
import { pause } from "./scheduler.js";
import { Watch } from "./watch.js";

/**
 * Runs a user's callback when we choose, and hears when a signal that it read has changed. Unlike a computed it is
 * not run again just to find that out, so a measure callback runs once, and at the right width.
 */
export abstract class Reaction extends Watch {
  private readonly trigger: Signal<number> = signal(0);
  private runs: number = 0;
  private task: (() => unknown) | null = null;
  private outcome: unknown = undefined;
  private failed: boolean = false;

  protected evaluate(): void {
    void this.trigger.value;
    this.runs++;
    const { task } = this;
    if (task === null) return this.report();
    this.task = null;
    try {
      this.outcome = pause(task);
    } catch (error) {
      this.outcome = error;
      this.failed = true;
    }
  }

  /** Call inside `isolate`. */
  run<T>(task: () => T): T {
    this.task = task;
    this.stale = this.failed = false;
    // A new cell runs without being told to.
    if (this.runs > 0) this.trigger.value = this.runs;
    try {
      this.cell.peek();
    } finally {
      // The cell refuses while it is being polled, and must not find the task afterwards.
      this.task = null;
    }
    const { outcome } = this;
    this.outcome = undefined;
    if (this.failed) throw outcome;
    return outcome as T;
  }
}
