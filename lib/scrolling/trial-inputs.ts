import { computed, type ReadonlySignal } from "@preact/signals-core";
import { Controller } from "../layout/controller.js";
import { LayoutGroup } from "../layout/layout-group.js";
import { LayoutSource } from "../layout/layout-source.js";
import { wrapCallbacks } from "../transform/hook-reaction.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { AXES } from "../values/geometry.js";

type Inputs = ReadonlySignal<unknown>[];

/** The fields that can bear on a node's size. */
const FIELDS = ["active", "children", "components", "anchorMin", "anchorMax", "sizeDelta", "localScale"] as const;

/**
 * The signals that the content's size is worked out from, in the trial layout that stands now. Following the real
 * layout is not enough: an edit can change the size in a viewport that was only tried, and leave every real number.
 */
export function trialInputs(viewport: RectTransform, content: RectTransform): Inputs {
  const nodes = [content];
  for (const node of nodes) {
    if (node.getComponent(LayoutGroup) !== null) for (const child of node.children.value) nodes.push(child);
  }
  for (let above = content.parent.value!; above !== viewport; above = above.parent.value!) nodes.push(above);

  const inputs: Inputs = nodes.flatMap((node) => FIELDS.map((field) => node[field]));
  for (const component of nodes.flatMap((node) => node.components.value)) {
    if (!(component instanceof LayoutSource || component instanceof Controller)) continue;
    for (const name of component.schema.byName.keys()) inputs.push(component.option(name));
    // The engine keeps only what a callback read on its last run, which will be in the real layout.
    if (component.live && component["tracksSignals"]) for (const axis of AXES) component.invalidate(axis);
  }
  wrapCallbacks(
    (callback) => overhear(callback, inputs),
    () => void content.rect.value,
  );
  return inputs;
}

/** Runs a callback once, and adds to `inputs` a signal that changes when anything that it read does. */
function overhear<T>(callback: () => T, inputs: Inputs): T {
  let result: T;
  let runs = 0;
  const heard = computed(() => {
    if (runs++ === 0) result = callback();
    return runs;
  });
  void heard.value;
  inputs.push(heard);
  return result!;
}
