import { effect, untracked } from "@preact/signals-core";
import { clipsChildren } from "../scrolling/rect-mask.js";
import { stateOf } from "../transform/handles.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { keepMatrix, type Matrix } from "../values/matrix.js";
import { placementOf, type FollowOptions } from "./placement.js";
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
export function followNode(node: RectTransform, view: NodeView, options: FollowOptions = {}): Stop {
  stateOf(node);
  // Two effects, so that the one that runs on every move reads as little as it can.
  return startAll(
    () => followGeometry(node, view, options),
    () => followState(node, view),
  );
}

function followGeometry(node: RectTransform, view: NodeView, options: FollowOptions): Stop {
  let width = NaN;
  let height = NaN;
  let matrix: Matrix | undefined;
  return effect(() => {
    const next = placementOf(node, options);
    const resized = next.width !== width || next.height !== height;
    const moved = matrix !== (matrix = keepMatrix(matrix, next.matrix));
    ({ width, height } = next);
    untracked(() => {
      if (resized) view.resize?.(width, height);
      if (moved) view.transform?.(matrix!);
    });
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
