import { signal, type ReadonlySignal, type Signal } from "@preact/signals-core";
import { pause } from "./scheduler.js";
import { Watch } from "./watch.js";

/** Keeps a field in step with one of the application's signals. */
export abstract class Binding extends Watch {
  protected readonly source: ReadonlySignal<unknown>;
  /** The signal's latest value, good or bad. */
  protected seen: unknown;
  private failure: { readonly error: unknown; readonly retry: Signal<boolean> } | null = null;

  constructor(source: ReadonlySignal<unknown>, initial: unknown) {
    super();
    this.source = source;
    this.seen = initial;
  }

  /** Checks a value and gives it to the field. */
  protected abstract follow(value: unknown): void;

  protected evaluate(): void {
    try {
      const value = pause(() => this.source.value);
      if (value === this.seen && this.failure === null) return;
      this.seen = value;
      this.failure = null;
    } catch (error) {
      this.failure = { error, retry: signal(false) };
      void this.failure.retry.value;
    }
    this.report();
  }

  apply(): void {
    // A computed refuses to be read while it runs, as it does when it is the one that asked for this layout.
    if (this.failure !== null) this.failure.retry.value = true;
    pause(() => this.cell.peek());
    this.stale = false;
    if (this.failure !== null) throw this.failure.error;
    this.follow(this.seen);
  }
}
