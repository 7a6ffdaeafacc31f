import { signal, type Signal } from "@preact/signals";
import { listNodes, type RectTransform, type Vector2 } from "rect-signals";
import { driversOf, FLAGS, nameOf, POSE_FIELDS } from "./drivers.js";
import { counted } from "./notice.js";

/** Whether a change of anchors, pivot, parent or driver leaves rectangles where they are, or is written as it is. */
export const keepInPlace = signal(true);

const nodesOf = (tree: RectTransform): RectTransform[] => listNodes(tree).map(({ node }) => node);

/** Makes a change, and stores what was driven in each field of the subtree that it set free. */
export function keepDrivenValues(top: RectTransform, change: () => void): void {
  const before = nodesOf(top)
    .filter((node) => node.drivenProperties.value !== 0)
    .map((node) => ({
      node,
      driven: node.drivenProperties.value,
      values: POSE_FIELDS.map((name) => node[name].value),
    }));
  change();
  // All are read before any is written, so that the layout is not redone for each.
  const freed = before.map(({ node, driven }) => driven & ~node.drivenProperties.value);
  before.forEach(({ node, values }, index) =>
    POSE_FIELDS.forEach((name, i) => {
      const [x, y] = [FLAGS[name].x & freed[index], FLAGS[name].y & freed[index]];
      if (!x && !y) return;
      const field = node[name] as Signal<number | Vector2>;
      const [old, now] = [values[i] as Vector2, (): Vector2 => field.value as Vector2];
      field.value = x && y ? old : x ? { ...now(), x: old.x } : { ...now(), y: old.y };
    }),
  );
}

/** Notes where some nodes are, and returns a way to ask which have moved since. */
export function watchPlaces(nodes: readonly RectTransform[]): () => RectTransform[] {
  const before = nodes.map((node) => node.worldCorners.value);
  const isNear = (a: Vector2, b: Vector2): boolean => Math.hypot(a.x - b.x, a.y - b.y) < 1e-4;
  return () => nodes.filter((node, i) => !node.worldCorners.value.every((at, j) => isNear(at, before[i][j])));
}

export function watchTree(tree: RectTransform): () => RectTransform[] {
  return watchPlaces(nodesOf(tree).filter((node) => node.activeInHierarchy.value));
}

/** A sentence for each driver that moved nodes. What a moved parent only carried along is left out, but for `edited`. */
export function reasonsFor(moved: readonly RectTransform[], edited?: RectTransform): string[] {
  const all = new Set(moved);
  const tops = moved.filter((node) => node === edited || !all.has(node.parent.value!));
  return [...Map.groupBy(tops, (node) => driversOf(node).join(" and "))].map(([drivers, nodes]) => {
    const what = nodes.length === 1 ? nameOf(nodes[0]) : counted(nodes.length, "node");
    return drivers ? `${what} must go where ${drivers} says.` : `No fields of ${what} can give the place that it had.`;
  });
}
