import { expect, test } from "vitest";
import { box, childOfPanel, refusalOf, v } from "../support/examples.js";

const stretched = () => childOfPanel({ anchorMin: v(0), anchorMax: v(1), sizeDelta: v(0), pivot: v(0.25, 1) });

test("an offset moves its corner and leaves the other", () => {
  const node = stretched();
  node.offsetMin.value = v(10, 20);
  expect(node.layoutRect.value).toEqual(box(10, 0, 390, 180));
  node.offsetMax.value = v(-30, -40);
  expect(node.layoutRect.value).toEqual(box(10, 40, 360, 140));
  expect(node.sizeDelta.value).toEqual(v(-40, -60));
  expect(node.anchoredPosition.value).toEqual(v(0, -40));
});

test("localPosition changes anchoredPosition by the same amount", () => {
  const node = childOfPanel({ anchorMin: v(1), anchorMax: v(1) });
  node.localPosition.value = v(0, 10);
  expect(node.anchoredPosition.value).toEqual(v(-200, -90));
});

test.each([
  ["width", (node) => (node.width.value = 100), v(-300, 0)],
  ["height", (node) => (node.height.value = 50), v(0, -150)],
  ["the horizontal size", (node) => node.setSizeWithCurrentAnchors("horizontal", 100), v(-300, 0)],
  ["the vertical size", (node) => node.setSizeWithCurrentAnchors("vertical", 50), v(0, -150)],
])("setting %s allows for the anchors, and keeps the pivot where it is", (_, set, sizeDelta) => {
  const node = stretched();
  set(node);
  expect(node.sizeDelta.value).toEqual(sizeDelta);
  expect(node.localPosition.value).toEqual(v(-100, 100));
});

test("a size is set once, from the parent's latest size, and stretches afterwards", () => {
  const node = stretched();
  node.parent.value.width.value = 600;
  node.width.value = 100;
  node.parent.value.width.value = 650;
  expect(node.width.value).toBe(150);
});

test.each([
  ["left", box(10, 0, 50, 200), v(0, 0), v(0, 1)],
  ["right", box(340, 0, 50, 200), v(1, 0), v(1, 1)],
  ["top", box(0, 10, 400, 50), v(0, 1), v(1, 1)],
  ["bottom", box(0, 140, 400, 50), v(0, 0), v(1, 0)],
])("an inset from the %s edge anchors the node there", (edge, rect, min, max) => {
  const node = stretched();
  node.setInsetAndSizeFromParentEdge(edge, 10, 50);
  expect([node.layoutRect.value, node.anchorMin.value, node.anchorMax.value]).toEqual([rect, min, max]);
});

test.each([
  ["axis", (node) => node.setSizeWithCurrentAnchors("x", 1)],
  ["size", (node) => node.setSizeWithCurrentAnchors("vertical", NaN)],
  ["edge", (node) => node.setInsetAndSizeFromParentEdge("Left", 0, 1)],
  ["inset", (node) => node.setInsetAndSizeFromParentEdge("left", NaN, 1)],
])("a bad %s is refused", (field, set) => {
  const node = stretched();
  expect(refusalOf(() => set(node))).toMatchObject({ code: "invalid-value", field });
  expect(node.layoutRect.value).toEqual(box(0, 0, 400, 200));
});
