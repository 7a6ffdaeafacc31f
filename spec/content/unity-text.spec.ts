import { CanvasScaler, ContentSizeFitter, RectTransform, setScreenSize, UnityText } from "rect-signals";
import { expect, test, vi } from "vitest";
import { v } from "../support/examples.js";

test("legacy text is measured again only for a screen that changes its scale", () => {
  const span = { length: 0, em: [1, 0], ascent: 1, descent: 0, lineHeight: 1, advances: { a: 0.55 } };
  const text = new UnityText({ text: "aa", typeset: { generator: "legacy", fontSize: 10, spans: [span] } });
  const node = new RectTransform({ components: [text, new ContentSizeFitter({ horizontalFit: "preferredSize" })] });
  const scaler = new CanvasScaler({ uiScaleMode: "scaleWithScreenSize", screenSize: v(800, 600) });
  const root = new RectTransform({ components: [scaler], children: [node] });
  expect(node.width.value).toBe(12);

  const measure = vi.spyOn(text, "measure");
  setScreenSize(root, v(800, 900));
  expect([node.width.value, measure.mock.calls.length]).toEqual([12, 0]);
  setScreenSize(root, v(1600, 900));
  expect(node.width.value).toBe(11);
  text.text.value = "aaa";
  expect(node.width.value).toBe(16.5);
});
