import { afterLeaving, isLeaving } from "../appearance/motion.js";
import type { RectTransform } from "../transform/rect-transform.js";
import type { TreeRenderer } from "./follow-tree.js";

/** The same renderer, but a view stays, bound and in its parent, for as long as a transition shows it leaving. */
export function keepLeavers<View extends object>(
  renderer: TreeRenderer<View>,
  nodeOf: (view: View) => RectTransform | undefined,
): TreeRenderer<View> {
  /** What has been put off for each node, in order. */
  const postponed = new Map<RectTransform, { steps: (() => void)[]; finish: () => void }>();

  function whenGone(node: RectTransform | undefined, step: () => void): void {
    if (node === undefined || !isLeaving(node)) return step();
    if (postponed.has(node)) return void postponed.get(node)!.steps.push(step);
    const steps = [step];
    const finish = afterLeaving(node, () => {
      postponed.delete(node);
      for (const each of steps) each();
    });
    postponed.set(node, { steps, finish });
  }

  return {
    create(node) {
      // It has come back, and may be given the same view again.
      postponed.get(node)?.finish();
      return renderer.create(node);
    },
    bind(node, view) {
      const stop = renderer.bind(node, view);
      return () => whenGone(node, stop);
    },
    insert: renderer.insert,
    remove: (view, parent) => whenGone(nodeOf(view), () => renderer.remove(view, parent)),
    destroy: renderer.destroy && ((view) => whenGone(nodeOf(view), () => renderer.destroy!(view))),
  };
}
