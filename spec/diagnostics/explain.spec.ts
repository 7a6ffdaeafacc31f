import {
  ContentSizeFitter,
  explain,
  LayoutElement,
  MeasuredElement,
  RectTransform,
  VerticalLayoutGroup,
} from "rect-signals";
import { expect, test } from "vitest";
import { childOfPanel, nodeWith, v } from "../support/examples.js";

test("a free node's size comes from its anchors", () => {
  const { path, horizontal, text } = explain(childOfPanel({ name: "Bar", anchorMin: v(0), sizeDelta: v(-20, 0) }));
  expect([path, horizontal.size]).toEqual(["Panel/Bar", 180]);
  expect(horizontal.sizeDelta).toEqual({ stored: -20, effective: -20, driver: null, overruled: [] });
  expect(text).toContain("width 180: from anchors 0 to 0.5 and sizeDelta.x -20");
});

test("a driven size names its driver, whom that overrules, and the stored value", () => {
  const [group, fitter] = [new VerticalLayoutGroup(), new ContentSizeFitter({ verticalFit: "preferredSize" })];
  const row = new RectTransform({ name: "Row", components: [new LayoutElement({ preferredHeight: 30 }), fitter] });
  new RectTransform({ name: "List", components: [group], children: [row] });
  const { vertical, text } = explain(row);
  expect(vertical.sizeDelta).toEqual({ stored: 100, effective: 30, driver: fitter, overruled: [group] });
  expect(vertical.anchorMin).toEqual({ stored: 0.5, effective: 1, driver: group, overruled: [] });
  expect(text.split("\n").slice(4)).toEqual([
    '  height 30: driven by ContentSizeFitter, over VerticalLayoutGroup on "List" (sizeDelta.y 30, stored 100)',
    "    measure: preferred 30 from LayoutElement",
    '  y: driven by VerticalLayoutGroup on "List" (anchoredPosition.y -50, stored 0)',
  ]);
});

test("each number of the measure names its own source, after the latest write", () => {
  const content = new MeasuredElement({ minWidth: () => 5, preferredWidth: () => 90 });
  const override = new LayoutElement();
  const node = nodeWith(content, override);
  expect(explain(node).horizontal.measure.preferred.source).toBe(content);
  override.preferredWidth.value = 20;
  expect(explain(node).horizontal.measure).toEqual({
    min: { value: 5, source: content },
    preferred: { value: 20, source: override },
    flexible: { value: 0, source: null },
    max: { value: Infinity, source: null },
  });
});
