import { effect, signal, untracked, type ReadonlySignal, type Signal } from "@preact/signals-core";
import type { Vector2 } from "../values/geometry.js";
import { Glide, type Goal } from "./glide.js";
import { differ, startOf, ZERO } from "./scroll-geometry.js";
import type { ScrollMotion } from "./scroll-motion.js";
import type { ScrollSignals } from "./scroll-options.js";
import type { Snapping } from "./snapping.js";

/** In seconds. A wheel that has been still for this long has finished, and the view may snap. */
const WHEEL_PAUSE = 0.15;

/** What a view is doing about a goal. */
type Plan =
  /** Going there as time passes. */
  | { readonly kind: "glide"; readonly goal: Goal; readonly glide: Glide; readonly wheeled?: Vector2 }
  /** Going there once it is shown, and then as sizes change until the batch ends. */
  | { readonly kind: "wait"; readonly goal: Goal }
  /** Going there at the next steps, since a renderer may measure what it has just shown. */
  | { readonly kind: "check"; readonly goal: Goal }
  /** Staying on a snap point as sizes change. */
  | { readonly kind: "rest"; readonly goal: Goal };

/** Takes a ScrollRect's content to where it was asked to go. Edit it untracked, on a settled tree. */
export class Journey {
  private readonly motion: ScrollMotion;
  private readonly options: ScrollSignals;
  private readonly shown: ReadonlySignal<boolean>;
  private readonly snapping: Snapping;
  private readonly plan: Signal<Plan | null> = signal(null);
  /** The wait that this batch has ended. */
  private readonly ended: Signal<Plan | null> = signal(null);

  constructor(motion: ScrollMotion, options: ScrollSignals, shown: ReadonlySignal<boolean>, snapping: Snapping) {
    this.motion = motion;
    this.options = options;
    this.shown = shown;
    this.snapping = snapping;
    // An ordinary effect waits for the end of the batch. It follows only our own signal, so it need not be stopped.
    untracked(() => effect(() => void (this.ended.value !== null && untracked(() => this.endWait()))));
  }

  /** Whether `step` has anything to do. */
  get gliding(): boolean {
    const kind = this.plan.value?.kind;
    return kind === "glide" || kind === "check";
  }

  /** Returns whether the goal is somewhere else. */
  travel(goal: Goal, smooth: boolean): boolean {
    const target = this.motion.resolve(goal);
    if (!smooth || !this.shown.value || target === null) return this.jump(goal, target);
    this.adopt({ kind: "glide", goal, glide: new Glide() });
    return differ(target, this.motion.offset);
  }

  /** The same as a jump, but even out of range. */
  place(goal: Goal): void {
    this.jump(goal, this.motion.resolve(goal, false));
  }

  travelBy(delta: Vector2, smooth: boolean): boolean {
    const plan = this.plan.value;
    const continues = plan?.kind === "wait" || (smooth && plan?.kind === "glide");
    const from = (continues && this.motion.resolve(plan.goal, plan.kind === "glide")) || this.motion.offset;
    const wanted = sum(from, delta);
    // From the start edge, which moves as right-to-left content grows.
    const start = startOf(this.motion.spans()[0]);
    const goal: Goal = ([across]) => ({ x: wanted.x + (startOf(across) - start), y: wanted.y });
    return this.travel(this.snapping.on ? this.snapping.near(wanted, from) : goal, smooth);
  }

  /** Carries a goal on to the first snap point that reaches it. */
  onToSnapPoint(goal: Goal): Goal {
    if (!this.snapping.on) return goal;
    let point: Goal | undefined;
    return (spans) => {
      const wanted = this.motion.resolve(goal);
      if (wanted === null || !this.shown.value) return wanted;
      const from = this.motion.offset;
      if (point === undefined && !differ(wanted, from)) return wanted;
      return (point ??= this.snapping.past(wanted, from))(spans);
    };
  }

  /** Follows the wheel exactly, and snaps when that pauses. Returns whether it moved. */
  wheel(delta: Vector2): boolean {
    const { motion, snapping } = this;
    const plan = this.plan.value;
    const from = motion.offset;
    const target = motion.resolve(() => sum(from, delta))!;
    if (!differ(target, from)) return false;
    this.stop();
    const moved = motion.go(target);
    if (snapping.on) {
      const wheeled = sum((plan?.kind === "glide" && plan.glide.delayed && plan.wheeled) || ZERO, moved);
      const goal: Goal = once(() => snapping.near(motion.offset, sum(motion.offset, scaled(wheeled, -1))));
      this.adopt({ kind: "glide", goal, glide: new Glide(WHEEL_PAUSE), wheeled });
    }
    return differ(moved, ZERO);
  }

