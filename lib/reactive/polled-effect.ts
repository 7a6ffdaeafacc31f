import { Reaction } from "./reaction.js";
import { Phase } from "./session.js";

export type EffectBody = () => void | (() => void);

/** An effect that the scheduler runs, so that a read sees its work even inside a batch. It first runs when polled. */
export class PolledEffect extends Reaction {
  private body: EffectBody | null;
  private cleanup: ReturnType<EffectBody> = undefined;

  constructor(body: EffectBody) {
    super();
    this.body = body;
  }

  override get isEffect(): boolean {
    return true;
  }

  phase(): Phase {
    return Phase.Effect;
  }

  apply(): void {
    const { cleanup, body } = this;
    this.cleanup = undefined;
    if (body === null) this.detach();
    if (typeof cleanup === "function") cleanup();
    if (body !== null) this.cleanup = this.run(body);
  }

  /** The cleanup may edit the tree, so it waits for the edit that is under way. */
  override dispose(): void {
    if (this.body === null) return;
    this.body = null;
    this.report();
  }
}
