import { computed } from "@preact/signals-core";
import * as layout from "rect-signals";
import { describe, expect, test } from "vitest";
import { box, childOfPanel, near, refusalOf, v } from "../support/examples.js";

const { RectTransform, containsScreenPoint, containsWorldPoint, flipLayoutAxes, flipLayoutOnAxis, relativeBounds } =
  layout;

describe("points", () => {
  const POINT = { local: v(5, 1), world: v(8, 30), screen: v(208, 70) };
  const turned = () => childOfPanel({ anchoredPosition: v(10, 20), localScale: v(2), rotation: 90 });

  test.each([
    ["localToWorld", "local", "world"],
    ["worldToLocal", "world", "local"],
    ["worldToScreen", "world", "screen"],
    ["screenToWorld", "screen", "world"],
    ["localToScreen", "local", "screen"],
    ["screenToLocal", "screen", "local"],
  ])("%s", (name, from, to) => {
    expect(layout[name](turned(), POINT[from])).toEqual(near(POINT[to]));
  });

  test("a conversion in a computed follows the layout", () => {
    const node = turned();
    const centre = computed(() => layout.localToScreen(node, v(0)));
    expect(centre.value).toEqual(v(210, 80));
    node.parent.value.width.value = 600;
    expect(centre.value).toEqual(v(310, 80));
  });

  test("a hit test uses the turned rectangle, not the box round it", () => {
    const diamond = childOfPanel({ rotation: 45 });
    expect([v(70, 0), v(45, 45)].map((point) => containsWorldPoint(diamond, point))).toEqual([true, false]);
  });

  test.each([v(100), v(-100)])("edges count as inside a node of size %j", (sizeDelta) => {
    const node = childOfPanel({ sizeDelta });
    expect([v(150, 50), v(149.9, 50)].map((point) => containsScreenPoint(node, point))).toEqual([true, false]);
  });

  test("a node with zero scale contains nothing, and has no way into its space", () => {
    const node = childOfPanel({ localScale: v(1, 0) });
    expect(containsWorldPoint(node, v(0))).toBe(false);
    expect(refusalOf(() => layout.worldToLocal(node, v(0))).code).toBe("zero-scale");
    expect(refusalOf(() => relativeBounds(node, node)).code).toBe("zero-scale");
  });
});

test("relative bounds take in active descendants only", () => {
  const outlier = (x, active) => new RectTransform({ anchoredPosition: v(x, 0), active });
  const node = childOfPanel({ localScale: v(2), children: [outlier(100, true), outlier(-500, false)] });
  expect(relativeBounds(node, node)).toEqual(box(-50, -50, 200, 100));
  expect(relativeBounds(node.parent.value, node)).toEqual(box(-100, -100, 400, 200));
});

describe("flips", () => {
  const FIELDS = {
    anchorMin: v(0, 0.25),
    anchorMax: v(0.25, 0.5),
    pivot: v(0, 0.75),
    anchoredPosition: v(10, 20),
    sizeDelta: v(30, 40),
  };
  const fieldsOf = (node) => Object.fromEntries(Object.keys(FIELDS).map((name) => [name, node[name].value]));

  describe.each([
    [
      "horizontally",
      (node, options) => flipLayoutOnAxis(node, "horizontal", options),
      { pivot: v(1, 0.75) },
      { anchorMin: v(0.75, 0.25), anchorMax: v(1, 0.5), anchoredPosition: v(-10, 20) },
    ],
    [
      "vertically",
      (node, options) => flipLayoutOnAxis(node, "vertical", options),
      { pivot: v(0, 0.25) },
      { anchorMin: v(0, 0.5), anchorMax: v(0.25, 0.75), anchoredPosition: v(10, -20) },
    ],
    [
      "of the axes",
      flipLayoutAxes,
      { pivot: v(0.75, 0), sizeDelta: v(40, 30) },
      { anchorMin: v(0.25, 0), anchorMax: v(0.5, 0.25), anchoredPosition: v(20, 10) },
    ],
  ])("%s", (_, flip, shape, positioning) => {
    const flipped = { ...FIELDS, ...shape, ...positioning };

    test.each([
      [undefined, [flipped, FIELDS]],
      [{ keepPositioning: true, recursive: true }, [{ ...FIELDS, ...shape }, flipped]],
    ])("with %j", (options, expected) => {
      const child = new RectTransform(FIELDS);
      const node = childOfPanel({ ...FIELDS, children: [child] });
      flip(node, options);
      expect([node, child].map(fieldsOf)).toEqual(expected);
    });
  });
});
