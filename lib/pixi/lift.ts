import { effect, untracked, type ReadonlySignal } from "@preact/signals-core";
import type { Container } from "pixi.js";
import { isLeaving, liftedInto, sortLifted, startAll } from "../index.js";
import type { FollowOptions, Matrix, RectTransform, Stop } from "../index.js";
import { homes, placed } from "./stacking.js";

// A lifted container is moved to the stage. A RenderLayer would draw it there, but leave its events under the masks.

const homeOf = (container: Container): Container | null => homes.get(container) ?? container.parent;

/** The outermost placed container round this one. */
export function topOf(container: Container): Container {
  let top = container;
  for (let each = homeOf(container); each !== null; each = homeOf(each)) if (placed.has(each)) top = each;
  return top;
}

/** Puts the lifted containers last, in their order. An effect that calls this follows that. */
function sortStage(stage: Container): void {
  const lifted = stage.children.filter((child) => homes.has(child));
  const order = sortLifted(new Set(lifted.map((child) => placed.get(child)!)));
  lifted.sort((a, b) => order.indexOf(placed.get(a)!) - order.indexOf(placed.get(b)!));
  for (const child of lifted) stage.setChildIndex(child, stage.children.length - 1);
}

/**
 * Keeps a container that is in its parent over the whole tree instead. `draw` is given the matrix that would put it
 * where `own` does in the parent, and the opacity of its ancestors.
 */
export function lift(
  node: RectTransform,
  container: Container,
  own: ReadonlySignal<Matrix>,
  draw: (matrix: Matrix, opacity: number) => void,
  options?: FollowOptions,
): Stop | undefined {
  const home = container.parent!;
  const top = topOf(container);
  const topNode = placed.get(top)!;
  const stage = top.parent;
  if (top === container || stage === null) return;
  const destroy = (): void => container.destroy({ children: true });
  const follow = (): void => {
    if (isLeaving(node)) return;
    const { matrix, opacity } = liftedInto(topNode, node, own.value, options);
    untracked(() => draw(matrix, opacity));
  };
  return startAll(
    () => {
      homes.set(container, home);
      home.on("destroyed", destroy);
      stage.addChild(container).zIndex = top.zIndex;
      return () => {
        homes.delete(container);
        home.off("destroyed", destroy);
        if (container.parent === stage && !home.destroyed) home.addChild(container);
      };
    },
    () => effect(() => sortStage(stage)),
    () => effect(follow),
  );
}
