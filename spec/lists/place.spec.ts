import { batch, signal } from "@preact/signals-core";
import { LayoutElement, MeasuredElement, RectTransform } from "rect-signals";
import { describe, expect, test } from "vitest";
import { box, measured, numberList, range, uneven } from "./list.js";

const ALL = range(1000);
const without = (...gone) => ALL.filter((item) => !gone.includes(item));

describe("new items", () => {
  test.each([
    ["reversed at the top", ALL, 0, ALL.toReversed(), 0],
    ["reversed further down", ALL, 6000, ALL.toReversed(), 6000],
    ["shuffled", ALL, 6000, ALL.map((item) => (item * 377) % 1000), 6000],
    ["a filter cleared at the top", ALL.slice(700), 0, ALL, 0],
    ["a filter cleared further down", ALL.slice(700), 300, ALL, 21_300],
    ["a filter that keeps some rows in view", ALL, 15_000, ALL.filter((item) => item % 2 === 0), 7500],
    ["the top row moved first", ALL, 15_000, [500, ...without(500)], 15_000],
    ["the top row moved last", ALL, 15_000, [...without(500), 500], 14_970],
    ["the top two rows moved first", ALL, 15_000, [500, 501, ...without(500, 501)], 15_000],
    ["a row from below moved first", ALL, 15_000, [900, ...without(900)], 15_030],
    ["rows put in after the top row", ALL, 15_000, ALL.toSpliced(501, 0, -1, -2), 15_000],
    ["all replaced", ALL, 15_000, range(1000, 5000), 15_000],
    ["the rows in view removed with those above", ALL, 15_000, ALL.toSpliced(100, 500), 3000],
  ])("%s", (_, before, from, after, to) => {
    const items = signal(before);
    const { scroll, offset } = numberList({ items, rowHeight: 30 });
    scroll.scrollTo({ y: from });
    items.value = after;
    expect(offset()).toBe(to);
  });

  test("a row that fills the view is not chased, but is held while it keeps its neighbours", () => {
    const { list, scroll, offset } = numberList({ items: ALL, rowHeight: 400 });
    scroll.scrollTo({ y: 4050 });
    list.setItems([10, ...without(10)]);
    expect(offset()).toBe(4050);
    list.setItems([900, 10, ...without(10, 900)]);
    expect(offset()).toBe(4450);
  });

  test("a prepend shows at the top of a list that was never scrolled, and not once the reader has come back there", () => {
    const { list, scroll, topOf } = numberList({ items: ALL, rowHeight: 30 });
    list.prepend([-1]);
    expect(topOf(-1)).toBe(0);
    scroll.scrollTo({ y: 500 });
    scroll.scrollTo({ y: 0 });
    list.prepend([-2]);
    expect(topOf(-1)).toBe(0);
  });

  test("older messages given as a whole array leave a chat's top row still", () => {
    const { list, scroll, topOf } = numberList({ items: ALL, create: measured }, { stickToEnd: true });
    scroll.scrollTo({ y: 0 });
    list.setItems(range(1100, -100));
    expect(topOf(0)).toBe(0);
  });

  test("edits and scrolls in a batch end where they would one by one", () => {
    const run = (wrap) => {
      const { list, scroll, shown, topOf } = numberList({ items: ALL, rowHeight: uneven });
      wrap(() => {
        scroll.scrollTo({ y: 5000 });
        list.prepend([-1, -2]);
        list.splice(10, 5);
        scroll.scrollBy({ y: 70 });
        list.prepend([-3]);
      });
      return shown().map((item) => [item, topOf(item)]);
    };
    expect(run(batch)).toEqual(run((edits) => edits()));
  });

  test.each([batch, (edits) => edits()])("a chat that is emptied and refilled follows its end", (wrap) => {
    const { list, scroll, bottomOf } = numberList({ items: ALL, create: measured }, { stickToEnd: true });
    scroll.wheel({ y: -900 });
    wrap(() => {
      list.setItems([]);
      list.setItems(range(100, 2000));
    });
    expect(bottomOf(2099)).toBe(300);
    list.append([3000]);
    expect(bottomOf(3000)).toBe(300);
  });

  test("any other list starts again at its top", () => {
    const { list, topOf } = numberList({ items: ALL, create: measured });
    list.scrollToIndex(800);
    list.setItems([]);
    list.setItems(range(100, 2000));
    expect(topOf(2000)).toBe(0);
  });
});

