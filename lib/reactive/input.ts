import type { ReadonlySignal } from "@preact/signals-core";
import type { LayoutNode } from "../engine/node.js";
import { Flag } from "../engine/slots.js";
import { telling, type Affects } from "./doubts.js";
import type { Output } from "./output.js";
import { afterEdit, forget, outdate, run } from "./scheduler.js";
import { HeldEffect } from "./signals-core.js";

export type EffectBody = () => void | (() => void);

/**
 * Something of the user's that layout follows or runs: a signal given as a field or an option, a callback, a
 * controller's claim or a layout effect. It is an effect whose notification goes to the scheduler, which has it
 * `respond` if a source has really changed, when a read or the end of the batch needs it to.
 */
export class Input extends HeldEffect {
  static count: number = 0;
  /** Older inputs go first, so a list goes before its rows. */
  readonly order: number = Input.count++;
  readonly node: LayoutNode;
  readonly affects: Affects;
  readonly respond: (input: Input) => void;
  /** The field or option that it sets, if it follows a signal. */
  field: string | null = null;
  /** If it is a layout effect: the stored values that it may write, or true for any. */
  writes: readonly Output<unknown>[] | true | null = null;

  // The scheduler's. It is `forced` to respond when it has work to do whatever its sources say.
  waiting: boolean = false;
  forced: boolean = false;
  running: boolean = false;
  hasFailed: boolean = false;
  /** How many times it has responded in the moment `turnsAt`. */
  turns: number = 0;
  turnsAt: number = -1;
  /** The moment in which its callback last ran. */
  answeredAt: number = -1;
  /** Its place among its node's inputs, or -1. */
  private place: number = -1;
  private toldAt: number = 0;
  private stopped: boolean = false;

  constructor(node: LayoutNode, affects: Affects, respond: (input: Input) => void) {
    super();
    this.node = node;
    this.affects = affects;
    this.respond = respond;
  }

  /** If it is a callback's, and has been postponed: does the layout that runs it. */
  layOut?(): void;

  protected notified(): void {
    // One edit doubts many of its sources, and nothing is read between. Hearing of each was a tenth of a scroll view's resize.
    if (telling > 0 && telling === this.toldAt) return;
    this.toldAt = telling;
    if (this.attach()) outdate(this);
  }

  /** Joins its node's inputs, so that it ends when the node is disposed. Returns false if it has ended. */
  attach(): boolean {
    const mayStart = this.place < 0 && !this.stopped && !(this.node.flags & Flag.Disposed);
    if (mayStart) this.place = (this.node.inputs ??= []).push(this) - 1;
    return this.place >= 0;
  }

  /** Has it respond as soon as the edit under way is complete. */
  start(): this {
    if (this.attach()) afterEdit(() => this.place >= 0 && ((this.forced = true), run(this)));
    return this;
  }

  /** Ends it. Its cleanup may edit the tree, so that waits for the edit under way. */
  stop(): void {
    if (this.place < 0) return;
    const others = this.node.inputs as Input[];
    const last = others.pop()!;
    if (last !== this) (others[this.place] = last).place = this.place;
    this.place = -1;
    this.stopped = true;
    forget(this);
    afterEdit(() => this.dispose());
  }
}

export function inputsOf(node: LayoutNode): readonly Input[] {
  return (node.inputs ?? []) as Input[];
}

/** A field or an option that was given as a signal. */
export class Follower {
  /** The signal's latest value, good or bad. */
  private seen: unknown;
  readonly field: string;
  readonly source: ReadonlySignal<unknown>;
  private readonly assign: (value: unknown) => void;

  constructor(field: string, source: ReadonlySignal<unknown>, seen: unknown, assign: (value: unknown) => void) {
    this.field = field;
    this.source = source;
    this.seen = seen;
    this.assign = assign;
  }

  take(value: unknown): void {
    if (!Object.is(value, this.seen)) this.assign((this.seen = value));
  }

  start(node: LayoutNode, affects: Affects): Input {
    const input = new Input(node, affects, () => {
      let value: unknown;
      input.track(() => void (value = this.source.value));
      this.take(value);
    });
    input.field = this.field;
    return input.start();
  }
}
