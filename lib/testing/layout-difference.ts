import { rectTransformOptions, type RectTransform } from "../index.js";
import { preOrder } from "./arbitraries/apply-edit.js";
import { checkNode } from "./options.js";

type Compared = keyof typeof rectTransformOptions | (typeof DERIVED)[number];

const DERIVED = ["drivenProperties", "rect", "layoutRect", "worldCorners", "screenRect"] as const;

function close(a: unknown, b: unknown, tolerance: number): boolean {
  if (typeof a === "number" && typeof b === "number") return Math.abs(a - b) <= tolerance;
  if (typeof a !== "object") return a === b;
  for (const key in a)
    if (!close(a[key as keyof typeof a], (b as typeof a)![key as keyof typeof a], tolerance)) return false;
  return true;
}

/**
 * The first way in which two trees are laid out differently, in words, or null. It compares their shape, and each
 * node's fields, claims and rectangles. Numbers may differ by `tolerance`; one that is not finite always differs.
 */
export function layoutDifference(actual: RectTransform, expected: RectTransform, tolerance: number = 0): string | null {
  checkNode("layoutDifference", "actual", actual);
  checkNode("layoutDifference", "expected", expected);
  const names = [...Object.keys(rectTransformOptions), ...DERIVED] as Compared[];
  const others = preOrder(expected);
  for (const [index, node] of preOrder(actual).entries()) {
    const other = others[index];
    const [count, expectedCount] = [node.children.value.length, other.children.value.length];
    if (count !== expectedCount) return `"${node.path}" has ${count} children, not ${expectedCount}`;
    for (const name of names) {
      const [value, wanted] = [node[name].value, other[name].value];
      if (close(value, wanted, name === "drivenProperties" ? 0 : tolerance)) continue;
      return `${name} of "${node.path}" is ${JSON.stringify(value)}, not ${JSON.stringify(wanted)}`;
    }
  }
  return null;
}
