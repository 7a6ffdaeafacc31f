import { expect, test } from "vitest";
import { flipLayoutAxes, RectTransform, toJSON } from "rect-signals";
import { refusalOf, xy } from "../promises/parts.js";

test.each([
  ["keepInplace", "unknown-option", (node) => node.setParent(new RectTransform(), { keepInplace: true })],
  ["options", "invalid-value", (node) => node.setParent(new RectTransform(), true)],
  ["setpivot", "unknown-option", (node) => node.applyAnchorPreset({ horizontal: "left" }, { setpivot: true })],
  ["recursive", "invalid-value", (node) => flipLayoutAxes(node, { recursive: "no" })],
])("a method's bad %s is refused, and changes nothing", (field, code, call) => {
  const node = new RectTransform({ sizeDelta: xy(10, 20) });
  const before = toJSON(node);
  expect(refusalOf(() => call(node))).toMatchObject({ field, code });
  expect(toJSON(node)).toEqual(before);
  expect(node.parent.value).toBeNull();
});
