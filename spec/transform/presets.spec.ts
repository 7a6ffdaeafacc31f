import { describe, expect, test } from "vitest";
import { box, childOfPanel, refusalOf, v } from "../support/examples.js";

// For a node of 40 by 20 in a panel of 400 by 200. `start` is from the left or the top.
const HORIZONTAL = [
  { name: "left", min: 0, max: 0, pivot: 0, start: 0, size: 40 },
  { name: "center", min: 0.5, max: 0.5, pivot: 0.5, start: 180, size: 40 },
  { name: "right", min: 1, max: 1, pivot: 1, start: 360, size: 40 },
  { name: "stretch", min: 0, max: 1, pivot: 0.5, start: 0, size: 400 },
];
const VERTICAL = [
  { name: "bottom", min: 0, max: 0, pivot: 0, start: 180, size: 20 },
  { name: "middle", min: 0.5, max: 0.5, pivot: 0.5, start: 90, size: 20 },
  { name: "top", min: 1, max: 1, pivot: 1, start: 0, size: 20 },
  { name: "stretch", min: 0, max: 1, pivot: 0.5, start: 0, size: 200 },
];

const PIVOT = v(0.25, 0.75);
const ORIGINAL = box(220, 85, 40, 20);
const makeNode = () => childOfPanel({ sizeDelta: v(40, 20), pivot: PIVOT, anchoredPosition: v(30, 10) });

describe.each(HORIZONTAL.flatMap((x) => VERTICAL.map((y) => [x.name, y.name, x, y])))(
  "%s and %s",
  (horizontal, vertical, x, y) => {
    test.each([{}, { setPivot: true }, { setPosition: true }, { setPivot: true, setPosition: true }])(
      "%j",
      (options) => {
        const node = makeNode();
        node.applyAnchorPreset({ horizontal, vertical }, options);
        expect([node.anchorMin.value, node.anchorMax.value]).toEqual([v(x.min, y.min), v(x.max, y.max)]);
        expect(node.pivot.value).toEqual(options.setPivot ? v(x.pivot, y.pivot) : PIVOT);
        expect(node.layoutRect.value).toEqual(options.setPosition ? box(x.start, y.start, x.size, y.size) : ORIGINAL);
      },
    );
  },
);

test("an axis that is left out stays as it is", () => {
  const node = makeNode();
  node.applyAnchorPreset({ vertical: "top" }, { setPivot: true, setPosition: true });
  expect([node.anchorMin.value, node.pivot.value]).toEqual([v(0.5, 1), v(0.25, 1)]);
  expect(node.layoutRect.value).toEqual({ ...ORIGINAL, y: 0 });
});

test.each(["topLeft", { horizontal: "left", vertical: "center" }, { horizontl: "left" }])("%j is refused", (preset) => {
  const node = makeNode();
  expect(refusalOf(() => node.applyAnchorPreset(preset, { setPivot: true })).code).toBe("invalid-value");
  expect([node.anchorMin.value, node.pivot.value]).toEqual([v(0.5), PIVOT]);
});
