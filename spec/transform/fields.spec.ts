import { Signal } from "@preact/signals-core";
import { RectTransform, toJSON } from "rect-signals";
import { describe, expect, test } from "vitest";
import { box, childOfPanel, refusalOf, v } from "../support/examples.js";

test.each(
  Object.entries({
    name: ["", "Card"],
    active: [true, false],
    anchorMin: [v(0.5), v(-1, 0.25)],
    anchorMax: [v(0.5), v(2, 0.75)],
    pivot: [v(0.5), v(0, 1.5)],
    anchoredPosition: [v(0), v(3, -4)],
    sizeDelta: [v(100), v(-5, 0.125)],
    localScale: [v(1), v(-2, 0)],
    rotation: [0, 725],
  }),
)("%s is a signal with Unity's default, and is stored as given", (field, [initial, other]) => {
  const node = new RectTransform();
  expect(node[field]).toBeInstanceOf(Signal);
  expect(node[field]).toBe(node[field]);
  expect(node[field].value).toEqual(initial);
  node[field].value = other;
  expect(node[field].value).toEqual(other);
  expect(new RectTransform({ [field]: other })[field].value).toEqual(other);
});

describe("derived values", () => {
  // The anchor box is 200 by 100, with its bottom-left corner at (-100, -100) in the panel.
  const fields = {
    anchorMin: v(0.25, 0),
    anchorMax: v(0.75, 0.5),
    pivot: v(0.25, 1),
    anchoredPosition: v(10, 20),
    sizeDelta: v(-40, 20),
  };

  test.each(
    Object.entries({
      width: 160,
      height: 120,
      rect: box(-40, -120, 160, 120),
      offsetMin: v(20, 0),
      offsetMax: v(-20, 20),
      localPosition: v(-40, 20),
      localCorners: [v(-40, -120), v(-40, 0), v(120, 0), v(120, -120)],
      worldCorners: [v(-80, -100), v(-80, 20), v(80, 20), v(80, -100)],
      worldAnchors: [v(-100, -100), v(-100, 0), v(100, 0), v(100, -100)],
      worldMatrix: { a: 1, b: 0, c: 0, d: 1, tx: -40, ty: 20 },
      layoutRect: box(120, 80, 160, 120),
      layoutMatrix: { a: 1, b: 0, c: 0, d: 1, tx: 120, ty: 80 },
      screenRect: box(120, 80, 160, 120),
    }),
  )("%s of a stretched node", (name, expected) => {
    expect(childOfPanel(fields)[name].value).toEqual(expected);
  });

  test("scale comes before rotation, and neither changes a size", () => {
    const node = childOfPanel({ pivot: v(0), sizeDelta: v(10, 20), localScale: v(2, -1), rotation: 90 });
    expect(node.worldCorners.value).toEqual([v(0, 0), v(20, 0), v(20, 20), v(0, 20)]);
    expect(node.screenRect.value).toEqual(box(200, 80, 20, 20));
    expect(node.layoutRect.value).toEqual(box(200, 80, 10, 20));
  });

  test("a root's anchors count for nothing, and its pivot sits at anchoredPosition", () => {
    const root = new RectTransform({ anchorMin: v(0), anchorMax: v(1), pivot: v(0), anchoredPosition: v(5, 6) });
    expect(root.worldCorners.value).toEqual([v(5, 6), v(5, 106), v(105, 106), v(105, 6)]);
    expect(root.screenRect.value).toEqual(box(0, 0, 100, 100));
  });

  test("a size may be negative", () => {
    const node = childOfPanel({ anchorMin: v(0), anchorMax: v(1), sizeDelta: v(-500, 0) });
    expect(node.width.value).toBe(-100);
    expect(node.screenRect.value).toEqual(box(150, 0, 100, 200));
  });
});

test("a vector is copied, so changing the original changes nothing", () => {
  const size = v(10, 20);
  const node = new RectTransform({ sizeDelta: size });
  size.x = 99;
  expect(node.width.value).toBe(10);
});

describe("bad input", () => {
  test.each([
    ["sizeDelta", v(5, NaN)],
    ["pivot", { x: 1 }],
    ["anchorMin", [0, 0]],
    ["localScale", 2],
    ["rotation", Infinity],
    ["rotation", "90"],
    ["active", 0],
    ["name", null],
    ["width", NaN],
    ["offsetMax", v(Infinity)],
    ["localPosition", undefined],
  ])("%s = %o is refused by path and field, and changes nothing", (field, value) => {
    const node = childOfPanel({ name: "Card" });
    const before = toJSON(node);
    const error = refusalOf(() => (node[field].value = value));
    expect(error).toMatchObject({ code: "invalid-value", path: "Panel/Card", field });
    expect(toJSON(node)).toEqual(before);
  });

  test.each(["rect", "worldCorners", "screenRect", "parent", "children", "drivenProperties"])(
    "%s is read-only",
    (field) => {
      expect(refusalOf(() => (new RectTransform()[field].value = null))).toMatchObject({ code: "read-only", field });
    },
  );

  test("a misspelt option is named, and the node joins no parent", () => {
    const parent = new RectTransform();
    const error = refusalOf(() => new RectTransform({ parent, sizedelta: v(1) }));
    expect(error).toMatchObject({ code: "unknown-option", field: "sizedelta" });
    expect(parent.children.value).toEqual([]);
  });
});
