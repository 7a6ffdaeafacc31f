import { batch, computed, signal, untracked, type ReadonlySignal, type Signal } from "@preact/signals-core";
import { Component } from "../transform/component.js";
import { defineComponent } from "../transform/define-component.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { invert, transformPoint } from "../values/matrix.js";
import { check } from "../values/options.js";
import { lastMotionOf, Motion, transitionOn, type Pose } from "./motion.js";

const SHOWN = { opacity: 1, scale: 1 } as const;
const HIDDEN = { fade: { opacity: 0, scale: 1 }, scale: { opacity: 0, scale: 0.5 }, none: SHOWN } as const;
const EFFECT = { kind: "enum", values: ["fade", "scale", "none"], default: "fade", affects: "nothing" } as const;
const SECONDS = { kind: "number", default: 0.25, min: 0, affects: "nothing" } as const;
const PARTS = ["x", "y", "width", "height", "opacity", "scale"] as const;

const EASINGS = {
  easeOut: (t: number): number => 1 - (1 - t) ** 3,
  easeInOut: (t: number): number => t * t * (3 - 2 * t),
  linear: (t: number): number => t,
};

const isSame = (a: Pose, b: Pose): boolean => PARTS.every((part) => a[part] === b[part]);

function between(from: Pose, to: Pose, share: number): Pose {
  const pose = { ...from };
  for (const part of PARTS) pose[part] += (to[part] - from[part]) * share;
  return pose;
}

/** A member's pose under its old parent, as seen from a new one. */
function carry({ shown, parent: old }: Motion, parent: RectTransform): Pose | undefined {
  const inverse = invert(parent.worldMatrix.value);
  if (inverse === null) return;
  const [pose, from, to] = [shown.value, old.rect.value, parent.rect.value];
  const world = transformPoint(old.worldMatrix.value, from.x + pose.x, from.y + from.height - pose.y);
  const { x, y } = transformPoint(inverse, world.x, world.y);
  return { ...pose, x: x - to.x, y: to.y + to.height - y };
}

/**
 * Makes its node's children glide and resize to their new places, and enter and leave. It changes what is drawn and
 * hit, and none of any node's signals.
 */
export class LayoutTransition
  extends /* @__PURE__ */ defineComponent(Component, "LayoutTransition", {
    /** In seconds. */
    duration: SECONDS,
    easing: { kind: "enum", values: ["easeOut", "easeInOut", "linear"], default: "easeOut", affects: "nothing" },
    /** For a child that is added or made active. */
    enter: EFFECT,
    /** For a child that is removed or made inactive. */
    leave: EFFECT,
  })
{
  // A member's pose changes only in `step`. So an edit runs nothing here, and whatever it does, nothing jumps.

  private readonly members: Map<RectTransform, Motion> = new Map();
  private readonly underway: Set<Motion> = new Set();
  /** Its node, while it is enabled and that is active. */
  private readonly host: Signal<RectTransform | null> = signal(null);
  /** False until a step has noted where the members are. */
  private readonly begun: Signal<boolean> = signal(false);
  private readonly busy: Signal<boolean> = signal(false);
  /** Counts the times that members were given new targets. */
  private readonly aims: Signal<number> = signal(0);

  /** Whether layout has changed since then. */
  private readonly outdated: ReadonlySignal<boolean> = computed(() => {
    void this.aims.value;
    for (const motion of this.members.values()) if (!this.holds(motion) || !this.isAimed(motion)) return true;
    return this.host.value?.children.value.some((child) => child.active.value && !this.members.has(child)) ?? false;
  });

  /** Whether a `step` has anything to do. */
  readonly moving: ReadonlySignal<boolean> = computed(
    () => this.host.value !== null && (!this.begun.value || this.busy.value || this.outdated.value),
  );

  /** Advances it. The first step shows the members where they are. Bindings call it by themselves. */
  step(seconds: number): void {
    check(SECONDS, seconds, this, "seconds");
    untracked(() => batch(() => this.advance(seconds)));
  }

  /** Ends all motion, and shows at once whatever else changes before the next step. */
  skip(): void {
    batch(() => {
      for (const motion of this.members.values()) this.drop(motion);
      this.begun.value = this.busy.value = false;
    });
  }

  /** @internal A child that has come since the last step is given the pose that it starts from. */
  motionOf(child: RectTransform): Motion | undefined {
    if (!this.begun.value || !child.active.value) return;
    const known = this.members.get(child);
    return known !== undefined && known === lastMotionOf(child) ? known : untracked(() => this.admit(child));
  }

  /** @internal */
  override get role(): string {
    return "transition";
  }

  protected override effect(node: RectTransform): () => void {
    this.host.value = node;
    return () => {
      this.host.value = null;
      this.skip();
    };
  }

  private admit(child: RectTransform): Motion {
    const parent = this.host.value!;
    const last = lastMotionOf(child);
    const effect = this.begun.value ? HIDDEN[this.settings.enter] : SHOWN;
    const carried = last && this.begun.value ? carry(last, parent) : undefined;
    const motion = new Motion(child, parent, carried ?? { ...child.layoutRect.value, ...effect });
    this.members.set(child, motion);
    return motion;
  }

  private drop(motion: Motion): void {
    if (this.members.get(motion.node) === motion) this.members.delete(motion.node);
    this.underway.delete(motion);
    motion.end();
  }

  private holds({ node, parent, leaving }: Motion): boolean {
    return leaving || node.parent.value === parent;
  }

  private targetOf({ node, leaving, shown }: Motion): Pose {
    return leaving
      ? { ...shown.peek(), ...HIDDEN[this.settings.leave], opacity: 0 }
      : { ...node.layoutRect.value, ...SHOWN };
  }

  private isAimed(motion: Motion): boolean {
    return isSame(motion.to, this.targetOf(motion));
  }

  /** Starts each member whose target has changed afresh, from where it is shown. */
  private aim(host: RectTransform): void {
    for (const child of host.children.value) {
      if (child.active.value && this.members.get(child) !== (lastMotionOf(child) ?? null)) this.admit(child);
    }
    for (const motion of this.members.values()) {
      const { node, shown } = motion;
      // A transition on its new parent carries on from this pose.
      if (!this.holds(motion)) transitionOn(node.parent.value)?.motionOf(node);
      if (!this.holds(motion) || (motion.leaving && this.settings.leave === "none")) this.drop(motion);
      else if (!this.isAimed(motion)) {
        motion.to = this.targetOf(motion);
        // One that cannot be seen yet has nowhere to glide from.
        const { opacity, scale } = shown.value;
        motion.from = opacity === 0 ? { ...motion.to, opacity, scale } : shown.value;
        motion.progress = 0;
        this.underway.add(motion);
      }
    }
    this.aims.value++;
  }

  private advance(seconds: number): void {
    // This read starts the component, if that was still to come.
    void this.node?.rect.value;
    const host = this.host.value;
    if (host === null) return;
    if (!this.begun.value || this.outdated.value) this.aim(host);
    const { duration, easing } = this.settings;
    const instant = duration === 0 || globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches;
    for (const motion of this.underway) {
      motion.progress += instant ? 1 : seconds / duration;
      const arrived = motion.progress > 1 - 1e-9;
      motion.shown.value = arrived ? motion.to : between(motion.from, motion.to, EASINGS[easing](motion.progress));
      if (arrived && motion.leaving) this.drop(motion);
      else if (arrived) this.underway.delete(motion);
    }
    this.begun.value = true;
    this.busy.value = this.underway.size > 0;
  }
}
