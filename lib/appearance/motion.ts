import { effect, signal, untracked, type Signal } from "@preact/signals-core";
import type { LayoutNode } from "../engine/node.js";
import type { Component } from "../transform/component.js";
import { stateOf, transformOf } from "../transform/handles.js";
import type { RectTransform } from "../transform/rect-transform.js";
import type { Rect } from "../values/geometry.js";
import type { LayoutTransition } from "./layout-transition.js";

// What renderers know of transitions. It does not import `LayoutTransition`, which is bundled only where it is used.

/** How a member is shown: the `layoutRect` that it seems to have, scaled about its centre. */
export interface Pose extends Rect {
  readonly opacity: number;
  readonly scale: number;
}

/** One member of a transition, from when it enters until it has left. */
export class Motion {
  readonly node: RectTransform;
  readonly parent: RectTransform;
  readonly shown: Signal<Pose>;
  readonly ended: Signal<boolean> = signal(false);
  from: Pose;
  to: Pose;
  /** From 0 at `from` to 1 at `to`. */
  progress: number = 1;

  constructor(node: RectTransform, parent: RectTransform, pose: Pose) {
    this.node = node;
    this.parent = parent;
    this.shown = signal((this.from = this.to = pose));
    (motions ??= new WeakMap()).set(node, this);
    alive++;
  }

  /**
   * A member that has gone to another parent is not leaving: it is shown there. This is no computed, since reading it
   * may settle the tree and so run a cleanup that asks again.
   */
  get leaving(): boolean {
    const parent = this.node.parent.value;
    return !this.ended.value && (parent === null || (parent === this.parent && !this.node.active.value));
  }

  end(): void {
    if (motions!.get(this.node) === this) motions!.delete(this.node);
    if (!this.ended.peek()) alive--;
    this.ended.value = true;
  }
}

let motions: WeakMap<RectTransform, Motion> | undefined;

let alive = 0;

/** False only while no transition anywhere shows a member, so that none can be moving or leaving. */
export const hasMotions = (): boolean => alive > 0;

export const lastMotionOf = (node: RectTransform): Motion | undefined => motions?.get(node);

/** The role goes first: an `in` that fails is slow enough to be a sixth of a followed resize. */
const isTransition = (component: object): component is LayoutTransition =>
  (component as Component).role === "transition" && "motionOf" in component;

/** The transition that moves a node's children. Effects can follow it. */
export const transitionOn = (node: RectTransform | null): LayoutTransition | undefined =>
  node?.components.value.find(isTransition);

/** The same for a settled node. It makes no signals. */
export function transitionIn(node: LayoutNode | null): LayoutTransition | undefined {
  for (let part = node?.firstPart; part; part = part.next) if (isTransition(part.component)) return part.component;
}

/** An effect that calls this follows it, and the place from which it shifts the node. */
export function motionOf(node: RectTransform): Motion | undefined {
  const last = lastMotionOf(node);
  const motion = last?.leaving ? last : transitionOn(node.parent.value)?.motionOf(node);
  if (motion !== undefined) void node.layoutRect.value;
  return motion;
}

export function leaverOver(node: LayoutNode): Motion | undefined {
  if (!hasMotions()) return;
  for (let each: LayoutNode | null = node; each !== null; each = each.parent) {
    const motion = motions!.get(transformOf(each));
    if (motion?.leaving) return motion;
  }
}

/**
 * Whether a node, or one above it, is still shown by a transition though it has been removed or made inactive. Its
 * layout is then no longer what is shown, so its view should stay as it is. Effects can follow it.
 */
export const isLeaving = (node: RectTransform): boolean => leaverOver(stateOf(node)) !== undefined;

/** Calls `action` once a node is not leaving, which for most is at once. The function returned calls it sooner. */
export function afterLeaving(node: RectTransform, action: () => void): () => void {
  let done = false;
  let stop: (() => void) | undefined;
  const run = (): void => {
    if (done) return;
    done = true;
    stop?.();
    untracked(action);
  };
  if (untracked(() => isLeaving(node))) stop = effect(() => void (isLeaving(node) || run()));
  else run();
  return run;
}
