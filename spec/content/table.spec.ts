import { batch, signal } from "@preact/signals-core";
import fc from "fast-check";
import * as core from "rect-signals";
import { profile } from "rect-signals/profile";
import { anyEdits, applyEdit, layoutDifference } from "rect-signals/testing";
import { expect, test } from "vitest";
import { box, container, element, nodeWith, refusalOf, v } from "../support/examples.js";
import { anySpans, anyTable } from "../support/tables.js";

const { fromJSON, getPreferredSize, LayoutElement, TableCell, TableLayoutGroup, Text, toJSON } = core;

const cell = (width, height = 10) => element({ preferredWidth: width, preferredHeight: height });
const table = (options, cells, size = v(300, 200)) => container(size, new TableLayoutGroup(options), cells);
const rects = (node) => node.children.value.map((child) => child.layoutRect.value);

test("a column is a fixed size, its widest cell, or a share of the rest", () => {
  const cells = [10, 30, 0, 0, 10, 50].map((width, i) => cell(width, 10 + i));
  const node = table({ columns: [40, "auto", "1fr", "2fr"], spacing: v(10, 4) }, cells, v(300, 32));
  expect(rects(node)).toEqual([
    box(0, 0, 40, 13),
    box(50, 0, 50, 13),
    box(110, 0, 60, 13),
    box(180, 0, 120, 13),
    box(0, 17, 40, 15),
    box(50, 17, 50, 15),
  ]);
});

test("autoFill gives as many equal columns as fit, and heights follow widths", () => {
  const labels = [1, 2, 3].map(() => nodeWith(new Text({ text: "one two three four" })));
  const node = table({ columns: { autoFill: 100 } }, labels, v(300, 32));
  expect(rects(node)[2]).toEqual(box(200, 0, 100, 32));
  node.width.value = 299;
  expect(rects(node)[2]).toEqual(box(0, 16, 149.5, 16));
  expect(getPreferredSize(node, "vertical")).toBe(32);
});

test("cells flow round one that spans, and follow a change to its span", () => {
  const rowSpan = signal(2);
  const cells = [0, 0, 0].map(() => cell(20));
  const node = table({ columns: [50, 50] }, cells, v(300, 20));
  expect(rects(node)[2]).toEqual(box(0, 10, 50, 10));
  const spans = cells[0].addComponent(new TableCell({ rowSpan }));
  expect(rects(node)).toEqual([box(0, 0, 50, 20), box(50, 0, 50, 10), box(50, 10, 50, 10)]);
  rowSpan.value = 1;
  expect(rects(node)[2]).toEqual(box(0, 10, 50, 10));
  spans.columnSpan.value = 2;
  expect(rects(node)[2]).toEqual(box(50, 10, 50, 10));
  cells[0].removeComponent(spans);
  expect(rects(node)[2]).toEqual(box(0, 10, 50, 10));
});

test("a cell that its maximum keeps from filling its area is aligned in it", () => {
  const node = table({ columns: [100], rows: ["1fr"], childAlignment: "middleRight" }, [
    element({ maxWidth: 20, maxHeight: 20 }),
  ]);
  expect(rects(node)).toEqual([box(80, 90, 20, 20)]);
});

test.each([
  ["1fr 2fr"],
  [3],
  [["fr"]],
  [["0fr"]],
  [[-1]],
  [[NaN]],
  [new Array(2)],
  [{ autoFill: 0 }],
  [{ autofill: 9 }],
])("refuses columns of %j", (columns) => {
  expect(refusalOf(() => new TableLayoutGroup({ columns }))).toMatchObject({ code: "invalid-value", field: "columns" });
});

const resize = (node, index, name, value) =>
  (node.children.value[index].getComponent(LayoutElement)[name].value = value);

test.each([
  ["appending", (node) => node.addChild(cell(30))],
  ["removing the last cell", (node) => node.children.value.at(-1).setParent(null)],
  ["narrowing a cell", (node) => resize(node, 9, "preferredWidth", 20)],
  ["lowering a cell", (node) => resize(node, 9, "preferredHeight", 5)],
  ["raising the last row", (node) => resize(node, node.children.value.length - 1, "preferredHeight", 50)],
])("%s costs its row", (_, edit) => {
  for (const columns of [["auto", "1fr", 40], { autoFill: 100 }]) {
    const [small, large] = [30, 3000].map((length) => {
      const node = table(
        { columns },
        Array.from({ length }, () => cell(30)),
        // With height to spare, a row that grows would take from every other.
        v(300, 50),
      );
      void node.rect.value;
      return profile(() => edit(node));
    });
    expect(large.placed).toBe(small.placed);
    expect(large.placed).toBeLessThanOrEqual(4);
  }
});

test("an edited table matches one built afresh", () => {
  const sizes = fc.record({ minWidth: fc.nat(40), preferredWidth: fc.nat(120), preferredHeight: fc.nat(30) });
  const cells = fc.array(fc.tuple(sizes, anySpans), { maxLength: 20, size: "max" });
  const edits = anyEdits({ types: ["LayoutElement", "TableLayoutGroup", "TableCell", "LayoutDirection", "Text"] });
  const steps = fc.array(fc.tuple(edits, fc.option(fc.tuple(fc.nat(19), fc.nat(150))), fc.nat(500)), { maxLength: 5 });
  const law = fc.property(anyTable, cells, steps, (options, all, steps) => {
    const elements = all.map(([size]) => new LayoutElement(size));
    const root = table(
      options,
      all.map(([, spans], i) => nodeWith(elements[i], new TableCell(spans))),
    );
    const matches = () => expect(layoutDifference(root, fromJSON(JSON.parse(JSON.stringify(toJSON(root)))))).toBeNull();
    for (const [edits, change, size] of steps) {
      const changed = change && elements[change[0]];
      for (const write of [
        () => changed && (changed.preferredHeight.value = change[1]),
        () => changed && (changed.preferredWidth.value = change[1]),
        () => (root.height.value = size),
        () => (root.width.value = size),
        () => batch(() => edits.slice(0, 3).forEach((edit) => applyEdit(root, edit))),
      ]) {
        write();
        matches();
      }
    }
  });
  fc.assert(law, { seed: 1, numRuns: 150 });
});
