import { edit } from "../reactive/edit.js";
import { atBatchEnd, settle } from "../reactive/scheduler.js";
import { componentsOf } from "../transform/attachment.js";
import { Hook } from "../transform/hook-reaction.js";
import { Component } from "../transform/component.js";
import type { Axis } from "../values/geometry.js";

/** A component that drives fields: a fitter or a group. */
export abstract class Controller extends Component {
  /** Measures and fits its node again on x, and settles the tree. No reader needs it, unless an input is not a signal. */
  setLayoutHorizontal(): void {
    this.setLayout(0);
  }

  /** The same on y. */
  setLayoutVertical(): void {
    this.setLayout(1);
  }

  private setLayout(axis: Axis): void {
    const { host } = this.asPart;
    if (host === null) return;
    edit(host, this.type, () => componentsOf(host).forEach((component) => component.invalidate(axis)));
    settle(host);
  }

  /** @internal Says what it drives. A group returns its members' `Flag.Membership` bits. */
  protected abstract stakeClaim(): number;

  /** @internal Runs in the middle of an edit, which an error must not cut short: the writer gets it afterwards. */
  protected trackClaim(): number {
    try {
      return this.tracksSignals ? this.track(Hook.Claim, this.stakeClaim.bind(this), 0) : this.stakeClaim();
    } catch (error) {
      throwAtBatchEnd(error);
      return 0;
    }
  }
}

function throwAtBatchEnd(error: unknown): void {
  atBatchEnd(() => {
    throw error;
  });
}
