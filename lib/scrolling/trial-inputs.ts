import { Controller } from "../layout/controller.js";
import { LayoutGroup } from "../layout/layout-group.js";
import { LayoutSource } from "../layout/layout-source.js";
import type { RectTransform } from "../transform/rect-transform.js";
import { AXES } from "../values/geometry.js";

/** The nodes that decided some content's height in a trial layout, each with the width that it had. */
export type Trial = ReadonlyMap<RectTransform, number>;

/** Call while the trial layout stands. */
export function noteTrial(node: RectTransform, widths: Map<RectTransform, number> = new Map()): Trial {
  widths.set(node, node.width.value);
  if (node.getComponent(LayoutGroup) !== null) for (const child of node.children.value) noteTrial(child, widths);
  return widths;
}

/**
 * Subscribes to what a trial was worked out from. Following the real layout is not enough: an edit can change the
 * height at the trial's width and leave every real number as it was.
 */
export function followTrial(trial: Trial): void {
  for (const [node, width] of trial) {
    for (const field of [node.active, node.children, node.sizeDelta, node.localScale]) void field.value;
    for (const component of node.components.value) {
      if (!(component instanceof LayoutSource || component instanceof Controller)) continue;
      for (const name of component.schema.byName.keys()) void component.option(name).value;
      if (component instanceof LayoutSource && component.live && component["tracksSignals"]) {
        // The engine keeps only what a callback read at the real width.
        for (const axis of AXES) component["measure"](axis, width);
      }
    }
  }
}
