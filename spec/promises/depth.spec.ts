import { batch, signal } from "@preact/signals-core";
import { describe, expect, test } from "vitest";
import * as core from "rect-signals";
import { expectFresh, fitHeight, fittedList, record, refusalOf, row, WATCHING, xy } from "./parts.js";

const { AspectRatioFitter, fromJSON, MAX_DEPTH, RectTransform, toJSON, VerticalLayoutGroup } = core;

/** `levels` nodes, each inside the next. */
function chain(levels, leaf, wrap) {
  let top = leaf;
  for (let level = 1; level < levels; level++) top = wrap(top);
  return top;
}

const holding = (components, options) => (child) =>
  new RectTransform({ components: components(), children: [child], ...options });
const stretched = { anchorMin: xy(0, 0), anchorMax: xy(1, 1), sizeDelta: xy(0, 0) };
const plain = holding(() => []);

test.each(WATCHING)("500 nested fitters settle in one read, %s", (_, watch) => {
  const height = signal(30);
  const padded = () => new VerticalLayoutGroup({ childControlHeight: false, padding: { top: 1 } });
  const leaf = row(height);
  leaf.addComponent(fitHeight());
  const root = chain(
    501,
    leaf,
    holding(() => [padded(), fitHeight()]),
  );
  watch(root);
  expect(root.height.value).toBe(530);
  height.value = 40;
  expect(root.height.value).toBe(540);
});

test("the depth limit is at least 1,000", () => {
  expect(MAX_DEPTH).toBeGreaterThanOrEqual(1000);
});

describe.each([
  ["stretched anchors", holding(() => [], stretched)],
  ["turned nodes", holding(() => [new core.VisualTransform({ rotation: 1 })], { rotation: 1 })],
  ["fitted lists", (child) => fittedList([child])],
  ["rows", holding(() => [new core.HorizontalLayoutGroup()])],
  ["uncontrolled fitted members", holding(() => [new VerticalLayoutGroup({ childControlHeight: false }), fitHeight()])],
  ["grids", holding(() => [new core.GridLayoutGroup(), fitHeight()])],
  ["fitInParent", holding(() => [new AspectRatioFitter({ aspectMode: "fitInParent" })])],
  [
    "widths that follow heights",
    holding(() => [new VerticalLayoutGroup(), new AspectRatioFitter({ aspectMode: "heightControlsWidth" })]),
  ],
  ["mirrored rows", holding(() => [new core.HorizontalLayoutGroup(), new core.LayoutDirection()])],
  ["followed signals", (child) => fittedList([child], { rotation: signal(0) })],
])("a chain of %s at the depth limit", (_, wrap) => {
  test("is laid out, watched, edited, explained, saved and disposed", () => {
    const height = signal(30);
    const leaf = row(height);
    const root = chain(MAX_DEPTH, leaf, wrap);
    const seen = record(() => leaf.worldCorners.value);
    root.anchoredPosition.value = xy(5, 5);
    expect(seen).toHaveLength(1);
    height.value = 40;
    root.sizeDelta.value = xy(300, 300);
    root.active.value = false;
    root.active.value = true;
    expectFresh(root);
    expect(core.explain(leaf).path).toBe(leaf.path);
    expect(core.diagnose(root)).toBeInstanceOf(Array);
    root.dispose();
    height.value = 50;
    expect(leaf.getComponent(core.LayoutElement).preferredHeight.value).toBe(40);
  });
});

test.each([
  ["a child under its leaf", (root, leaf) => leaf.addChild(row())],
  ["a node made under its leaf", (root, leaf) => new RectTransform({ parent: leaf })],
  ["setChildren on its leaf", (root, leaf) => leaf.setChildren([row()])],
  ["a parent over its root", (root) => root.setParent(row(), { keepInPlace: true })],
  ["a node made round its root", (root) => plain(root)],
  ["a long chain half way down", (root) => core.listNodes(root)[600].node.addChild(chain(600, row(), plain))],
])("a full chain refuses %s, and stays as it was", (_, deepen) => {
  const leaf = row();
  const root = chain(MAX_DEPTH, leaf, plain);
  expect(refusalOf(() => deepen(root, leaf)).code).toBe("too-deep");
  expect([root.parent.value, core.listNodes(root).length]).toEqual([null, MAX_DEPTH]);
});

test("a chain that has been shortened can grow again", () => {
  const leaf = row();
  const root = chain(MAX_DEPTH, leaf, plain);
  leaf.setParent(null);
  expect(core.listNodes(fromJSON(toJSON(plain(root))))).toHaveLength(MAX_DEPTH);
});

test("a scene 100,000 levels deep, or one that contains itself, is refused without a stack overflow", () => {
  const endless = { children: [] };
  endless.children.push(endless);
  for (const root of [chain(100_000, {}, (child) => ({ children: [child] })), endless]) {
    expect(refusalOf(() => fromJSON({ version: 1, root })).code).toBe("too-deep");
  }
});

describe("a chain of nodes that follow each other's size settles in one read", () => {
  function expectSettled(length, parent) {
    const first = new RectTransform({ parent });
    const last = chain(length, first, (leader) => new RectTransform({ parent, sizeDelta: leader.sizeDelta }));
    first.width.value = 7;
    expect(last.width.value).toBe(7);
    batch(() => {
      first.width.value = 8;
      expect(last.width.value).toBe(8);
    });
  }

  test("600 through measure callbacks", () => {
    const first = new RectTransform();
    const follow = (leader) =>
      new RectTransform({
        components: [new core.MeasuredElement({ preferredHeight: () => leader.height.value }), fitHeight()],
      });
    const last = chain(600, first, follow);
    const heightAfter = (height) => batch(() => ((first.height.value = height), last.height.value));
    expect([7, 8].map(heightAfter)).toEqual([7, 8]);
  });

  test("1,000 in the same tree", () => expectSettled(1000, new RectTransform()));

  test("1,000 in trees of their own", () => expectSettled(1000, null));
});
