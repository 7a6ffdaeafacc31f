import { ContentSizeFitter, DrivenTransformProperties as Driven, LayoutElement, RectTransform } from "rect-signals";
import { GridLayoutGroup, toJSON, VerticalLayoutGroup } from "rect-signals";
import { describe, expect, test } from "vitest";
import { box, childOfPanel, container, element, nodeWith, v } from "../support/examples.js";

const BOTH = { horizontalFit: "preferredSize", verticalFit: "preferredSize" };

function fitted(options, fields) {
  const source = new LayoutElement({
    minWidth: 10,
    minHeight: 20,
    preferredWidth: 30,
    preferredHeight: 40,
    maxWidth: 80,
  });
  const fitter = new ContentSizeFitter(options);
  return { source, fitter, node: childOfPanel({ ...fields, components: [fitter, source] }) };
}

test.each([
  ["unconstrained", v(100, 100)],
  ["minSize", v(10, 20)],
  ["preferredSize", v(30, 40)],
  ["clamped", v(80, 100)],
])("%s gives %j", (mode, size) => {
  expect(fitted({ horizontalFit: mode, verticalFit: mode }).node.sizeDelta.value).toEqual(size);
});

test("a stretched node is fitted through its sizeDelta, about its pivot", () => {
  const { node } = fitted(BOTH, { anchorMin: v(0), anchorMax: v(1), pivot: v(0, 1) });
  expect(node.sizeDelta.value).toEqual(v(-370, -160));
  expect(node.layoutRect.value).toEqual(box(0, 0, 30, 40));
});

test("a node with no source fits to 0, and its children are neither measured, moved nor sized", () => {
  const child = element({ preferredWidth: 50 });
  const node = container(v(300), new ContentSizeFitter(BOTH), [child]);
  expect(node.sizeDelta.value).toEqual(v(0));
  expect([child.sizeDelta.value, child.anchoredPosition.value, child.drivenProperties.value]).toEqual([
    v(100),
    v(0),
    0,
  ]);
});

test("a clamped size springs back, and a write sets the unclamped size", () => {
  const { node, source } = fitted({ horizontalFit: "clamped" });
  node.width.value = 120;
  expect(node.width.value).toBe(80);
  expect(toJSON(node).root.sizeDelta).toEqual(v(120, 100));
  source.maxWidth.value = 500;
  expect(node.width.value).toBe(120);
  source.minWidth.value = 600;
  expect(node.width.value).toBe(600);
});

describe("its tracker", () => {
  test("claims the fitted axis and leaves an unconstrained one alone", () => {
    const { node, fitter } = fitted({ verticalFit: "minSize" });
    expect(node.drivenProperties.value).toBe(Driven.SizeDeltaY);
    expect([node.driverOf(Driven.SizeDeltaX), node.driverOf(Driven.SizeDeltaY)]).toEqual([null, fitter]);
    node.sizeDelta.value = v(7, 7);
    expect(node.sizeDelta.value).toEqual(v(7, 20));
  });

  test.each([
    ["the fitter is disabled", ({ fitter }) => (fitter.enabled.value = false)],
    ["the fitter is removed", ({ node, fitter }) => node.removeComponent(fitter)],
    ["the mode becomes unconstrained", ({ fitter }) => (fitter.verticalFit.value = "unconstrained")],
  ])("is cleared when %s, and the stored size shows again", (_, release) => {
    const made = fitted({ verticalFit: "preferredSize" });
    made.source.preferredHeight.value = 55;
    release(made);
    made.source.preferredHeight.value = 66;
    expect([made.node.drivenProperties.value, made.node.height.value]).toEqual([Driven.None, 100]);
    made.node.height.value = 5;
    expect(made.node.height.value).toBe(5);
  });

  test("claims nothing until a disabled fitter is enabled", () => {
    const { node, fitter } = fitted({ ...BOTH, enabled: false });
    expect([node.drivenProperties.value, node.sizeDelta.value]).toEqual([Driven.None, v(100)]);
    fitter.enabled.value = true;
    expect([node.drivenProperties.value, node.sizeDelta.value]).toEqual([Driven.SizeDelta, v(30, 40)]);
  });
});

describe("on a member", () => {
  test("it beats a linear group, and a grid's height but not its width", () => {
    const [first, second] = [fitted(BOTH).node, fitted(BOTH).node];
    container(v(300), new VerticalLayoutGroup(), [first]);
    container(v(300), new GridLayoutGroup(), [second]);
    expect([first.sizeDelta.value, second.sizeDelta.value]).toEqual([v(30, 40), v(100, 40)]);
  });

  test("a group that does not control the size makes room for it", () => {
    const list = nodeWith(new VerticalLayoutGroup({ childControlHeight: false }), new ContentSizeFitter(BOTH));
    list.setChildren([fitted(BOTH).node, new RectTransform()]);
    expect(list.height.value).toBe(140);
  });
});
