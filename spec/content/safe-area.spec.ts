import { batch, signal } from "@preact/signals-core";
import {
  CanvasScaler,
  ContentSizeFitter,
  diagnose,
  LayoutElement,
  RectTransform,
  SafeArea,
  VerticalLayoutGroup,
} from "rect-signals";
import { expect, test } from "vitest";
import { box, childOfPanel, container, near, nodeWith, v } from "../support/examples.js";

const insets = { left: 10, right: 30, top: 40, bottom: 20 };

test.each([
  [{}, box(10, 40, 360, 140)],
  [{ top: false, right: false }, box(10, 0, 390, 180)],
  [{ centerHorizontally: true, centerVertically: true }, box(30, 40, 340, 120)],
  [{ insets: { left: 600, right: 200 } }, box(300, 0, 0, 200)],
])("with %j it fills %j", (options, rect) => {
  expect(childOfPanel({ components: [new SafeArea({ insets, ...options })] }).layoutRect.value).toEqual(near(rect));
});

test("it keeps its insets when the parent is resized", () => {
  const node = childOfPanel({ components: [new SafeArea({ insets })] });
  expect(node.width.value).toBeCloseTo(360);
  node.parent.value.width.value = 800;
  expect(node.layoutRect.value).toEqual(near(box(10, 40, 760, 140)));
});

test("under a CanvasScaler the insets are screen pixels, and it follows a turn of the device", () => {
  const [screenSize, notch] = [signal(v(400, 800)), signal({ top: 50 })];
  const node = nodeWith(new SafeArea({ insets: notch }));
  nodeWith(new CanvasScaler({ screenSize, uiScaleMode: "scaleWithScreenSize" })).addChild(node);
  expect(node.screenRect.value).toEqual(near(box(0, 50, 400, 750)));
  batch(() => {
    screenSize.value = v(800, 400);
    notch.value = { left: 50 };
    expect(node.screenRect.value).toEqual(near(box(50, 0, 750, 400)));
  });
});

test("it stands aside for a fitter, and comes back", () => {
  const fitter = new ContentSizeFitter({ verticalFit: "minSize" });
  const node = childOfPanel({ components: [new SafeArea({ insets }), fitter, new LayoutElement({ minHeight: 20 })] });
  expect([node.layoutRect.value, diagnose(node.parent.value)]).toEqual([box(150, 90, 100, 20), []]);
  fitter.enabled.value = false;
  expect(node.layoutRect.value).toEqual(near(box(10, 40, 360, 140)));
});

test("it stands aside for a group, and on a root", () => {
  const node = nodeWith(new SafeArea({ insets }));
  expect(node.drivenProperties.value).toBe(0);
  container(v(400, 200), new VerticalLayoutGroup(), [node]);
  expect(node.layoutRect.value).toEqual(box(0, 0, 400, 200));
  node.setParent(new RectTransform({ sizeDelta: v(400, 200) }));
  expect(node.layoutRect.value).toEqual(near(box(10, 40, 360, 140)));
});

test("deactivated in a group, it reads as it would be shown outside the group", () => {
  const node = childOfPanel({ components: [new SafeArea({ insets })] });
  expect(node.width.value).toBeCloseTo(360);
  container(v(400, 200), new VerticalLayoutGroup(), [node]);
  node.active.value = false;
  expect(node.layoutRect.value).toEqual(near(box(10, 40, 360, 140)));
});
