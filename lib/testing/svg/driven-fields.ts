import { DrivenTransformProperties as Driven, type RectTransform } from "../../index.js";

/** Widest first, since flags that cover several fields are declared after those that they cover. */
const FIELDS: readonly (readonly [string, number])[] = Object.entries(Driven)
  .reverse()
  .map(([key, flags]) => [key[0].toLowerCase() + key.slice(1).replace(/X$/, ".x").replace(/Y$/, ".y"), flags]);

/** The names of a node's driven fields, such as `anchors` and `sizeDelta.x`. */
export function drivenFields(node: RectTransform): string[] {
  let left = node.drivenProperties.value;
  const names: string[] = [];
  for (const [name, flags] of FIELDS) {
    if (flags === 0 || (left & flags) !== flags) continue;
    left &= ~flags;
    names.push(name);
  }
  return names.sort();
}
