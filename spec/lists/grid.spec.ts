import fc from "fast-check";
import { hitTest, RectTransform, VerticalLayoutGroup } from "rect-signals";
import { describe, expect, test } from "vitest";
import { measured, numberList, range, uneven } from "./list.js";

describe("a horizontal list", () => {
  test("lays columns of a known width from the left", () => {
    const padding = { left: 10, top: 4, bottom: 6 };
    const options = { axis: "horizontal", items: range(1000), columnWidth: 80, spacing: 5, padding };
    const { list, scroll, rectOf, shown } = numberList(options);
    expect(rectOf(1)).toEqual({ x: 95, y: 4, width: 80, height: 290 });
    scroll.scrollTo({ x: 8510 });
    list.prepend([-1]);
    expect([shown(), rectOf(100).x, list.content.width.value]).toEqual([[100, 101, 102], 0, 85_090]);
  });

  test("measures them when no width is given, and sticks to the right", () => {
    const { list, rectOf } = numberList(
      { axis: "horizontal", items: range(1000), create: measured },
      { stickToEnd: true },
    );
    expect(rectOf(999)).toEqual({ x: 200 - uneven(999), y: 0, width: uneven(999), height: 300 });
    list.scrollToIndex(500, { align: "center" });
    expect(rectOf(500).x).toBe(100 - uneven(500) / 2);
  });

  test("refuses the other axis's options", () => {
    expect(() => numberList({ axis: "horizontal", rowHeight: 3 })).toThrow("takes columnWidth, not rowHeight");
    expect(() => numberList({ columnWidth: 3 })).toThrow("takes rowHeight, not columnWidth");
  });
});

describe("lanes", () => {
  test("share the width", () => {
    const options = { items: range(1000), lanes: 3, rowHeight: 50, spacing: 10, padding: { left: 20, right: 10 } };
    const { list, rectOf } = numberList(options);
    expect([0, 2, 4].map(rectOf)).toEqual([
      { x: 20, y: 0, width: 50, height: 50 },
      { x: 140, y: 0, width: 50, height: 50 },
      { x: 80, y: 60, width: 50, height: 50 },
    ]);
    expect([list.content.height.value, list.offsetOf(4), list.rows.value.length]).toEqual([334 * 60 - 10, 60, 15]);
  });

  test.each([{ rowHeight: 50 }, { create: measured }])(
    "keep the first item at the top as their count changes",
    (kind) => {
      const { list, view, rectOf } = numberList({ items: range(1000), lanes: { minSize: 96 }, ...kind });
      list.scrollToIndex(502, { align: "start" });
      for (const [width, cell] of [
        [480, 96],
        [300, 100],
        [50, 50],
        [700, 100],
        [200, 100],
      ]) {
        view.width.value = width;
        expect(rectOf(502).y).toBe(0);
        expect(rectOf(502).width).toBeCloseTo(cell, 9);
      }
    },
  );

  test.each([0, 1.5, { minSize: 0 }, { min: 3 }, "3"])("%j is refused", (lanes) => {
    expect(() => numberList({ lanes })).toThrow(/lanes|unknown option/);
  });
});

describe("a sticky header", () => {
  const options = { items: range(10_000), rowHeight: 30, sticky: (item) => item % 100 === 0 };

  test("stays at the top, over the rows, until the next pushes it out", () => {
    const { list, view, scroll, topOf, nodeOf } = numberList(options);
    expect(list.stuckRow.value).toBe(null);
    scroll.scrollTo({ y: 4510 });
    expect([topOf(100), topOf(0), list.stuckRow.value.item.value]).toEqual([0, undefined, 100]);
    expect(hitTest(view, { x: 0, y: 145 }) === nodeOf(100)).toBe(true);
    scroll.scrollTo({ y: 5990 });
    expect([topOf(100), topOf(200)]).toEqual([-20, 10]);
    scroll.scrollTo({ y: 6000 });
    expect([topOf(100), topOf(200)]).toEqual([undefined, 0]);
  });

  test("does not hide the row that scrollToIndex shows", () => {
    const { list, topOf } = numberList({ ...options, rowHeight: undefined, create: measured });
    list.scrollToIndex(550, { align: "start" });
    expect([topOf(500), topOf(550)]).toEqual([0, uneven(500)]);
    list.scrollToIndex(500);
    expect([topOf(500), topOf(501)]).toEqual([0, uneven(500)]);
  });
});

