import { fromJSON, RectTransform, toJSON } from "rect-signals";
import { edit, keepInPlace, selected } from "./editor.js";

export function addChild(): void {
  edit(() => (selected.value = new RectTransform({ name: "Rect", parent: selected.value })));
}

/** Edits the selection, unless it is the root. */
function amongSiblings(change: (node: RectTransform, parent: RectTransform, index: number) => unknown): void {
  const node = selected.value;
  const parent = node.parent.value;
  if (parent !== null) edit(() => change(node, parent, parent.children.value.indexOf(node)));
}

export function duplicate(): void {
  amongSiblings((node, parent, index) => (selected.value = parent.addChild(fromJSON(toJSON(node)), index + 1)));
}

export function remove(): void {
  amongSiblings((node, parent) => {
    selected.value = parent;
    node.dispose();
  });
}

export function reorder(step: number): void {
  amongSiblings((node, _, index) => node.setSiblingIndex(Math.max(index + step, 0)));
}

export function moveInto(parent: RectTransform): void {
  amongSiblings((node) => node.setParent(parent, { keepInPlace: keepInPlace.value }));
}
