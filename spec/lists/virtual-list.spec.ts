import { batch, effect, signal } from "@preact/signals-core";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import {
  fromJSON,
  LayoutElement,
  MeasuredElement,
  observeWork,
  RectTransform,
  toJSON,
  VerticalLayoutGroup,
  VirtualList,
  type ScrollRectOptions,
  type VirtualListOptions,
} from "rect-signals";
import { scrollView, v } from "../scrolling/scroll-view.js";

interface Message {
  id: number;
  /** At a width of 200. */
  height: number;
}

let ids = 0;
const messages = (count: number, height = (id: number) => 20 + ((id * 7) % 5) * 10) =>
  Array.from({ length: count }, () => ({ id: ++ids, height: height(ids) }));

const KNOWN: VirtualListOptions<Message> = { rowHeight: ({ height }) => height, create: () => new RectTransform() };
const MEASURED: VirtualListOptions<Message> = {
  create: (item) =>
    new RectTransform({
      components: [new MeasuredElement({ preferredHeight: (width) => (item.value.height * 200) / width })],
    }),
};

function listOf(options: VirtualListOptions<Message>, scrolling: ScrollRectOptions = {}) {
  const view = scrollView(scrolling);
  const list = new VirtualList(view.scroll, { key: ({ id }) => id, ...options });
  const boxes = () =>
    list.rows.value.map(({ item, node }) => ({
      id: item.value.id,
      top: node.screenRect.value.y,
      height: node.height.value,
    }));
  const bottom = () => boxes().at(-1)!.top + boxes().at(-1)!.height;
  return { ...view, list, boxes, bottom };
}

describe.each([
  ["known", KNOWN],
  ["measured", MEASURED],
])("rows of %s height", (_, kind) => {
  test("prepending ten rows of 30 at offset 100 gives offset 400, even inside a batch", () => {
    const { list, scroll, boxes } = listOf({ ...kind, estimatedRowHeight: 30, items: messages(100, () => 30) });
    scroll.scrollTo({ y: 100 });
    const before = boxes();
    batch(() => {
      list.prepend(messages(10, () => 30));
      expect(scroll.scrollOffset.value.y).toBe(400);
      expect(boxes()).toEqual(before);
    });
  });

  test("a million rows need a handful of nodes, and little work to scroll or extend", () => {
    const { list, scroll, content } = listOf({ ...kind, items: messages(1_000_000) });
    let work = 0;
    observeWork(
      () => work++,
      () => {
        scroll.scrollTo({ y: 20_000_000 });
        list.append(messages(1));
        list.prepend(messages(1));
      },
    );
    expect(content.children.value.length).toBeLessThan(7);
    expect(work).toBeLessThan(300);
  });

  test("scrolling that brings no row into view does no layout", () => {
    const { scroll } = listOf({ ...kind, items: messages(100, () => 70) });
    const kinds = new Set();
    observeWork(
      (work) => kinds.add(work),
      () => scroll.wheel({ y: 5 }),
    );
    expect([...kinds].sort()).toEqual(["signal", "write"]);
  });

  test.each(["elastic", "clamped"] as const)("it sticks to the end until scrolled away, when %s", (movementType) => {
    const { list, scroll, root, boxes, bottom } = listOf(
      { ...kind, items: messages(1000) },
      { stickToEnd: true, movementType },
    );
    for (const change of [
      () => list.append(messages(3)),
      () => list.prepend(messages(3)),
      () => (root.sizeDelta.value = v(100, 100)),
    ]) {
      change();
      expect(boxes().at(-1)!.id).toBe(list.at(list.length.value - 1)!.id);
      expect(bottom()).toBeCloseTo(100);
    }
    scroll.wheel({ y: -150 });
    const before = boxes();
    list.append(messages(3));
    expect(boxes()).toEqual(before);
  });

  test("scrollToIndex and scrollToEnd land exactly", () => {
    const items = messages(10_000);
    const { list, scroll, boxes, bottom } = listOf({ ...kind, items, estimatedRowHeight: 7 });
    list.scrollToIndex(5000, { align: "start" });
    expect(boxes()[0]).toMatchObject({ id: items[5000].id, top: 0 });
    list.scrollToIndex(7000);
    expect([boxes().at(-1)!.id, bottom()]).toEqual([items[7000].id, 100]);
    scroll.scrollToEnd();
    expect([boxes().at(-1)!.id, bottom()]).toEqual([items[9999].id, 100]);
  });

  test("after any edits the rows cover the viewport, in order and with no gap", () => {
    const edit = fc.record({
      at: fc.nat(),
      remove: fc.nat(150),
      add: fc.nat(150),
      by: fc.integer({ min: -900, max: 900 }),
      whole: fc.boolean(),
    });
    const scrolling = fc.record({ stickToEnd: fc.boolean(), movementType: fc.constantFrom("elastic", "clamped") });
    const property = fc.property(fc.constantFrom(0, 3, 5000), scrolling, fc.array(edit), (count, options, edits) => {
      let items = messages(count);
      const { list, scroll, boxes, bottom } = listOf({ ...kind, items }, options);
      for (const { at, remove, add, by, whole } of edits) {
        const [start, added] = [at % (items.length + 1), messages(add)];
        items = items.toSpliced(start, remove, ...added);
        if (whole) list.setItems(items.map((item) => ({ ...item })));
        else list.splice(start, remove, added);
        scroll.wheel({ y: by });
        expect(list.length.value).toBe(items.length);
        if (items.length === 0) continue;
        const first = list.rows.value[0].index.value;
        let top = boxes()[0].top;
        expect(top).toBeLessThanOrEqual(0);
        const expected = items
          .slice(first, first + boxes().length)
          .map((item) => ({ ...item, top: (top += item.height) - item.height }));
        expect(boxes()).toEqual(expected);
        expect(bottom()).toBeGreaterThanOrEqual(
          Math.min(
            100,
            items.reduce((sum, { height }) => sum + height, 0),
          ),
        );
      }
    });
    fc.assert(property, { seed: 2, numRuns: 60 });
  });
});