describe("a narrower view", () => {
  const paragraph = () =>
    new RectTransform({ components: [new MeasuredElement({ preferredHeight: (width) => 400_000 / width })] });

  test("keeps the share of a long row, and widening brings back the same pixels", () => {
    const { view, list, topOf } = numberList({ items: ALL, create: paragraph });
    list.scrollToIndex(3, { align: "start", margin: -800 });
    view.width.value = 100;
    expect(topOf(3)).toBe(-1600);
    view.width.value = 200;
    expect(topOf(3)).toBe(-800);
  });

  test("does so when the new height comes late, and later growth goes downwards", () => {
    const height = signal(2000);
    class Late extends LayoutElement {
      pending = false;
    }
    const create = () => new RectTransform({ components: [new Late({ preferredHeight: height })] });
    const { view, list, topOf } = numberList({ items: ALL, create });
    list.scrollToIndex(3, { align: "start", margin: -800 });
    view.width.value = 100;
    height.value = 4000;
    expect(topOf(3)).toBe(-1600);
    height.value = 5000;
    expect(topOf(3)).toBe(-1600);
  });
});

describe("a row of no height", () => {
  test("takes no room, and can grow again", () => {
    const height = signal(0);
    const create = (item) => box({ preferredHeight: item.value < 2 ? height : 30 });
    const { topOf } = numberList({ items: ALL, create });
    const tops = [0, 30, 10, 0, 25].map((each) => ((height.value = each), topOf(2)));
    expect(tops).toEqual([0, 60, 20, 0, 50]);
  });

  test.each([30, undefined])("an inactive one takes no spacing either, with a rowHeight of %s", (rowHeight) => {
    const create = () => box({ preferredHeight: 30 });
    const { nodeOf, topOf } = numberList({ items: ALL, rowHeight, spacing: 5, create });
    nodeOf(1).active.value = false;
    expect(topOf(2)).toBe(35);
    nodeOf(1).active.value = true;
    expect(topOf(2)).toBe(70);
  });

  test("a long run of them leaves no gap", () => {
    const create = (item) => box({ preferredHeight: item.value % 100 === 0 ? 100 : 0 });
    const { topOf } = numberList({ items: ALL, create });
    expect([0, 100, 200].map(topOf)).toEqual([0, 100, 200]);
  });
});

describe("a jump that is asked for too early", () => {
  test.each([
    ["start", 0],
    ["center", 150 - uneven(500) / 2],
    ["nearest", 300 - uneven(500)],
  ])("lands at %s once the view shows", (align, top) => {
    for (const hidden of [{ sizeDelta: { x: 0, y: 0 } }, { sizeDelta: { x: 200, y: 0 } }, { active: false }]) {
      for (const scrolling of [{}, { stickToEnd: true }, { movementType: "clamped" }]) {
        const fields = { sizeDelta: { x: 50, y: 70 }, ...hidden };
        const { list, view, topOf } = numberList({ items: ALL, create: measured }, scrolling, fields);
        list.scrollToIndex(500, { align });
        list.prepend([-1]);
        view.sizeDelta.value = { x: 200, y: 300 };
        view.active.value = true;
        expect(topOf(500), JSON.stringify([hidden, scrolling])).toBe(
          align === "nearest" && "stickToEnd" in scrolling ? 0 : top,
        );
      }
    }
  });

  test("a view that loses its size and gets it back is where it was", () => {
    const { list, view, topOf } = numberList({ items: ALL, create: measured });
    list.scrollToIndex(500, { align: "start", margin: -7 });
    view.sizeDelta.value = { x: 0, y: 0 };
    view.sizeDelta.value = { x: 200, y: 300 };
    expect(topOf(500)).toBe(-7);
  });
});

