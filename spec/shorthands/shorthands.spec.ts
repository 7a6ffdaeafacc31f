import { signal } from "@preact/signals-core";
import fc from "fast-check";
import * as core from "rect-signals";
import { anyEdits, anyScene, applyEdit, layoutDifference } from "rect-signals/testing";
import { expect, test } from "vitest";
import { refusalOf, v } from "../support/examples.js";

const { box, column, label, RectTransform, row, table } = core;

const measurer = core.monospace({ charWidth: 10, lineHeight: 20 });
const text = (string, options = {}) => label(string, { measurer, ...options });
const square = (size, options = {}) => box({ width: size, height: size, ...options });
const sizeOf = (node) => [node.width.value, node.height.value];
const rects = (node) => node.children.value.map((child) => Object.values(child.layoutRect.value));

test("a whole row is one line, and a scene holds it", () => {
  const node = row(
    { width: 300, height: 48, padding: 8, spacing: 4 },
    square(32),
    false,
    null,
    text("Sword", { grow: 1 }),
  );
  expect(node.constructor).toBe(RectTransform);
  expect(rects(node)).toEqual([
    [8, 8, 32, 32],
    [44, 8, 248, 32],
  ]);
  expect(layoutDifference(node, core.fromJSON(core.toJSON(node)))).toBeNull();
});

test("with no size, each fits its content", () => {
  const content = () => [square(30), text("Play")];
  const nodes = [box(), text("Play"), box({ padding: 5 }, text("Play")), row({}, content()), column({}, content())];
  nodes.push(
    table({ columns: ["auto", "1fr"], spacing: 2 }, content(), content()),
    row({ width: 50 }, text("one two")),
  );
  expect(nodes.map(sizeOf)).toEqual([
    [0, 0],
    [40, 20],
    [50, 30],
    [70, 30],
    [40, 50],
    [72, 62],
    [50, 40],
  ]);
});

test("a size given is kept, however little or much room there is", () => {
  for (const size of [10, 500]) {
    const nodes = [
      square(32),
      text("a long label", { width: 32, height: 32 }),
      row({ width: 32, height: 32 }, square(90)),
    ];
    for (const contain of [row, column, table]) {
      contain({ width: size, height: size, align: "stretch" }, nodes);
      expect(nodes.map(sizeOf)).toEqual([
        [32, 32],
        [32, 32],
        [32, 32],
      ]);
    }
  }
});

test("grow shares what is spare, from a size given and up to a maximum", () => {
  const node = row(
    { width: 300, height: 50 },
    square(20, { grow: 1 }),
    box({ grow: 3 }),
    square(20, { grow: 9, maxWidth: 40 }),
  );
  expect(rects(node)).toEqual([
    [0, 0, 80, 20],
    [80, 0, 180, 50],
    [260, 0, 40, 20],
  ]);
});

test("content that grows does not expand its container along a group, but fills it across", () => {
  const inner = row({}, text("Play", { grow: 1 }));
  row({ width: 300 }, inner);
  expect(sizeOf(inner)).toEqual([40, 20]);
  column({ width: 300, height: 300 }, column({}, inner));
  expect(sizeOf(inner)).toEqual([300, 20]);
});

test("align and justify place the children, in a mirror too", () => {
  const align = signal("center");
  const node = row({ width: 100, height: 60, align, justify: "end" }, text("a"), text("b", { grow: 1, maxWidth: 30 }));
  expect(rects(node)).toEqual([
    [60, 20, 10, 20],
    [70, 20, 30, 20],
  ]);
  align.value = "stretch";
  node.addComponent(new core.LayoutDirection());
  expect(rects(node)).toEqual([
    [30, 0, 10, 60],
    [0, 0, 30, 60],
  ]);
});

test("a table's cells can span, and be centred in their rows", () => {
  const node = table({ columns: [50, 50], align: "center" }, text("a"), square(40), text("b", { columnSpan: 2 }));
  expect(rects(node)).toEqual([
    [0, 10, 50, 20],
    [50, 0, 40, 40],
    [0, 40, 100, 20],
  ]);
});