test("what is being read keeps its share of the row on a resize, and stays still while scrolling up into rows not yet measured", () => {
  const { list, scroll, root, boxes } = listOf({ ...MEASURED, items: messages(1000), estimatedRowHeight: 13 });
  list.scrollToIndex(500, { align: "start", margin: -5 });
  const { id } = boxes()[0];
  root.width.value = 100;
  expect(boxes()[0]).toMatchObject({ id, top: -10 });
  scroll.wheel({ y: -60 });
  expect(boxes().find((box) => box.id === id)!.top).toBe(50);
});

test("a prepend during a drag does not move the rows from under the pointer", () => {
  const { list, scroll, boxes } = listOf({ ...KNOWN, items: messages(100) });
  scroll.beginDrag(v(50, 90));
  scroll.drag(v(50, 20));
  const before = boxes();
  list.prepend(messages(10));
  scroll.drag(v(50, 20));
  expect(boxes()).toEqual(before);
});

test("it follows a signal, keeps a row whose key stays, and tells subscribers once", () => {
  const items = signal(messages(50, () => 30));
  const { list, boxes } = listOf({ ...MEASURED, items });
  const [first] = list.rows.value;
  const seen: unknown[] = [];
  effect(() => void seen.push(boxes().map(({ top }) => top)));
  items.value = items.value.with(0, { ...items.value[0], height: 80 });
  expect(list.rows.value[0]).toBe(first);
  expect(seen).toEqual([
    [0, 30, 60, 90],
    [0, 80],
  ]);
});

test("a row that is filled later counts at its estimate until then", () => {
  const { list, boxes } = listOf({
    items: messages(1000),
    create: () => new RectTransform({ components: [new VerticalLayoutGroup()] }),
  });
  expect(boxes().map(({ top }) => top)).toEqual([0, 40, 80]);
  list.rows.value[0].node.addChild(new RectTransform({ components: [new LayoutElement({ preferredHeight: 70 })] }));
  expect(boxes().map(({ top }) => top)).toEqual([0, 70]);
});