describe("a saved place", () => {
  function save(scrolling = {}) {
    const { list } = numberList({ items: ALL, create: measured }, scrolling);
    list.scrollToIndex(500, { align: "start", margin: -7 });
    return JSON.parse(JSON.stringify(list.savePlace()));
  }

  test.each([{}, { stickToEnd: true }])("opens a new list at the same row, among other items", (scrolling) => {
    const initialPlace = save(scrolling);
    expect(numberList({ items: ALL, create: measured, initialPlace }, scrolling).topOf(500)).toBe(-7);
    expect(numberList({ items: range(2000, -300), create: measured, initialPlace }, scrolling).topOf(500)).toBe(-7);
  });

  test("waits for the items", () => {
    const { list, topOf } = numberList({ create: measured }, { stickToEnd: true });
    list.restorePlace(save());
    expect(list.savePlace()).toEqual(save());
    list.setItems(ALL);
    expect(topOf(500)).toBe(-7);
  });

  test("at the end of a chat is its new end", () => {
    const initialPlace = numberList({ items: ALL, create: measured }, { stickToEnd: true }).list.savePlace();
    const { bottomOf } = numberList({ items: range(1200), create: measured, initialPlace }, { stickToEnd: true });
    expect(bottomOf(1199)).toBe(300);
  });

  test("is checked", () => {
    expect(() => numberList({}).list.restorePlace({ index: -1 })).toThrow(/index must be/);
  });
});

test("keepMounted holds a row wherever the view goes, and through edits", () => {
  const { list, scroll, shown, nodeOf } = numberList({ items: ALL, rowHeight: 100 });
  const { index, node } = list.rows.value[1];
  const stop = list.keepMounted(() => ({ start: index.value, end: index.value + 1 }));
  scroll.scrollTo({ y: 5000 });
  list.prepend([-1]);
  expect([shown(), list.visibleRange.value]).toEqual([[1, 50, 51, 52], { start: 51, end: 54 }]);
  expect(nodeOf(1)).toBe(node);
  stop();
  expect(shown()).toEqual([50, 51, 52]);
});

test("scrolling back to a header over rows that are not measured yet moves by exactly that much", () => {
  const { list, scroll, topOf } = numberList({ items: range(1000), create: measured, sticky: (item) => item === 500 });
  list.scrollToIndex(503, { align: "start", margin: -uneven(500) });
  scroll.scrollBy({ y: -200 });
  expect(topOf(503)).toBe(200);
});

test("the place can be saved after the content has left its view", () => {
  const { list } = numberList({ items: range(1000), rowHeight: 20 });
  list.scrollToIndex(700, { align: "start" });
  list.content.setParent(null);
  expect(list.savePlace()).toMatchObject({ index: 700, inset: 0 });
});

test("content that lies along the other axis is refused", () => {
  const left = { anchorMin: { x: 0, y: 0 }, anchorMax: { x: 0, y: 1 }, sizeDelta: { x: 0, y: 0 } };
  expect(() => numberList({}, {}, { children: [new RectTransform(left)] })).toThrow(/other axis/);
});

test.each([
  ["widens", [600]],
  ["widens, is read and narrows in one batch", [1500, 200]],
])("a clamped list keeps its place when measuring moves its end, as the view %s", (_, widths) => {
  const options = { axis: "horizontal", items: range(20), create: measured };
  const { list, view, shown, rectOf } = numberList(options, { movementType: "clamped" });
  list.scrollToIndex(8, { align: "start" });
  batch(() => widths.forEach((width) => ((view.width.value = width), shown())));
  expect(rectOf(8)?.x).toBe(0);
});

test("rows that are added during a drag move nothing, wherever the content's pivot is", () => {
  const { list, scroll, offset } = numberList({ items: range(20), rowHeight: 50 });
  list.content.setPivot({ x: 0, y: 0.5 });
  scroll.beginDrag({ x: 50, y: 200 });
  list.append([20, 21]);
  scroll.drag({ x: 50, y: 190 });
  expect(offset()).toBe(10);
});