test("after any edits, every row is where a plain loop over the items puts it", () => {
  const edit = fc.record({
    at: fc.nat(),
    remove: fc.nat(40),
    add: fc.nat(40),
    by: fc.integer({ min: -900, max: 900 }),
    width: fc.constantFrom(90, 200, 420),
  });
  const kind = fc.record({
    headers: fc.boolean(),
    known: fc.boolean(),
    whole: fc.boolean(),
    spacing: fc.constantFrom(0, 4),
  });
  const property = fc.property(kind, fc.array(edit), ({ headers, known, whole, spacing }, edits) => {
    let [items, next] = [range(100), 100];
    const sticky = headers ? (item) => item % 11 === 0 : undefined;
    const sizing = known ? { rowHeight: uneven } : { create: measured };
    const { list, view, scroll, rectOf, offset } = numberList({
      items,
      lanes: { minSize: 90 },
      sticky,
      spacing,
      ...sizing,
    });
    for (const { at, remove, add, by, width } of edits) {
      const [start, added] = [at % (items.length + 1), range(add, (next += add) - add)];
      items = items.toSpliced(start, remove, ...added);
      if (whole) list.setItems(items);
      else list.splice(start, remove, added);
      view.width.value = width;
      scroll.wheel({ y: by });

      const lanes = Math.floor((width + spacing) / (90 + spacing));
      const lines = [];
      for (const item of items) {
        const last = lines.at(-1);
        if (!last || last.length === lanes || sticky?.(item) || sticky?.(last[0])) lines.push([item]);
        else last.push(item);
      }
      const spanOf = (line) => Math.max(...line.map(uneven)) + spacing;
      if (known)
        expect(list.content.height.value).toBe(
          Math.max(
            lines.reduce((sum, l) => sum + spanOf(l), -spacing),
            0,
          ),
        );
      if (items.length === 0) continue;
      const first = list.visibleRange.value.start;
      let top = list.offsetOf(first) - offset();
      expect(top).toBeLessThanOrEqual(0);
      for (const line of lines.slice(lines.findIndex((each) => each[0] === items[first]))) {
        if (top >= 300) break;
        const cell = sticky?.(line[0]) ? width : (width + spacing) / lanes - spacing;
        line.forEach((item, lane) => {
          if (item === list.stuckRow.value?.item.value) return;
          const height = known ? uneven(item) : spanOf(line) - spacing;
          const [x, close] = [lane * (cell + spacing), (value, digits) => expect.closeTo(value, digits)];
          expect(rectOf(item)).toEqual({
            x: close(x, 9),
            y: close(top, 9),
            width: close(cell, 9),
            height: close(height, 9),
          });
        });
        top += spanOf(line);
      }
    }
  });
  fc.assert(property, { seed: 3, numRuns: 80 });
});

test("a group on the viewport leaves the list's own content alone, and may not place content that is given", () => {
  const withGroup = (name) => ({ components: [new VerticalLayoutGroup()], children: [new RectTransform({ name })] });
  const options = { items: range(100), rowHeight: 30 };
  expect(numberList(options, {}, withGroup("Scrollbar Vertical")).rectOf(1)).toEqual({
    x: 0,
    y: 30,
    width: 200,
    height: 30,
  });
  expect(() => numberList(options, {}, withGroup("Content"))).toThrow(/its parent's too/);
});
