import type { Box } from "../boxes.js";
import { formatAmount } from "../format.js";
import { crowded } from "../geometry/crowded.js";
import { overlappingPairs } from "../geometry/overlapping-pairs.js";
import type { Patch } from "../geometry/patch.js";
import { floats, isOverlay } from "./anchors.js";
import { controlOf, isHandle } from "./controls.js";
import { obstacleOf, surfaceUnder } from "./drawn.js";
import { nestingsIn } from "./nesting.js";
import { ruleOf, toleranceOf, type Rule, type StrictRuleOptions } from "./rule.js";

/** The ancestor in which it meets its neighbours: what it lies on, or else a container that floats or is the screen. */
function layerOf(box: Box, strict: boolean): Box {
  const surface = surfaceUnder(box, strict);
  let layer = box.parent!;
  while (layer !== surface && layer.parent !== null && (strict || !floats(layer))) layer = layer.parent;
  return layer;
}

function areOneThing(a: Box, b: Box): boolean {
  const control = controlOf(a);
  return (control !== null && control === controlOf(b)) || a.isAbove(b) || isHandle(a) || isHandle(b);
}

/** No two things that lie on the same surface overlap. The amount is the shortest move that would part them. */
export function noOverlap(options: StrictRuleOptions = {}): Rule {
  const tolerance = toleranceOf("noOverlap", options, "strict");
  const { strict = false } = options;
  return ruleOf("noOverlap", options, function* ({ boxes }) {
    const layers = new Map<Box, Box[]>();
    for (const box of boxes) {
      if (box.parent === null || obstacleOf(box, strict) === null) continue;
      const layer = layerOf(box, strict);
      if (!layers.get(layer)?.push(box)) layers.set(layer, [box]);
    }
    const bodies = (list: readonly Box[]): Patch[] => list.map((box) => obstacleOf(box, strict)!);
    for (const [layer, all] of layers) {
      if (all.length < 2) continue;
      const suspects = crowded(bodies(all), tolerance)
        .map((index) => all[index])
        .filter((box) => strict || !isOverlay(box));
      if (suspects.length < 2) continue;
      const nestings = strict ? null : nestingsIn(layer, suspects);
      for (const { first, second, depth } of overlappingPairs(bodies(suspects), tolerance, nestings)) {
        const [a, b] = [suspects[first], suspects[second]];
        if (!strict && areOneThing(a, b)) continue;
        const message = `"${a.path}" overlaps "${b.path}" by ${formatAmount(depth)}`;
        yield { boxes: [a, b], amount: depth, message, yieldsTo: "noCoveredControls" };
      }
    }
  });
}