test("any value may be a signal, a child too", () => {
  const [width, padding, name, badge] = [signal(undefined), signal(0), signal("a"), signal(null)];
  const node = row({ width, padding }, text(name), badge);
  expect(sizeOf(node)).toEqual([10, 20]);
  [padding.value, name.value, badge.value] = [5, "abc", square(8)];
  expect(sizeOf(node)).toEqual([48, 30]);
  width.value = 200;
  expect(sizeOf(node)).toEqual([200, 30]);
});

test("an anchored child is out of the flow, and one that stretches takes its parent's size", () => {
  const badge = square(10, { anchor: { horizontal: "right", vertical: "top" } });
  const bar = row({ anchor: { horizontal: "stretch", vertical: "bottom" } }, text("a"));
  expect(rects(box({ width: 200, height: 100 }, badge, bar, square(5)))).toEqual([
    [190, 0, 10, 10],
    [0, 80, 200, 20],
    [0, 0, 5, 5],
  ]);
});

test("a plain node keeps its size, or its anchors", () => {
  const backdrop = new RectTransform(core.anchorPreset({ horizontal: "stretch", vertical: "stretch" }));
  expect(rects(row({ padding: 2 }, backdrop, new RectTransform({ sizeDelta: v(30, 10) })))).toEqual([
    [0, 0, 34, 14],
    [2, 2, 30, 10],
  ]);
});

test("a plain node follows the signals that give its size or its anchors", () => {
  const [sizeDelta, width, anchorMin] = [signal(v(30, 10)), signal(5), signal(v(0.5))];
  const nodes = [{ sizeDelta }, { width, height: 7 }, { sizeDelta: v(8), anchorMin }].map((o) => new RectTransform(o));
  const node = row({}, nodes);
  expect(sizeOf(node)).toEqual([43, 10]);
  [sizeDelta.value, width.value, anchorMin.value] = [v(40, 20), 6, v(0)];
  expect([node, nodes[0], nodes[1]].flatMap(sizeOf)).toEqual([46, 20, 40, 20, 6, 7]);
});

test.each([
  ["the parent option", (parent, options) => new RectTransform({ ...options, parent })],
  ["addChild", (parent, options) => parent.addChild(new RectTransform(options))],
  [
    "bindChildren",
    (parent, options) => core.bindChildren(parent, signal([1]), { create: () => new RectTransform(options) }),
  ],
])("a plain node that comes later, by %s, keeps its size or its anchors too", (_, add) => {
  const [first, second, width] = [row({ padding: 2 }), row({ width: 50, height: 40 }), signal(30)];
  add(first, { width, height: 10 });
  add(second, core.anchorPreset({ horizontal: "stretch", vertical: "stretch" }));
  expect([...rects(first), ...rects(second)].flat()).toEqual([2, 2, 30, 10, 0, 0, 50, 40]);
  width.value = 60;
  expect(sizeOf(first)).toEqual([64, 14]);
  expect(layoutDifference(first, core.fromJSON(core.toJSON(first)))).toBeNull();
});

test("a SafeArea among its components has its way", () => {
  const area = column({ components: [new core.SafeArea({ insets: { top: 10 } })] }, square(5));
  new RectTransform({ children: [area] });
  expect(sizeOf(area)).toEqual([100, 90]);
});

test.each([
  ["options", () => row(box())],
  ["children", () => row({}, "Play")],
  ["children", () => row({ children: [] })],
  ["align", () => row({ align: "middle" })],
  ["justify", () => column({ justify: "stretch" })],
  ["width", () => box({ width: "50%" })],
  ["gap", () => row({ gap: 4 })],
  ["text", () => label(5)],
])("bad %s is refused by name", (field, make) => {
  expect(refusalOf(make).field).toBe(field);
});

