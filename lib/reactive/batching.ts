import { batch, effect, signal, untracked, type Signal } from "@preact/signals-core";

/** Runs our own work: effects wait for its end, and it subscribes no computed or effect that it is called from. */
export function isolate<T>(work: () => T): T {
  return batch(() => untracked(work));
}

/** Has a function run once when the outermost batch ends, however often it is rung before. */
export class Bell {
  private readonly answer: () => void;
  private rings: Signal<number> | null = null;
  private count: number = 0;
  private rung: boolean = false;

  constructor(answer: () => void) {
    this.answer = answer;
  }

  ring(): void {
    if (this.rung) return;
    (this.rings ??= untracked(() => this.listen())).value = ++this.count;
    this.rung = true;
  }

  /** Call from the function, before work that must ring again to be seen to. */
  rearm(): void {
    this.rung = false;
  }

  private listen(): Signal<number> {
    const rings = signal(0);
    effect(() => void (rings.value > 0 && untracked(this.answer)));
    return rings;
  }
}
