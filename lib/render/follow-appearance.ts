import { effect, untracked } from "@preact/signals-core";
import { drawOrderOf, IN_PLACE, type Stacking } from "../appearance/draw-order.js";
import type { LayoutTransition } from "../appearance/layout-transition.js";
import { isLeaving, motionOf, transitionOn } from "../appearance/motion.js";
import type { Component } from "../transform/component.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { followNode, type NodeView } from "./follow-node.js";
import type { FollowOptions } from "./placement.js";
import { runTransition } from "./run-transition.js";
import { followScrolling, type ScrollInput } from "./scroll-input.js";
import { ShiftedView } from "./shifted-view.js";
import { startAll, type Stop } from "./stop.js";

/** These are called only once there is something to tell. */
export interface AppearanceView extends NodeView {
  /** A view that is `leaving` should take no input. */
  fade?(opacity: number, leaving: boolean): void;
  /** The node's `DrawOrder`. */
  stack?(stacking: Stacking): void;
  /** As for `followScrolling`. */
  listen?(input: ScrollInput): Stop;
  /** At the start, and when the node has another parent. */
  reparent?(): void;
  /** When following ends, or could not start. */
  stop?(): void;
}

const scrolls = (component: Component): boolean => "scrollOffset" in component;

/** `followNode`, with all that components add to a node: transitions, which it steps, draw order and scrolling. */
export function followAppearance(node: RectTransform, view: AppearanceView, options?: FollowOptions): Stop {
  const shifted = new ShiftedView(node, view);
  let stacking = IN_PLACE;
  let parent: RectTransform | null | undefined;
  let own: LayoutTransition | undefined;
  let parents: LayoutTransition | undefined;
  let stopTransitions: Stop | undefined;
  let stopScrolling: Stop | undefined;

  function run(nextOwn: typeof own, nextParents: typeof own): void {
    const stopOld = stopTransitions;
    [own, parents] = [nextOwn, nextParents];
    stopTransitions = startAll(
      () => own && runTransition(own),
      () => parents && runTransition(parents),
    );
    stopOld?.();
  }

  // One effect for all of it, since most nodes have none of it.
  function update(): void {
    const nextOwn = transitionOn(node);
    const nextParents = transitionOn(node.parent.value);
    if (nextOwn !== own || nextParents !== parents) untracked(() => run(nextOwn, nextParents));
    void motionOf(node)?.shown.value;
    const next = drawOrderOf(node);
    const listens = view.listen !== undefined && node.components.value.some(scrolls);
    untracked(() => {
      shifted.refresh();
      if (parent !== (parent = node.parent.value) && !isLeaving(node)) view.reparent?.();
      if (next.order !== stacking.order || next.lifted !== stacking.lifted) view.stack?.((stacking = next));
      if (listens) stopScrolling ??= followScrolling(node, (input) => view.listen!(input));
    });
  }

  return startAll(
    () => () => {
      shifted.stop();
      stopScrolling?.();
      stopTransitions?.();
      view.stop?.();
    },
    () => followNode(node, shifted, options),
    () => effect(update),
  );
}
