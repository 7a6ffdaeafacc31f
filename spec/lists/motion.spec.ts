import { HugContent, LayoutDirection, ContentSizeFitter } from "rect-signals";
import { describe, expect, test } from "vitest";
import { measured, numberList, range, uneven } from "./list.js";

const ALL = range(10_000);
const rest = (scroll, each = () => {}) => {
  let steps = 0;
  for (; scroll.step(1 / 60); each()) expect(++steps).toBeLessThan(1000);
  return steps;
};

describe("a smooth scrollToIndex", () => {
  test.each([
    ["start", 0],
    ["end", 300 - uneven(700)],
    ["center", 150 - uneven(700) / 2],
  ])("moves only in steps, and lands exactly at %s among rows not yet measured", (align, top) => {
    for (const from of [0, 690, 5000]) {
      const { list, scroll, offset, topOf } = numberList({ items: ALL, create: measured });
      list.scrollToIndex(from, { align: "start" });
      const before = offset();
      list.scrollToIndex(700, { align, smooth: true });
      expect(offset()).toBe(before);
      expect(rest(scroll)).toBeGreaterThan(5);
      expect(topOf(700)).toBeCloseTo(top, 6);
    }
  });

  test("follows its row through edits, and gives way to the wheel", () => {
    const { list, scroll, topOf } = numberList({ items: ALL, create: measured });
    list.scrollToIndex(700, { align: "start", smooth: true });
    let older = 0;
    rest(scroll, () => older > -5 && list.prepend([--older]));
    expect(topOf(700)).toBeCloseTo(0, 6);
    list.scrollToIndex(5000, { smooth: true });
    scroll.wheel({ y: 10 });
    rest(scroll);
    expect(topOf(700)).toBeCloseTo(-10, 6);
  });
});

describe("snapping to rows", () => {
  test.each([900, -2500, 7000])("a fling at %i ends on a row that had no node when it began", (y) => {
    const { list, scroll, topOf, shown } = numberList(
      { items: ALL, create: measured, spacing: 3 },
      { snap: "members" },
    );
    list.scrollToIndex(5000, { align: "start" });
    scroll.velocity.value = { x: 0, y };
    rest(scroll);
    expect(Math.abs(shown()[0] - 5000)).toBeGreaterThan(5);
    expect(Math.min(...shown().map((item) => Math.abs(topOf(item))))).toBeCloseTo(0, 6);
  });
});

describe("from right to left", () => {
  const mirrored = (options, scrolling = {}) => numberList(options, scrolling, { components: [new LayoutDirection()] });
  const rightOf = ({ x, width }) => x + width;

  test.each([{ columnWidth: uneven }, { create: measured }])(
    "columns start at the right, and keep their place",
    (kind) => {
      for (const movementType of ["elastic", "clamped"]) {
        const { list, scroll, view, rectOf } = mirrored({ axis: "horizontal", items: ALL, ...kind }, { movementType });
        expect([rightOf(rectOf(0)), rightOf(rectOf(1))]).toEqual([200, 200 - uneven(0)]);
        list.scrollToIndex(500, { align: "start" });
        scroll.scrollBy({ x: 7 });
        list.prepend([-1, -2]);
        list.append([-3]);
        expect(rightOf(rectOf(500))).toBe(193);
        view.width.value = 260;
        expect(rightOf(rectOf(500))).toBe(253);
        list.scrollToIndex(900, { align: "end", smooth: true });
        rest(scroll);
        expect(rectOf(898).x).toBeCloseTo(0, 6);
      }
    },
  );

  test("a short list lies at the right, stickToEnd holds the left, and a fling snaps", () => {
    expect(rightOf(mirrored({ axis: "horizontal", items: [0], columnWidth: 50 }).rectOf(0))).toBe(200);
    const options = { axis: "horizontal", items: ALL, create: measured };
    const { list, scroll, rectOf, shown } = mirrored(options, { stickToEnd: true, snap: "members" });
    list.append([10_000]);
    expect(rectOf(10_000).x).toBe(0);
    scroll.velocity.value = { x: -1500, y: 0 };
    rest(scroll);
    expect(shown()[0]).toBeLessThan(9995);
    expect(Math.min(...shown().map((item) => Math.abs(rightOf(rectOf(item)) - 200)))).toBeCloseTo(0, 6);
  });

  test("a change of direction keeps the first column first", () => {
    const { list, view, rectOf } = numberList({ axis: "horizontal", items: ALL, columnWidth: 50 });
    list.scrollToIndex(500, { align: "start" });
    view.addComponent(new LayoutDirection());
    expect(rectOf(500).x).toBe(150);
  });

  test("lanes and padding are mirrored", () => {
    const { rectOf } = mirrored({ items: ALL, lanes: 2, rowHeight: 50, padding: { left: 20 } });
    expect([rectOf(0).x, rectOf(1).x]).toEqual([90, 0]);
  });
});

test("a short chat sits at the bottom, and then scrolls", () => {
  const { list, topOf, bottomOf } = numberList(
    { items: [0], create: measured },
    { stickToEnd: true, alignShortContent: "end" },
  );
  expect(topOf(0)).toBe(280);
  for (const item of range(12, 1)) {
    list.append([item]);
    expect(bottomOf(item)).toBe(300);
  }
});

test("a view hugs a list up to a maximum", () => {
  const components = [new HugContent({ maxHeight: 250 }), new ContentSizeFitter({ verticalFit: "preferredSize" })];
  const { list, view, shown } = numberList({ create: measured }, {}, { components });
  const heights = [[0, 1], ALL, [], [2]].map((items) => (list.setItems(items), view.height.value));
  expect([heights, shown()]).toEqual([[77, 250, 0, 94], [2]]);
});

test("of two jumps that are asked for while hidden, the later stands", () => {
  for (const listLast of [true, false]) {
    const { list, scroll, view, offset } = numberList({ items: ALL, rowHeight: 30 }, {}, { active: false });
    const jumps = [() => scroll.scrollTo({ y: 900 }), () => list.scrollToIndex(500, { align: "start" })];
    for (const jump of listLast ? jumps : jumps.toReversed()) jump();
    view.active.value = true;
    rest(scroll);
    expect(offset()).toBe(listLast ? 15_000 : 900);
  }
});
