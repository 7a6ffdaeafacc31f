import { DrivenTransformProperties as Driven, type RectTransform } from "../index.js";

/** The names of a node's driven fields, such as `anchors` and `sizeDelta.x`. */
export function drivenFields(node: RectTransform): string[] {
  let left = node.drivenProperties.value;
  const names: string[] = [];
  // Flags that cover several fields are declared after those that they cover.
  for (const [name, flags] of left === 0 ? [] : Object.entries(Driven).reverse()) {
    if (flags === 0 || (left & flags) !== flags) continue;
    left &= ~flags;
    names.push(name[0].toLowerCase() + name.slice(1).replace(/[XY]$/, (axis) => `.${axis.toLowerCase()}`));
  }
  return names.sort();
}