  /** Lets the content go at a speed. */
  fling(speed: Vector2): void {
    const { motion, snapping } = this;
    const snaps = snapping.on && this.shown.value;
    this.adopt(snaps ? { kind: "glide", goal: snapping.afterFling(motion.spans(), speed), glide: new Glide() } : null);
    motion.speed.value = speed;
  }

  /** Whoever shifts the content is keeping its place, which a goal that was already reached must not undo. */
  shift(delta: Vector2): void {
    const plan = this.plan.value;
    if (plan?.kind === "check" || plan?.kind === "rest") this.plan.value = null;
    this.motion.shift(delta);
  }

  stop(): void {
    this.plan.value = null;
    this.motion.speed.value = ZERO;
  }

  /** Has a glide that is cut short end when the view is next shown. */
  postpone(): void {
    const plan = this.plan.peek();
    if (plan?.kind !== "glide") return;
    this.stop();
    this.plan.value = { kind: "wait", goal: plan.goal };
  }

  /** It ends at the first step that finds it there, since landing can move the goal, as when rows are measured. */
  step(dt: number): void {
    const { motion } = this;
    const plan = this.plan.value!;
    const glide = plan.kind === "glide" ? plan.glide : null;
    if (glide !== null && !this.shown.value) return this.postpone();
    if (glide?.waits(dt)) return;
    let target: Vector2 | null = null;
    try {
      target = motion.resolve(plan.goal);
    } finally {
      // A goal that throws would otherwise do so at every frame.
      if (target === null) this.stop();
    }
    if (target === null) return;
    const from = motion.offset;
    const gap = { x: target.x - from.x, y: target.y - from.y };
    const share = glide?.advance(dt, gap, motion.speed.value) ?? 1;
    const next = share === 1 ? target : sum(from, scaled(gap, share));
    const moved = motion.go(next, target);
    motion.speed.value = share === 1 ? ZERO : scaled(moved, 1 / dt);
    if (share === 1 && !differ(moved, ZERO)) this.restAt(target);
  }

  /** The body of an effect that keeps the content in its place. A write to its position ends any plan. */
  correct(): void {
    const planned = this.plan.value !== null;
    if (this.motion.correct(planned) && planned) this.stop();
  }

  /** The body of an effect that carries out the plans that follow sizes, and not time. */
  follow(): void {
    const plan = this.plan.value;
    if (plan === null || this.gliding || !this.shown.value) return;
    if (plan.kind === "rest" && (!this.snapping.on || (this.options.stickToEnd.value && this.options.pinned.value))) {
      return void (this.plan.value = null);
    }
    const from = this.motion.offset;
    if (plan.kind === "wait") this.ended.value = plan;
    untracked(() => {
      const target = this.motion.resolve(plan.goal);
      if (target === null) this.plan.value = null;
      else if (differ(target, from)) this.motion.go(target);
    });
  }

  private jump(goal: Goal, target: Vector2 | null): boolean {
    this.stop();
    if (target === null) return false;
    const moved = differ(this.motion.go(target), ZERO);
    if (this.shown.value) this.restAt(target);
    else this.adopt({ kind: "wait", goal });
    return moved;
  }

  private endWait(): void {
    // The batch's last edits may not have been laid out yet.
    this.motion.spans();
    const plan = this.plan.value;
    if (plan === this.ended.value && this.shown.value) this.plan.value = { kind: "check", goal: plan!.goal };
    this.ended.value = null;
  }

  private restAt(offset: Vector2): void {
    const goal = this.snapping.on ? this.snapping.near(offset) : null;
    const point = goal && this.motion.resolve(goal);
    this.adopt(goal && point && !differ(point, offset) ? { kind: "rest", goal } : null);
  }

  private adopt(plan: Plan | null): void {
    if (plan !== null) this.motion.mark();
    this.plan.value = plan;
  }
}

function scaled({ x, y }: Vector2, factor: number): Vector2 {
  return { x: x * factor, y: y * factor };
}

function sum(a: Vector2, b: Vector2): Vector2 {
  return { x: a.x + b.x, y: a.y + b.y };
}

/** A goal that is chosen when it is first asked for. */
function once(choose: () => Goal): Goal {
  let goal: Goal | undefined;
  return (spans) => (goal ??= choose())(spans);
}
