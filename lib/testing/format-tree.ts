import { untracked } from "@preact/signals-core";
import { listNodes, type RectTransform } from "../index.js";
import { formatSize, round } from "./format.js";

function describe(node: RectTransform): string {
  const name = node.name.value;
  const { x, y, width, height } = node.layoutRect.value;
  const [scale, rotation] = [node.localScale.value, node.rotation.value];
  const types = node.components.value.map(({ type, enabled }) => (enabled.value ? type : `${type} (disabled)`));
  const words = [
    name === "" ? "(unnamed)" : /\p{Cc}|^\s/u.test(name) ? JSON.stringify(name) : name,
    `${formatSize({ x: width, y: height })} at (${round(x)}, ${round(y)})`,
    (scale.x !== 1 || scale.y !== 1) && `scale ${formatSize(scale)}`,
    rotation !== 0 && `rotation ${round(rotation)}`,
    !node.active.value && "inactive",
    types.length > 0 && `[${types.join(", ")}]`,
  ];
  return words.filter(Boolean).join(" ");
}

/**
 * A subtree as text for snapshots, one node a line. Positions run from the parent's top-left corner, y down, so moving
 * a node changes only its own line. Numbers are rounded to two decimals.
 */
export function formatTree(root: RectTransform): string {
  return untracked(() => listNodes(root).map(({ node, depth }) => "  ".repeat(depth) + describe(node))).join("\n");
}
