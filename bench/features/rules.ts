import { LayoutElement, RectTransform, VerticalLayoutGroup, type RectTransformOptions } from "rect-signals";
import { checkLayout, findViolations, noOverlap, renderSvg } from "rect-signals/testing";
import type { Feature } from "../suite/feature.js";
import type { Timed } from "../suite/time.js";

function overlapsAmong(count: number, place: (index: number) => RectTransformOptions): Timed {
  const root = new RectTransform({ children: Array.from({ length: count }, (_, i) => new RectTransform(place(i))) });
  return { run: () => void findViolations(root, [noOverlap()]) };
}

function cell(index: number): RectTransformOptions {
  return { anchoredPosition: { x: (index % 100) * 150, y: Math.floor(index / 100) * 150 } };
}

function list(count: number, width: number = 400): RectTransform {
  const row = (): RectTransform =>
    new RectTransform({ name: "Row", components: [new LayoutElement({ minHeight: 3 })] });
  return new RectTransform({
    sizeDelta: { x: width, y: 30 * count },
    components: [new VerticalLayoutGroup()],
    children: Array.from({ length: count }, row),
  });
}

/** On a tree that nothing has read yet, as in a test. */
function onFreshList(count: number, action: (root: RectTransform) => unknown): Timed {
  let root: RectTransform;
  return { before: () => void (root = list(count)), run: () => void action(root) };
}

export default {
  "noOverlap, a grid of 1,000": () => overlapsAmong(1000, cell),
  "noOverlap, a grid of 10,000": () => overlapsAmong(10_000, cell),
  "noOverlap, 10,000 at all angles": () => overlapsAmong(10_000, (i) => ({ ...cell(i), rotation: i * 37 })),
  "noOverlap, a pile of 10,000": () => overlapsAmong(10_000, (i) => ({ anchoredPosition: { x: i / 200, y: 0 } })),
  "the default rules, a list of 1,000": () => onFreshList(1000, findViolations),
  "the default rules, a list of 10,000": () => onFreshList(10_000, findViolations),
  "renderSvg, a list of 10,000": () => onFreshList(10_000, renderSvg),
  "checkLayout, a list of 50 on 119 screens": () => ({ run: () => checkLayout(({ x }) => list(50, x), { seed: 1 }) }),
} satisfies Feature;