test("padding, spacing and overscan apply, and a scene holds the rows in view", () => {
  const { list, root, content } = listOf({
    ...KNOWN,
    items: messages(10, () => 45),
    spacing: 5,
    overscan: 20,
    padding: { left: 8, right: 2, top: 10 },
  });
  const rects = (node: RectTransform) => node.children.value.map((row) => row.screenRect.value);
  expect(rects(content)).toEqual([10, 60, 110].map((y) => ({ x: 8, y, width: 190, height: 45 })));
  expect([content.height.value, list.offsetOf(9)]).toEqual([505, 460]);
  expect(rects(fromJSON(toJSON(root)).find("Viewport/Content")!)).toEqual(rects(content));
  list.dispose();
  expect(content.children.value).toEqual([]);
});

test("bad input is refused and changes nothing", () => {
  const { list, scroll } = listOf({ ...KNOWN, items: messages(5) });
  expect(() => list.append([{ id: 0, height: NaN }])).toThrow(/rowHeight must be/);
  expect(() => list.splice(6, 0)).toThrow(/start must be/);
  expect(() => list.scrollToIndex(5)).toThrow(/index must be/);
  expect(() => new VirtualList(scroll, { ...KNOWN, rowHieght: 1 } as never)).toThrow(/unknown option/);
  expect(list.length.value).toBe(5);
});

test.each(["create", "measure"])("an error in %s reaches the writer, and removing the row mends the list", (where) => {
  const fail = (height: number, now: string) => {
    if (height < 0 && now === where) throw new Error("bad row");
    return height;
  };
  const { list, boxes } = listOf({
    items: messages(5, () => 50),
    create: (item) => {
      fail(item.value.height, "create");
      return new RectTransform({
        components: [new MeasuredElement({ preferredHeight: () => fail(item.value.height, "measure") })],
      });
    },
  });
  const before = boxes();
  expect(() => list.splice(1, 0, [{ id: 0, height: -1 }])).toThrow("bad row");
  list.splice(1, 1);
  expect(boxes()).toEqual(before);
});

test.each([
  ["wrap", (size: number, width: number) => (size * 200) / width, 95, 200],
  ["keep their shape", (size: number, width: number) => (size * width) / 200, 105, 180],
])("a bar that narrows rows which %s is decided at the full width", (_, heightAt, size, width) => {
  const row = signal(300);
  let measures = 0;
  const preferredHeight = (width: number) => (measures++, heightAt(row.value, width));
  const { viewport, boxes } = listOf(
    { items: messages(1), create: () => new RectTransform({ components: [new MeasuredElement({ preferredHeight })] }) },
    { verticalScrollbarVisibility: "autoHideAndExpandViewport" },
  );
  row.value = size;
  expect([viewport.width.value, boxes()[0].height]).toEqual([width, heightAt(size, width)]);
  expect(measures).toBeLessThan(30);
});

test("rows of no height are passed over, however many lie between those in view", () => {
  const { scroll } = scrollView();
  const items = Array.from({ length: 100_000 }, (_, index) => index);
  const list = new VirtualList(scroll, {
    items,
    rowHeight: (at) => (at % 10_000 === 7 ? 30 : 0),
    create: () => new RectTransform(),
  });
  const shown = () => list.rows.value.map((row) => row.item.value);
  expect(shown()).toEqual([7, 10_007, 20_007, 30_007]);
  const lookups = vi.spyOn(list["lines"], "startOf");
  scroll.scrollToEnd();
  expect(shown()).toEqual([60_007, 70_007, 80_007, 90_007]);
  expect(lookups.mock.calls.length).toBeLessThan(200);
});

test("a content takes one list at a time", () => {
  const { scroll } = scrollView();
  const fill = () => new VirtualList(scroll, { items: [1], rowHeight: 30, create: () => new RectTransform() });
  const first = fill();
  expect(fill).toThrow("another list fills this content");
  first.dispose();
  expect(fill().content.children.value).toHaveLength(1);
});

test("a row that was edited while the view had no room is measured at the width that comes back", () => {
  const length = signal(100);
  const preferredHeight = (width: number) => 30 * Math.ceil(length.value / width);
  const create = () => new RectTransform({ components: [new MeasuredElement({ preferredHeight })] });
  const { viewport, boxes, content } = listOf({ items: messages(2), create });
  viewport.sizeDelta.value = v(700, -100);
  length.value = 400;
  viewport.sizeDelta.value = v(0, 0);
  expect(boxes().map(({ height }) => height)).toEqual([60, 60]);
  expect(content.height.value).toBe(120);
});
