import { along, AXES, DrivenTransformProperties as Driven, Image, LayoutElement, LayoutGroup } from "../../index.js";
import { peekMeasure, peekNode, rectTransformOptions, Text, type Axis } from "../../index.js";
import type { Box } from "../boxes.js";
import { formatSize } from "../format.js";
import { isStretched, lengthOf } from "./anchors.js";
import { isText } from "./drawn.js";
import { eachBox, ruleOf, toleranceOf, type Rule, type RuleOptions } from "./rule.js";

/** It asks for no room, as a closed section or an empty list does. */
function isClosed(box: Box, axis: Axis): boolean {
  const { preferred, max } = peekMeasure(box.node, axis);
  const asked = box.component(LayoutElement)?.settings[axis === 0 ? "preferredWidth" : "preferredHeight"];
  return max === 0 || (preferred === 0 && (asked === 0 || box.component(LayoutGroup) !== undefined));
}

/** With no look, content is told from a spacer by having a size both ways, whether measured or written. */
function seemsContent(box: Box, isPoint: boolean): boolean {
  if (box.component(Text)) return box.component(Text)!.settings.text.trim() !== "";
  if (box.component(Image)) return true;
  const { x, y } = rectTransformOptions.sizeDelta.default;
  const written = peekNode(box.node).storedSizeDelta;
  const isUnsized = written.x === x && written.y === y;
  const countsWritten = !isUnsized || (isPoint && box.components.length === 0 && box.children.length === 0);
  return AXES.every((axis) => {
    const { preferred, flexible } = peekMeasure(box.node, axis);
    return preferred > 0 || (countsWritten && flexible === 0 && along(written, axis) > 0);
  });
}

/** Whether something is lost when it has no length on an axis. Text that may overflow is still drawn. */
function losesContent(box: Box, axis: Axis): boolean {
  if (box.ink && box.look && !(isText(box) && box.look.text!.mayOverflow)) return true;
  return box.children.some((child) => (box.clipsChildren || isStretched(child, axis)) && losesContent(child, axis));
}

/** No group squeezes content to nothing, as it does an icon that has a size but nothing to measure. */
export function noCollapsedContent(options: RuleOptions = {}): Rule {
  const tolerance = toleranceOf("noCollapsedContent", options);
  const isFlat = (box: Box, axis: Axis): boolean =>
    lengthOf(box, axis) <= tolerance && (box.drivenProperties & (Driven.SizeDeltaX << axis)) !== 0;

  const check = eachBox("noCollapsedContent", (_node, box) => {
    if (!isFlat(box, 0) && !isFlat(box, 1)) return;
    const { parent, rect } = box;
    if (!parent?.component(LayoutGroup) || AXES.some((axis) => isFlat(box, axis) && isClosed(box, axis))) return;
    // Where its parent has no room either, the fault or the intent is that parent's, unless it only fits its members.
    const isHemmedIn = (axis: Axis): boolean =>
      lengthOf(parent, axis) <= tolerance && peekMeasure(parent.node, axis).preferred > tolerance;
    const axes = AXES.filter((axis) => isFlat(box, axis) && !isHemmedIn(axis));
    if (!axes.some((axis) => (box.look ? losesContent(box, axis) : seemsContent(box, axes.length === 2)))) return;
    const least = axes.map((axis) => (axis === 0 ? "width" : "height")).join(" and ");
    return `is collapsed to ${formatSize({ x: rect.width, y: rect.height })} by its group. Give it a minimum ${least}`;
  });
  return ruleOf("noCollapsedContent", options, check);
}
