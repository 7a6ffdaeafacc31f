// Rules for a comparison alone. The default rules excuse a badge on a corner or a small button on a large one, since
// those are usually meant. But where the same nodes were apart before a change, the change has done it.

import { DrivenTransformProperties as Driven, ScrollRect, type Axis } from "../../index.js";
import type { Box } from "../../testing/boxes.js";
import { visiblePart } from "../../testing/draw-order.js";
import { formatAmount, formatSize } from "../../testing/format.js";
import { overlappingPairs } from "../../testing/geometry/overlapping-pairs.js";
import { areaOf, clip, overlapDepth } from "../../testing/geometry/shape.js";
import { controlOf, isControl } from "../../testing/rules/controls.js";
import { bodyOf, isText, showsAnything, surfaceUnder } from "../../testing/rules/drawn.js";
import { describeOverhang, overhangsOf } from "../../testing/rules/overhangs.js";
import { defineRule, ruleOf, type Rule, type Selection } from "../../testing/rules/rule.js";

/** Each lookout, and the rule whose name its findings go by. */
export const LOOKOUTS: ReadonlyMap<string, string> = new Map([
  ["anyOverlap", "noOverlap"],
  ["anyOverhang", "withinParent"],
  ["anyStray", "withinParent"],
  ["anyOffScreen", "onScreen"],
  ["anyCollapse", "noCollapsedContent"],
]);

/** In pixels. Less than this is a nudge. */
const NOTICED = 4;

/** Controls and words, wherever they are in the tree. */
function anyOverlap(selection: Selection): Rule {
  return ruleOf("anyOverlap", selection, function* ({ boxes }) {
    const things = boxes.filter((box) =>
      isControl(box) ? box.area > 0 && showsAnything(box) : isText(box) && box.ink!.area > 0,
    );
    const bodies = things.map((box) => (isControl(box) ? box : box.ink!));
    for (const { first, second, depth } of overlappingPairs(bodies, NOTICED, null)) {
      const [a, b] = [things[first], things[second]];
      const shared = visiblePart(a, visiblePart(b, clip(bodies[first].corners, bodies[second]), a), b);
      if (a.isAbove(b) || b.isAbove(a) || areaOf(shared) === 0) continue;
      yield { boxes: [a, b], amount: depth, message: `"${a.path}" overlaps "${b.path}" by ${formatAmount(depth)}` };
    }
  });
}

/** Whether what lies past a frame on an axis can be scrolled into it. */
function scrolls(frame: Box, axis: Axis): boolean {
  const scroll = frame.clipsChildren ? (frame.component(ScrollRect) ?? frame.parent?.component(ScrollRect)) : undefined;
  return scroll?.settings[axis === 0 ? "horizontal" : "vertical"] ?? false;
}

/** Anything drawn, against what it lies on or is cut off by. */
function anyOverhang(selection: Selection): Rule {
  const judge = (_: unknown, box: Box): { amount: number; message: string } | undefined => {
    const body = bodyOf(box, false);
    const frame = body && surfaceUnder(box, false);
    if (!frame || frame.area === 0 || frame.holds(body, NOTICED)) return;
    // A slider's handle goes where its value puts it.
    if (controlOf(box) !== null && controlOf(box)!.holds(body, body.rect.width)) return;
    const worst = overhangsOf(body, frame, NOTICED).find(({ axis }) => !scrolls(frame, axis));
    return worst && { amount: worst.amount, message: describeOverhang(worst, `"${frame.path}"`) };
  };
  return defineRule("anyOverhang", judge, selection);
}

/** Anything drawn, against the top of its tree: a stretched page too, and one that lies where a drawer would wait. */
function againstTop(name: string, selection: Selection, describe: (top: Box) => string): Rule {
  return ruleOf(name, selection, function* ({ boxes, screen: top }) {
    for (const box of boxes) {
      const body = box.clip === null ? bodyOf(box, false) : null;
      const worst = body && overhangsOf(body, top, NOTICED).at(0);
      // What lies on something that is itself clear of the top only goes along with that.
      if (!worst || overlapDepth(surfaceUnder(box, false) ?? top, top) <= 0) continue;
      yield { boxes: [box], amount: worst.amount, message: `"${box.path}" ${describeOverhang(worst, describe(top))}` };
    }
  });
}

const anyOffScreen = (selection: Selection): Rule => againstTop("anyOffScreen", selection, () => "the screen");
/** For a prefab with no canvas, whose root may draw nothing. */
const anyStray = (selection: Selection): Rule => againstTop("anyStray", selection, ({ path }) => `"${path}"`);

/** A picture or a text whose box has no area. */
function anyCollapse(selection: Selection): Rule {
  const judge = (_: unknown, box: Box): string | undefined => {
    const { look, rect, drivenProperties } = box;
    const graphic = look?.image ?? look?.text;
    const least = Math.min(rect.width, rect.height);
    if (!graphic || graphic.color?.a === 0 || least > 0) return;
    // A fitted text may be empty, and so may a slider's fill.
    if (least === 0 && ((drivenProperties & Driven.SizeDelta) !== 0 || (controlOf(box) && rect.width !== rect.height)))
      return;
    return `is collapsed to ${formatSize({ x: rect.width, y: rect.height })}`;
  };
  return defineRule("anyCollapse", judge, selection);
}

/** Those that go with some rules. */
export function lookoutsFor(rules: readonly Rule[]): Rule[] {
  return rules.flatMap(({ name, only, except }) =>
    [anyOverlap, anyOverhang, anyStray, anyOffScreen, anyCollapse]
      .map((lookout) => lookout({ only, except }))
      .filter((each) => LOOKOUTS.get(each.name) === name),
  );
}
