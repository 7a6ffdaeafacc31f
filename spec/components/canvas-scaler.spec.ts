import { CanvasScaler, RectTransform, setScreenSize } from "rect-signals";
import { expect, test } from "vitest";
import { box, childOfPanel, near, nodeWith, v } from "../support/examples.js";

/** Against the default reference of 800 by 600, four times as wide and just as tall. */
const screenSize = v(3200, 600);
const uiScaleMode = "scaleWithScreenSize";

test.each([
  [{}, 1],
  [{ scaleFactor: 2 }, 2],
  [{ scaleFactor: 0 }, 0.01],
  [{ scaleFactor: 2, enabled: false }, 1],
  [{ uiScaleMode }, 4],
  [{ uiScaleMode, matchWidthOrHeight: 0.5 }, 2],
  [{ uiScaleMode, matchWidthOrHeight: 7 }, 1],
  [{ uiScaleMode, screenMatchMode: "expand" }, 1],
  [{ uiScaleMode, screenMatchMode: "shrink" }, 4],
  [{ uiScaleMode: "constantPhysicalSize", screenDpi: 144 }, 2],
  [{ uiScaleMode: "constantPhysicalSize", screenDpi: 0, physicalUnit: "picas" }, 16],
])("%j fills the screen at a factor of %d, whatever the root stores", (options, factor) => {
  const components = [new CanvasScaler({ screenSize, ...options })];
  const root = new RectTransform({ rotation: 30, pivot: v(0.25, 1), anchoredPosition: v(9), components });
  expect([root.localScale.value, root.width.value]).toEqual(near([v(factor), 3200 / factor]));
  expect(root.worldCorners.value).toEqual(near([v(0), v(0, 600), screenSize, v(3200, 0)]));
});

test("a collapsed screen gives finite numbers", () => {
  expect(nodeWith(new CanvasScaler({ uiScaleMode, screenSize: v(0) })).screenRect.value).toEqual(box(0, 0, 0, 0));
});

test("it does nothing below the root", () => {
  const node = childOfPanel({ components: [new CanvasScaler({ scaleFactor: 2 })] });
  expect([node.sizeDelta.value, node.localScale.value]).toEqual([v(100), v(1)]);
});

test("setScreenSize resizes a root with or without a scaler", () => {
  const roots = [nodeWith(new CanvasScaler({ scaleFactor: 2 })), nodeWith()];
  for (const root of roots) setScreenSize(root, v(640, 480));
  expect(roots.map((root) => root.screenRect.value)).toEqual([box(0, 0, 640, 480), box(0, 0, 640, 480)]);
  expect(roots.map((root) => root.width.value)).toEqual([320, 640]);
});
