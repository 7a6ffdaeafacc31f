import { effect, untracked } from "@preact/signals-core";
import { clipsChildren } from "../scrolling/rect-mask.js";
import { stateOf, type RectTransform } from "../transform/rect-transform.js";
import type { Matrix } from "../values/matrix.js";
import { startAll, type Stop } from "./stop.js";

/**
 * What a renderer does to the thing that shows a node. Each method is called once at the start, and then only when
 * its value has changed. Signals that they read are not followed.
 */
export interface NodeView {
  /** In the node's own units. Negative for a rectangle that is inside out. */
  resize?(width: number, height: number): void;
  /** From the node's top-left corner to its parent's, y down. */
  transform?(matrix: Matrix): void;
  /** The node's own `active`. Hiding a view is expected to hide those inside it. */
  show?(visible: boolean): void;
  /** Whether what is inside the view is cut to its rectangle. */
  clip?(clips: boolean): void;
}

/** Keeps a view in step with a node, until the returned function is called. */
export function followNode(node: RectTransform, view: NodeView): Stop {
  stateOf(node);
  // Two effects, so that the one that runs on every move reads as little as it can.
  return startAll(
    () => followGeometry(node, view),
    () => followState(node, view),
  );
}

function followGeometry(node: RectTransform, view: NodeView): Stop {
  const { layoutRect, layoutMatrix } = node;
  let width = NaN;
  let height = NaN;
  let matrix: Matrix | undefined;
  let resized = false;
  let moved = false;
  const tell = (): void => {
    if (resized) view.resize!(width, height);
    if (moved) view.transform!(matrix!);
  };
  return effect(() => {
    if (view.resize !== undefined) {
      const rect = layoutRect.value;
      resized = rect.width !== width || rect.height !== height;
      ({ width, height } = rect);
    }
    if (view.transform !== undefined) moved = matrix !== (matrix = layoutMatrix.value);
    if (resized || moved) untracked(tell);
  });
}

function followState(node: RectTransform, view: NodeView): Stop {
  let visible: boolean | undefined;
  let clips: boolean | undefined;
  return effect(() => {
    const shown = visible !== (visible = view.show && node.active.value);
    const clipped = clips !== (clips = view.clip && clipsChildren(node));
    untracked(() => {
      if (shown) view.show!(visible!);
      if (clipped) view.clip!(clips!);
    });
  });
}
