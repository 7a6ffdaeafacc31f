import { batch, computed, signal, untracked, type ReadonlySignal, type Signal } from "@preact/signals-core";
import { Flag } from "../engine/slots.js";
import { HeldEffect } from "../reactive/signals-core.js";
import { Component } from "../transform/component.js";
import { defineComponent } from "../transform/define-component.js";
import { stateOf } from "../transform/handles.js";
import type { RectTransform } from "../transform/rect-transform.js";
import type { Rect } from "../values/geometry.js";
import { invert, transformPoint } from "../values/matrix.js";
import { check } from "../values/options.js";
import { changedBetween, memberPlacesOf, NO_PLACES, type MemberPlaces } from "./member-places.js";
import { lastMotionOf, Motion, transitionOn, type Pose } from "./motion.js";

const SHOWN = { opacity: 1, scale: 1 } as const;
const HIDDEN = { fade: { opacity: 0, scale: 1 }, scale: { opacity: 0, scale: 0.5 }, none: SHOWN } as const;
const EFFECT = { kind: "enum", values: ["fade", "scale", "none"], default: "fade", affects: "nothing" } as const;
const SECONDS = { kind: "number", default: 0.25, min: 0, affects: "nothing" } as const;

const EASINGS = {
  easeOut: (t: number): number => 1 - (1 - t) ** 3,
  easeInOut: (t: number): number => t * t * (3 - 2 * t),
  linear: (t: number): number => t,
};

type Look = Pick<Pose, "opacity" | "scale">;

// Poses are written out part by part. Spreads and loops over their keys take several times as long.

function poseOf({ x, y, width, height }: Rect, { opacity, scale }: Look): Pose {
  return { x, y, width, height, opacity, scale };
}

function isSame(a: Pose, b: Pose): boolean {
  const isSameRect = a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
  return isSameRect && a.opacity === b.opacity && a.scale === b.scale;
}

function between(from: Pose, to: Pose, share: number): Pose {
  return {
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
    width: from.width + (to.width - from.width) * share,
    height: from.height + (to.height - from.height) * share,
    opacity: from.opacity + (to.opacity - from.opacity) * share,
    scale: from.scale + (to.scale - from.scale) * share,
  };
}

const isPlaced = (node: RectTransform): boolean => (stateOf(node).flags & Flag.Member) !== 0;

/** A computed that has a subscriber is told when it is out of date. One with none asks all its sources at each read. */
class Subscriber extends HeldEffect {
  protected notified(): void {}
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
  /** Where the node's group had put its members when they were last aimed, and the members that this leaves out. */
  private aimedAt: MemberPlaces = NO_PLACES;
  private readonly loose: Set<RectTransform> = new Set();
  /** Its node, while it is enabled and that is active. */
  private readonly host: Signal<RectTransform | null> = signal(null);
  /** False until a step has noted where the members are. */
  private readonly begun: Signal<boolean> = signal(false);
  private readonly busy: Signal<boolean> = signal(false);
  /** Counts the times that members were given new targets. */
  private readonly aims: Signal<number> = signal(0);
  /** Whether one has been admitted since then. It may be gone again before `outdated` is read, which would see no change. */
  private readonly admitted: Signal<boolean> = signal(false);

  /** Whether layout has changed since the members were last aimed. */
  private readonly outdated: ReadonlySignal<boolean> = computed(() => {
    void this.aims.value;
    const host = this.host.value;
    if (host === null) return false;
    if (this.admitted.value) return true;
    return this.suspects(host).some((node) => {
      const motion = this.members.get(node);
      return motion ? !this.holds(motion) || !this.isAimed(motion) : node.parent.value === host && node.active.value;
    });
  });

  /** Holds `outdated` from the first step on, so that a frame costs only as much as what moves. */
  private readonly subscriber: Subscriber = untracked(() => new Subscriber());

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
      this.aimedAt = NO_PLACES;
      this.begun.value = this.busy.value = false;
      this.subscriber.track(() => {});
    });
  }

  /** @internal A child that has come since the last step is given the pose that it starts from. */
  motionOf(child: RectTransform): Motion | undefined {
    if (!this.begun.value || !child.active.value) return;
    const known = this.members.get(child);
    if (known !== undefined && known === lastMotionOf(child)) return known;
    return untracked(() => {
      const motion = this.admit(child);
      this.admitted.value = true;
      return motion;
    });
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
    const motion = new Motion(child, parent, carried ?? poseOf(child.layoutRect.value, effect));
    this.members.set(child, motion);
    this.loose.add(child);
    return motion;
  }

  private drop(motion: Motion): void {
    if (this.members.get(motion.node) === motion) {
      this.members.delete(motion.node);
      this.loose.delete(motion.node);
    }
    this.underway.delete(motion);
    motion.end();
  }

  private holds({ node, parent, leaving }: Motion): boolean {
    return leaving || node.parent.value === parent;
  }

  private targetOf({ node, leaving, shown }: Motion): Pose {
    return leaving
      ? poseOf(shown.peek(), { ...HIDDEN[this.settings.leave], opacity: 0 })
      : poseOf(node.layoutRect.value, SHOWN);
  }

  /** One that leaves must be under way even if it was never seen, since only arriving ends it. */
  private isAimed(motion: Motion): boolean {
    if (!this.underway.has(motion) && motion.leaving) return false;
    return isSame(motion.to, this.targetOf(motion));
  }

  /** The nodes that may have come, gone or moved since the members were last aimed. */
  private suspects(host: RectTransform): RectTransform[] {
    const changed = changedBetween(this.aimedAt, memberPlacesOf(host));
    const unplaced = host.children.value.filter((child) => !isPlaced(child) && !this.loose.has(child));
    return changed.concat(unplaced, [...this.loose]);
  }

  /** Starts each member whose target has changed afresh, from where it is shown. */
  private aim(host: RectTransform): void {
    const suspects = this.suspects(host);
    this.aimedAt = memberPlacesOf(host);
    for (const node of suspects) {
      const isShown = node.parent.value === host && node.active.value;
      const known = this.members.get(node);
      const motion = isShown && known !== (lastMotionOf(node) ?? null) ? this.admit(node) : known;
      if (motion === undefined) continue;
      if (isShown && isPlaced(node)) this.loose.delete(node);
      else this.loose.add(node);
      const { shown } = motion;
      // A transition on its new parent carries on from this pose.
      if (!this.holds(motion)) transitionOn(node.parent.value)?.motionOf(node);
      if (!this.holds(motion) || (motion.leaving && this.settings.leave === "none")) this.drop(motion);
      else if (!this.isAimed(motion)) {
        motion.to = this.targetOf(motion);
        // One that cannot be seen yet has nowhere to glide from.
        motion.from = shown.value.opacity === 0 ? poseOf(motion.to, shown.value) : shown.value;
        motion.progress = 0;
        this.underway.add(motion);
      }
    }
    this.aims.value++;
    this.admitted.value = false;
    this.subscriber.track(() => void this.outdated.value);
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
