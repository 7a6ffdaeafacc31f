import { untracked } from "@preact/signals-core";
import { Flag } from "../engine/slots.js";
import { Affects } from "../reactive/doubts.js";
import { edit } from "../reactive/edit.js";
import { Input } from "../reactive/input.js";
import { Need, settle } from "../reactive/settle.js";
import { Component } from "../transform/component.js";
import { partOf, partsOf, transformOf } from "../transform/handles.js";
import { ComponentPart } from "../transform/component-part.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { distantClaims, DrivenRectTransformTracker } from "../transform/tracker.js";
import type { Axis } from "../values/geometry.js";

/** A component that drives fields: a fitter or a group. */
export abstract class Controller extends Component {
  /**
   * The controller's effect: it claims fields with the tracker, and returns the cleanup that clears it. It runs while the
   * component is enabled on a node, and again when an option or a signal that it read changes.
   */
  protected abstract claim(tracker: DrivenRectTransformTracker, node: RectTransform): void | (() => void);

  /** False for one that never looks at what its node's members ask for, so that they need not be measured for it. */
  get readsMembers(): boolean {
    return true;
  }

  /** Measures and fits its node again on x, and settles it. No reader needs this, unless an input is not a signal. */
  setLayoutHorizontal(): void {
    setLayout(partOf(this), 0);
  }

  /** The same on y. */
  setLayoutVertical(): void {
    setLayout(partOf(this), 1);
  }
}

function setLayout({ host, type }: ComponentPart, axis: Axis): void {
  if (host === null) return;
  edit(host, type, Affects.X << axis, () => partsOf(host).forEach((part) => part.outdate(axis)));
  settle(host, { name: type, need: Need.MeasureX + 1 });
}

export abstract class ControllerPart<C extends Controller> extends ComponentPart<C> {
  readonly tracker: DrivenRectTransformTracker = new DrivenRectTransformTracker();
  readsMembers: boolean = true;
  /** The signals-core effect that runs `claim`. One that can have no signal to follow needs none. */
  private effect: Input | null = null;
  private cleanup: (() => void) | null = null;

  override claim(again: boolean): void {
    this.effect?.stop();
    this.release();
    this.effect = null;
    if (!again || !(this.enabled || this.schema.traits.claimsWhileDisabled)) return;
    this.readsMembers = this.component.readsMembers || !this.promises.readsMembers;
    if (!this.tracks || this.host!.flags & Flag.Disposed) return this.runClaim();
    this.effect = new Input(this.host!, Affects.Everything, (effect) => effect.track(() => this.runClaim())).start();
  }

  private release(): void {
    const { cleanup } = this;
    this.cleanup = null;
    if (cleanup !== null) untracked(cleanup);
    // For a `claim` that returned no cleanup, or threw.
    this.tracker.clear();
  }

  protected runClaim(): void {
    this.release();
    const cleanup = this.component["claim"](this.tracker, transformOf(this.host!));
    if (typeof cleanup === "function") this.cleanup = cleanup;
    // A read of another node would not know to run it, so it now runs as a layout effect does.
    if (this.effect?.waiting === false && distantClaims.get(this.component)?.size) this.effect.writes = true;
  }
}
