import { fromJSON, RectTransform, toJSON } from "rect-signals";
import { explainMoves } from "./components.js";
import { edit, root, selected } from "./editor.js";
import { giveIdentities, identitiesIn } from "./identity.js";
import { keepInPlace } from "./keep-in-place.js";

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
  amongSiblings((node, parent, index) => {
    const copy = fromJSON(toJSON(node));
    giveIdentities(
      copy,
      identitiesIn(node).map((identity) => ({ ...identity })),
    );
    selected.value = parent.addChild(copy, index + 1);
  });
}

/** Selects the root, which cannot be removed, so that a second press does nothing. */
export function remove(): void {
  amongSiblings((node) => {
    selected.value = root.value;
    node.dispose();
  });
}

export function reorder(step: number): void {
  amongSiblings((node, _, index) => node.setSiblingIndex(Math.max(index + step, 0)));
}

export function moveInto(parent: RectTransform): void {
  amongSiblings((node) => explainMoves(() => void node.setParent(parent, { keepInPlace: keepInPlace.value })));
}