test("a plain node with a Popover stays out of the flow", () => {
  const tip = new RectTransform({ width: 20, height: 10, components: [new core.Popover({ flip: false })] });
  expect(rects(row({}, square(40), tip))).toEqual([
    [0, 0, 40, 40],
    [10, 40, 20, 10],
  ]);
});

test("labels overflow a column that is too short, unless they have a way to fit", () => {
  const [lines, cut] = [text("one two", { width: 30 }), text("one two six", { width: 30, overflow: "ellipsis" })];
  expect(rects(column({ height: 30 }, text("Play"), column({}, lines), cut))).toEqual([
    [0, 0, 40, 20],
    [0, 20, 30, 40],
    [0, 60, 30, 20],
  ]);
});

test("a maximum holds against content that cannot shrink, which is otherwise the minimum", () => {
  const nodes = [
    row({ maxWidth: 50 }, square(90)),
    column({ maxHeight: 30 }, text("a"), text("b")),
    text("a\nb", { maxHeight: 30 }),
    row({ maxWidth: 50 }, square(20)),
  ];
  const sizes = [
    [50, 90],
    [10, 30],
    [10, 30],
    [20, 20],
  ];
  expect(nodes.map(sizeOf)).toEqual(sizes);
  row({ width: 5, height: 5 }, nodes[0], nodes[3]);
  column({ height: 5 }, nodes[1], nodes[2]);
  expect(nodes.map(sizeOf)).toEqual(sizes);
});

test("a table's auto rows share the height that is spare, as in CSS", () => {
  const height = signal(110);
  const node = table({ height, rows: ["auto", 10] }, text("a"), box(), text("b\nc"));
  const rows = () => rects(node).map(([, y, , tall]) => [y, tall]);
  expect(rows().flat()).toEqual([0, 40, 40, 10, 50, 60]);
  height.value = undefined;
  expect(rows().flat()).toEqual([0, 20, 20, 10, 30, 40]);
});

test("a plain node is not stretched, and gives way to what it is later given to measure", () => {
  const plain = new RectTransform({ width: 30, height: 30 });
  const node = row({ height: 50, align: "stretch" }, plain, square(5));
  expect(sizeOf(plain)).toEqual([30, 30]);
  const element = plain.addComponent(new core.LayoutElement({ preferredWidth: 20 }));
  expect(sizeOf(plain)).toEqual([20, 50]);
  element.ignoreLayout.value = true;
  expect(node.width.value).toBe(5);
});

test("an anchored child stays out of the flow when it has a LayoutElement", () => {
  const anchor = { horizontal: "left", vertical: "top" };
  expect(sizeOf(row({}, square(5), square(10, { anchor, components: [new core.LayoutElement()] })))).toEqual([5, 5]);
});

test("a table with flexible columns fills a column, and no other does", () => {
  const nodes = [{ autoFill: 100 }, ["auto", "1fr"], ["auto"]].map((columns) => table({ columns }, square(10)));
  column({ width: 300 }, nodes);
  expect(nodes.map((node) => node.width.value)).toEqual([300, 300, 10]);
});

test("a box can bring a group of its own", () => {
  const node = box({ width: 50, components: [new core.FlowLayoutGroup()] }, square(20), square(20), square(20));
  expect(sizeOf(node)).toEqual([50, 40]);
});

test("a negative size is none, inside a group or out", () => {
  const node = text("Play", { width: -5 });
  expect(sizeOf(node)).toEqual([40, 20]);
  expect(sizeOf(row({}, node))).toEqual([40, 20]);
});

test("edited flex elements, texts and tables match ones built afresh", () => {
  const types = ["FlexElement", "FallbackFitter", "Text", "LinearLayoutGroup", "TableLayoutGroup"];
  const law = fc.property(anyScene({ types }), anyEdits({ types }), (scene, edits) => {
    const root = core.fromJSON(scene);
    for (const edit of edits) {
      applyEdit(root, edit);
      expect(layoutDifference(root, core.fromJSON(core.toJSON(root)))).toBeNull();
    }
  });
  fc.assert(law, { seed: 1, numRuns: 150 });
});
