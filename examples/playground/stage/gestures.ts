import { limit, localToScreen, screenToLocal, type RectTransform, type Vector2 } from "rect-signals";
import type { Move } from "../controls/drag.js";
import { lockOn, type AxisKey } from "../model/drivers.js";
import { writeAnchors, writePivot } from "../model/placement.js";
import { camera } from "./camera.js";

// Each gesture notes where things are when a drag begins, and works from there. The node's space cannot be asked
// again at each move, because the drag itself moves it.

type Linear = (vector: Vector2) => Vector2;

const SNAP_PIXELS = 6;
const STOPS = [0, 0.5, 1];

const perAxis = (part: (axis: AxisKey) => number): Vector2 => ({ x: part("x"), y: part("y") });

/** What a mapping of points does to steps between them, as it is now. */
function freeze(map: Linear): Linear {
  const [origin, right, up] = [map({ x: 0, y: 0 }), map({ x: 1, y: 0 }), map({ x: 0, y: 1 })];
  return ({ x, y }) => perAxis((axis) => (right[axis] - origin[axis]) * x + (up[axis] - origin[axis]) * y);
}

/** A node's own space, as a pointer meets it. */
function spaceOf(node: RectTransform): {
  step: Linear;
  tidyStep: Linear;
  slide(from: Vector2, delta: Vector2): Vector2;
} {
  const { zoom } = camera.value;
  const step = freeze(({ x, y }) => screenToLocal(node, { x: x / zoom, y: y / zoom }));
  const pixel = perAxis((axis) => Math.hypot(step({ x: 1, y: 0 })[axis], step({ x: 0, y: 1 })[axis]));
  const size = { x: node.width.value, y: node.height.value };
  /** The roundest number within a pixel of `value`. */
  const tidy = (value: number, pixelSize: number): number =>
    Number(value.toFixed(limit(Math.ceil(-Math.log10(2 * pixelSize)), 0, 12)));
  return {
    step,
    tidyStep: (delta) => perAxis((axis) => tidy(step(delta)[axis], pixel[axis])),
    /** Moves a point that is a fraction of the node's size. It snaps to the edges and the middle. */
    slide: (from, delta) =>
      perAxis((axis) => {
        if (size[axis] === 0) return from[axis];
        const value = from[axis] + step(delta)[axis] / size[axis];
        const pixelShare = pixel[axis] / Math.abs(size[axis]);
        return (
          [...STOPS, from[axis]].find((stop) => Math.abs(stop - value) < SNAP_PIXELS * pixelShare) ??
          tidy(value, pixelShare)
        );
      }),
  };
}

export function moveNode(node: RectTransform): Move {
  const parent = spaceOf(node.parent.value!);
  const start = node.anchoredPosition.value;
  return (delta) => (node.anchoredPosition.value = perAxis((axis) => start[axis] + parent.tidyStep(delta)[axis]));
}

/** The `anchoredPosition` that lies `distance` further in a direction on the stage. Null if a driver holds the node. */
export function nudgeOf(node: RectTransform, direction: Vector2, distance: number): Vector2 | null {
  const step = spaceOf(node.parent.value!).step(direction);
  const share = (axis: AxisKey): number =>
    lockOn(node, "anchoredPosition", axis) ? 0 : step[axis] / Math.hypot(step.x, step.y);
  if (Math.hypot(share("x"), share("y")) < 1e-6) return null;
  return perAxis((axis) => Number((node.anchoredPosition.value[axis] + share(axis) * distance).toFixed(6)));
}

/** `side` is -1, 0 or 1 on each axis: an edge or a corner. The opposite one stays where it is. */
export function resizeNode(node: RectTransform, side: Vector2): Move {
  const own = spaceOf(node);
  const toParent = freeze((point) => screenToLocal(node.parent.value!, localToScreen(node, point)));
  const sizes = { x: node.width, y: node.height };
  const startSize = perAxis((axis) => sizes[axis].value);
  const [start, pivot] = [node.anchoredPosition.value, node.pivot.value];
  const axes = resizableAxes(node, side);
  return (delta) => {
    for (const axis of axes) sizes[axis].value = startSize[axis] + side[axis] * own.tidyStep(delta)[axis];
    // From the size that it took, which a clamp may have held back.
    const growth = (axis: AxisKey): number => (axes.includes(axis) ? sizes[axis].value - startSize[axis] : 0);
    const shift = toParent(perAxis((axis) => growth(axis) * (pivot[axis] - (side[axis] < 0 ? 1 : 0))));
    node.anchoredPosition.value = perAxis((axis) => Number((start[axis] + shift[axis]).toPrecision(10)));
  };
}

export function resizableAxes(node: RectTransform, side: Vector2): AxisKey[] {
  return (["x", "y"] as const).filter((axis) => side[axis] !== 0 && !lockOn(node, "sizeDelta", axis));
}

export function movePivot(node: RectTransform): Move {
  const own = spaceOf(node);
  const start = node.pivot.value;
  return (delta) => writePivot(node, own.slide(start, delta));
}

/** Moves one corner of the anchor box, which pushes the far sides along if it meets them. Shift moves the whole box. */
export function moveAnchor(node: RectTransform, corner: Vector2): Move {
  const parent = spaceOf(node.parent.value!);
  const [min, max] = [node.anchorMin.value, node.anchorMax.value];
  const start = perAxis((axis) => (corner[axis] < 0 ? min : max)[axis]);
  return (delta, { shiftKey }) => {
    const to = parent.slide(start, delta);
    const follow = (old: Vector2, side: number, push: (a: number, b: number) => number): Vector2 =>
      perAxis((axis) => {
        if (corner[axis] === side) return to[axis];
        return shiftKey ? to[axis] + (old[axis] - start[axis]) : push(old[axis], to[axis]);
      });
    writeAnchors(node, follow(min, -1, Math.min), follow(max, 1, Math.max));
  };
}

/** `arm` runs from the pivot to the pointer, on the stage. Shift turns in steps of 15°. */
export function rotateNode(node: RectTransform, arm: Vector2): Move {
  const parent = spaceOf(node.parent.value!);
  const angleAt = (delta: Vector2): number => {
    const { x, y } = parent.step(perAxis((axis) => arm[axis] + delta[axis]));
    return (Math.atan2(y, x) * 180) / Math.PI;
  };
  const start = node.rotation.value - angleAt({ x: 0, y: 0 });
  return (delta, { shiftKey }) => {
    const [degrees, unit] = [start + angleAt(delta), shiftKey ? 15 : 1];
    node.rotation.value = Math.round((degrees - 360 * Math.round(degrees / 360)) / unit) * unit;
  };
}
