import { effect } from "@preact/signals-core";
import { ContentSizeFitter, LayoutElement, RectTransform, toJSON, VerticalLayoutGroup } from "rect-signals";
import { describe, expect, test } from "vitest";
import { box, childOfPanel, container, near, refusalOf, v } from "../support/examples.js";

function expectInPlace(node, edit) {
  const before = node.worldCorners.value;
  edit(node);
  expect(node.worldCorners.value).toEqual(near(before));
}

const STRETCH_PRESET = { horizontal: "stretch", vertical: "top" };
const EDITS = {
  setPivot: (node) => node.setPivot(v(1.25, 0)),
  setAnchors: (node) => node.setAnchors(v(0.125, 0.75), v(0.625, 1)),
  setAnchorsToCorners: (node) => node.setAnchorsToCorners(),
  applyAnchorPreset: (node) => node.applyAnchorPreset(STRETCH_PRESET, { setPivot: true }),
};

test("a pivot moved to the corner of a scaled and turned node", () => {
  const node = new RectTransform({ sizeDelta: v(100, 50), localScale: v(2), rotation: 90 });
  expectInPlace(node, () => node.setPivot(v(0)));
  expect([node.pivot.value, node.anchoredPosition.value]).toEqual([v(0), v(50, -100)]);
});

test("a plain write to the pivot moves the node", () => {
  const node = childOfPanel();
  node.pivot.value = v(0);
  expect(node.layoutRect.value).toEqual(box(200, 0, 100, 100));
});

describe.each(Object.entries(EDITS))("%s keeps the corners", (_, edit) => {
  test.each([
    ["rotation", { rotation: 33 }],
    ["uneven, negative scale", { rotation: -70, localScale: v(-2, 0.5) }],
    ["zero scale", { rotation: 10, localScale: v(0, 1) }],
    ["stretched anchors", { anchorMin: v(0, 0.2), anchorMax: v(0.7, 1), rotation: 5 }],
  ])("under %s, in a skewing parent", (_, fields) => {
    const node = childOfPanel({ anchoredPosition: v(12, -7), pivot: v(0.2, 0.6), ...fields });
    node.parent.value.localScale.value = v(3, -1);
    node.parent.value.rotation.value = 20;
    expectInPlace(node, edit);
  });

  test.each(["preferredSize", "clamped"])("of a node with a %s fit", (horizontalFit) => {
    const components = [
      new LayoutElement({ preferredWidth: 60, maxWidth: 70 }),
      new ContentSizeFitter({ horizontalFit }),
    ];
    expectInPlace(childOfPanel({ components }), edit);
  });

  test("of a group's member, whose anchors stay driven", () => {
    const member = new RectTransform();
    container(v(300), new VerticalLayoutGroup(), [member]);
    expectInPlace(member, edit);
    expect([member.anchorMin.value, member.anchorMax.value]).toEqual([v(0, 1), v(0, 1)]);
  });

  test("without notifying those who watch the rectangle", () => {
    const node = childOfPanel();
    let runs = 0;
    effect(() => void (node.layoutRect.value, runs++));
    edit(node);
    expect(runs).toBe(1);
  });
});

test("anchors at the corners make the node scale with its parent", () => {
  const node = childOfPanel();
  node.setAnchorsToCorners();
  expect([node.anchorMin.value, node.anchorMax.value, node.sizeDelta.value]).toEqual([
    v(0.375, 0.25),
    v(0.625, 0.75),
    v(0),
  ]);
  node.parent.value.width.value = 800;
  expect(node.width.value).toBe(200);
});

test("anchors stay on an axis where the parent has no size", () => {
  const node = childOfPanel();
  node.parent.value.width.value = 0;
  expectInPlace(node, EDITS.setAnchorsToCorners);
  expect(node.anchorMin.value).toEqual(v(0.5, 0.25));
});

describe("setParent with keepInPlace", () => {
  const moveTo = (parent) => (node) => node.setParent(parent, { keepInPlace: true });

  test.each([
    ["no parent", () => null],
    ["a turned and scaled parent", () => new RectTransform({ rotation: 40, localScale: v(3), anchoredPosition: v(9) })],
    ["a mirrored parent", () => new RectTransform({ rotation: 15, localScale: v(-2, 2) })],
  ])("keeps the corners, anchors and size under %s", (_, makeParent) => {
    const node = childOfPanel({ anchorMin: v(0), anchorMax: v(0.5, 1), rotation: 25, localScale: v(1, -0.5) });
    const parent = makeParent();
    expectInPlace(node, moveTo(parent));
    expect(node.parent.value).toBe(parent);
    expect([node.anchorMax.value, node.width.value, node.height.value]).toEqual([v(0.5, 1), 300, 300]);
  });

  test("keeps the corners of a member that leaves its group", () => {
    const member = new RectTransform();
    container(v(300), new VerticalLayoutGroup(), [new RectTransform(), member]);
    expectInPlace(member, moveTo(childOfPanel()));
  });

  test("gives way to a group that the node joins", () => {
    const node = childOfPanel({ anchoredPosition: v(50) });
    moveTo(container(v(300), new VerticalLayoutGroup(), []))(node);
    expect(node.layoutRect.value).toEqual(box(0, 0, 300, 300));
  });

  test("under skew keeps the pivot, the bottom edge and the area", () => {
    const node = childOfPanel({ rotation: 45, anchoredPosition: v(10) });
    node.parent.value.localScale.value = v(2, 1);
    const kept = ({ a, b, c, d, tx, ty }) => ({ a, b, tx, ty, area: a * d - b * c });
    const before = kept(node.worldMatrix.value);
    moveTo(null)(node);
    expect(kept(node.worldMatrix.value)).toEqual(near(before));
  });

  test("refuses a parent with zero scale, and changes nothing", () => {
    const node = childOfPanel();
    const panel = node.parent.value;
    const before = toJSON(panel);
    expect(refusalOf(() => moveTo(new RectTransform({ localScale: v(0, 1) }))(node)).code).toBe("zero-scale");
    expect(toJSON(panel)).toEqual(before);
  });
});
