import type { LayoutTransition } from "../appearance/layout-transition.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { onFrames } from "./frames.js";
import type { Stop } from "./stop.js";

/** The transitions that views are showing. However many views there are, each is stepped once a frame. */
const running = /* @__PURE__ */ new Map<LayoutTransition, { views: number; stop: Stop }>();

/** Whether something in it has yet to learn its size, as DOM content has until a microtask has passed. */
const isPending = (node: RectTransform): boolean =>
  node.components.value.some((each) => "pending" in each && each.pending) || node.children.value.some(isPending);

/** Steps a transition on animation frames, until every caller has stopped. */
export function runTransition(transition: LayoutTransition): Stop {
  let run = running.get(transition);
  if (run === undefined) {
    transition.skip();
    if (!isPending(transition.node!)) transition.step(0);
    running.set(transition, (run = { views: 0, stop: onFrames(transition.moving, (dt) => transition.step(dt)) }));
  }
  run.views++;
  return () => {
    if (--run.views > 0) return;
    running.delete(transition);
    run.stop();
    transition.skip();
  };
}

/** Shows at once what has changed in a tree. */
export function skipTransitions(root: RectTransform): void {
  for (const transition of running.keys()) {
    let top = transition.node;
    while (top !== null && top !== root) top = top.parent.peek();
    if (top !== null) transition.skip();
  }
}
