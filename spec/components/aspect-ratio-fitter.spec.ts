import { AspectRatioFitter, ContentSizeFitter, DrivenTransformProperties as Driven } from "rect-signals";
import { LayoutElement, VerticalLayoutGroup } from "rect-signals";
import { expect, test } from "vitest";
import { box, childOfPanel, container, nodeWith, refusalOf, v } from "../support/examples.js";

const PLACEMENT = Driven.Anchors | Driven.AnchoredPosition | Driven.SizeDelta;
const fitter = (aspectMode) => new AspectRatioFitter({ aspectMode, aspectRatio: 4 });

test.each([
  ["none", box(200, 100, 100, 100), Driven.None],
  ["widthControlsHeight", box(200, 100, 100, 25), Driven.SizeDeltaY],
  ["heightControlsWidth", box(200, 100, 400, 100), Driven.SizeDeltaX],
  ["fitInParent", box(0, 0, 400, 100), PLACEMENT],
  ["envelopeParent", box(0, 0, 800, 200), PLACEMENT],
])("%s gives %j, and claims only what it drives", (mode, rect, driven) => {
  const node = childOfPanel({ pivot: v(0, 1), components: [fitter(mode)] });
  expect([node.layoutRect.value, node.drivenProperties.value]).toEqual([rect, driven]);
});

test("it follows the parent's size and its own ratio, and leaves its last values only when removed in place", () => {
  const aspect = fitter("fitInParent");
  const node = childOfPanel({ components: [aspect] });
  node.parent.value.height.value = 50;
  expect(node.layoutRect.value).toEqual(box(100, 0, 200, 50));
  aspect.aspectRatio.value = 1;
  aspect.enabled.value = false;
  expect(node.layoutRect.value).toEqual(box(150, -25, 100, 100));
  aspect.enabled.value = true;
  node.removeComponent(aspect, { keepInPlace: true });
  expect([node.layoutRect.value, node.drivenProperties.value]).toEqual([box(175, 0, 50, 50), Driven.None]);
});

test("fitInParent does nothing until a root gains a parent", () => {
  const node = nodeWith(fitter("fitInParent"));
  expect([node.sizeDelta.value, node.drivenProperties.value]).toEqual([v(100), Driven.None]);
  node.setParent(childOfPanel());
  expect([node.width.value, node.height.value]).toEqual([100, 25]);
});

test("on a member, fitInParent sets the size and the group sets the position", () => {
  const node = nodeWith(fitter("fitInParent"));
  const group = new VerticalLayoutGroup();
  container(v(400), group, [node]);
  expect([node.width.value, node.height.value]).toEqual([400, 100]);
  expect(node.driverOf(Driven.AnchoredPositionY)).toBe(group);
});

test.each(["slice", "toReversed"])("it beats a ContentSizeFitter in either order (%s)", (order) => {
  const content = new ContentSizeFitter({ horizontalFit: "preferredSize", verticalFit: "preferredSize" });
  const components = [fitter("heightControlsWidth"), content, new LayoutElement({ preferredHeight: 30 })];
  expect(nodeWith(...components[order]()).sizeDelta.value).toEqual(v(120, 30));
});

test.each([0, -1, Infinity])("a ratio of %d is refused", (aspectRatio) => {
  expect(refusalOf(() => new AspectRatioFitter({ aspectRatio }))).toMatchObject({ field: "aspectRatio" });
});
