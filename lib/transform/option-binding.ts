import { signal, type ReadonlySignal, type Signal } from "@preact/signals-core";
import type { LayoutNode } from "../engine/node.js";
import { Binding } from "../reactive/binding.js";
import { atBatchEnd, isolate } from "../reactive/scheduler.js";
import { Phase } from "../reactive/session.js";
import type { ComponentPart } from "./component-part.js";
import type { Option } from "./component-schema.js";

/** Keeps a component's option in step with the signal that it was given as. */
export class OptionBinding extends Binding {
  readonly option: Option;
  private readonly part: ComponentPart;
  private disposed: boolean = false;
  /** Has those who could not read the source try once more. */
  private secondTry: Signal<boolean> | null = null;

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
      this.subscribeReader();
      isolate(() => {
        void this.cell.value;
        if (this.stale) this.apply();
      });
    } catch {
      // It keeps its last good value. There is no tree yet through which to tell the writer.
    }
  }

  /** A computed that is still running refuses to be read, and leaves its reader with no subscription to it. */
  private subscribeReader(): void {
    try {
      void this.source.value;
      this.secondTry = null;
    } catch (error) {
      if (this.secondTry === null) {
        const due = (this.secondTry = signal(false));
        atBatchEnd(() => (due.value = true));
      }
      void this.secondTry?.value;
      throw error;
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
