import { batch, computed, effect, signal } from "@preact/signals-core";
import fc from "fast-check";
import { bindChildren, LayoutElement, MeasuredElement, observeWork, RectTransform, VirtualList } from "rect-signals";
import { describe, expect, test } from "vitest";
import { scrollView } from "../scrolling/scroll-view.js";
import { box, measured, numberList, range, uneven } from "./list.js";

describe.each(["permanent", "autoHideAndExpandViewport"])("with a %s bar", (verticalScrollbarVisibility) => {
  /** Rows look themselves up in a store, as in an app. `ran` has each id whose callbacks have run. */
  function storeList(bound) {
    const store = signal(new Map(range(50).map((id) => [id, 30])));
    const ran = [];
    const heightOf = (id) => (ran.push(id.value), store.value.get(id.value));
    const { scroll, root } = scrollView({ verticalScrollbarVisibility });
    const list = new VirtualList(scroll, {
      items: bound ? computed(() => [...store.value.keys()]) : range(50),
      create: (id) =>
        new RectTransform({
          components: [
            new LayoutElement({ minHeight: computed(() => heightOf(id)) }),
            new MeasuredElement({ preferredHeight: () => heightOf(id) }),
          ],
        }),
    });
    effect(() => list.rows.value.forEach(({ node }) => node.screenRect.value));
    const remove = (id) => (store.value = new Map([...store.value].filter(([each]) => each !== id)));
    return { list, scroll, root, ran, remove };
  }

  test.each([true, false])("a removed row's callbacks never run again, with items bound: %s", (bound) => {
    const { list, scroll, root, ran, remove } = storeList(bound);
    batch(() => {
      scroll.scrollBy({ y: 5 });
      root.width.value = 150;
      ran.length = 0;
      remove(1);
      if (!bound) list.splice(1, 1);
    });
    expect([list.rows.value.map(({ item }) => item.value), ran.includes(1)]).toEqual([[0, 2, 3, 4], false]);
  });

  test("nor do those of a row that has scrolled away", () => {
    const { scroll, ran, remove } = storeList(true);
    ran.length = 0;
    scroll.scrollTo({ y: 600 });
    remove(40);
    expect(ran.filter((id) => id < 4)).toEqual([]);
  });
});

test("every read equals a fresh list's at the same place, and an effect runs once for each batch", () => {
  const step = fc.record({
    kind: fc.constantFrom("scroll", "jump", "width", "height", "scale", "add", "remove", "reverse", "read"),
    by: fc.nat(900),
  });
  const shape = fc.record({
    lanes: fc.constantFrom(1, { minSize: 90 }),
    headers: fc.boolean(),
    stickToEnd: fc.boolean(),
  });
  const property = fc.property(shape, fc.array(fc.array(step, { maxLength: 4 })), (shape, batches) => {
    const [items, scale] = [signal(range(200)), signal(1)];
    let next = 200;
    const options = {
      items,
      lanes: shape.lanes,
      sticky: shape.headers ? (item) => item % 13 === 0 : undefined,
      create: (item) => box({ preferredHeight: computed(() => uneven(item.value) * scale.value) }),
    };
    const scrolling = { stickToEnd: shape.stickToEnd, movementType: "clamped" };
    const { list, scroll, view } = numberList(options, scrolling);
    const read = ({ rows }) =>
      rows.value.map(({ item, node }) => [
        item.value,
        ...Object.values(node.screenRect.value).map((n) => n.toFixed(4) * 1 + 0),
      ]);
    const seen = [];
    const stop = effect(() => void seen.push(read(list)));
    for (const steps of batches) {
      seen.length = 0;
      batch(() => {
        for (const { kind, by } of steps) {
          const at = by % (items.value.length + 1);
          if (kind === "scroll") scroll.scrollBy({ y: by - 450 });
          if (kind === "jump" && at < items.value.length) list.scrollToIndex(at, { align: "center" });
          if (kind === "width" || kind === "height") view[kind].value = 100 + (by % 300);
          if (kind === "scale") scale.value = 1 + (by % 3) / 2;
          if (kind === "add") items.value = items.value.toSpliced(at, 0, ...range(5, (next += 5)));
          if (kind === "remove") items.value = items.value.toSpliced(at, by % 60);
          if (kind === "reverse") items.value = items.value.toReversed();
          if (kind === "read") read(list);
        }
      });
      const now = read(list);
      expect(seen).toEqual(seen.length === 0 ? [] : [now]);
      const fresh = numberList({ ...options, initialPlace: list.savePlace() }, scrolling, {
        sizeDelta: view.sizeDelta.value,
      });
      expect(read(fresh.list)).toEqual(now);
      fresh.view.dispose();
    }
    stop();
  });
  fc.assert(property, { seed: 4, numRuns: 40 });
});

test("scrolling one row into view measures that row alone", () => {
  const { scroll, list } = numberList({ items: range(1000), create: measured }, {}, { sizeDelta: { x: 200, y: 3000 } });
  const before = new Set(list.rows.value.map(({ node }) => node));
  const touched = new Set();
  observeWork(
    (_, node) => touched.add(node),
    () => scroll.scrollBy({ y: 110 }),
  );
  const staying = list.rows.value.filter(({ node }) => before.has(node));
  expect([staying.length > 40, staying.filter(({ node }) => touched.has(node)).length]).toEqual([true, 0]);
});

test("items from another copy of signals-core are refused as such", () => {
  const items = { brand: Symbol.for("preact-signals"), value: [], peek: () => [] };
  const foreign = expect.objectContaining({ code: "foreign-signal" });
  expect(() => numberList({ items })).toThrow(foreign);
  expect(() => bindChildren(new RectTransform(), items, { create: measured })).toThrow(foreign);
});
