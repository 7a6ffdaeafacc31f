import { batch, computed, effect, signal } from "@preact/signals-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  bindChildren,
  ContentSizeFitter,
  LayoutElement,
  observeWork,
  RectTransform,
  VerticalLayoutGroup,
} from "rect-signals";

const item = (id: number, height = 10) => ({ id, height });

function column(first: { id: number; height: number }[]) {
  const items = signal(first);
  const made: RectTransform[] = [];
  const parent = new RectTransform({
    components: [new VerticalLayoutGroup(), new ContentSizeFitter({ verticalFit: "preferredSize" })],
  });
  const stop = bindChildren(parent, items, {
    key: ({ id }) => id,
    create(row, index) {
      if (row.value.id < 0) throw new Error("no such row");
      const name = computed(() => `${row.value.id}@${index.value}`);
      const components = [new LayoutElement({ preferredHeight: computed(() => row.value.height) })];
      return made[made.push(new RectTransform({ name, components })) - 1];
    },
  });
  return { items, parent, made, stop, names: () => parent.children.value.map((child) => child.name.value) };
}

test("after any updates the children match the items, and a key that stays keeps its node", () => {
  const list = fc.uniqueArray(fc.record({ id: fc.nat(12), height: fc.nat(50) }), { selector: ({ id }) => id });
  const property = fc.property(fc.array(list), (lists) => {
    const { items, parent, names } = column([]);
    for (const next of lists) {
      const before = new Map(items.value.map(({ id }, at) => [id, parent.children.value[at]]));
      batch(() => {
        items.value = next;
        expect(parent.height.value).toBe(next.reduce((sum, { height }) => sum + height, 0));
        expect(names()).toEqual(next.map(({ id }, at) => `${id}@${at}`));
      });
      for (const [id, node] of before)
        expect(parent.children.value.indexOf(node)).toBe(next.findIndex((each) => each.id === id));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test("a removed row is cut loose from the application's signals", () => {
  let watchers = 0;
  const name = signal("Row", { watched: () => void watchers++, unwatched: () => void watchers-- });
  const items = signal([1]);
  bindChildren(new RectTransform(), items, { create: () => new RectTransform({ name }) });
  expect(watchers).toBe(1);
  items.value = [];
  expect(watchers).toBe(0);
});

test.each([
  [[item(2), item(3), item(2)], /items 0 and 2 share the key 2/],
  [[item(3), item(-1)], /no such row/],
  [null as never, /must be an array/],
])("a bad update reaches the writer and changes nothing", (bad, message) => {
  const { items, names, made } = column([item(1), item(2)]);
  expect(() => (items.value = bad)).toThrow(message);
  expect(names()).toEqual(["1@0", "2@1"]);
  expect(made.slice(2).filter((node) => node.parent.value)).toEqual([]);
  items.value = [item(2)];
  expect(names()).toEqual(["2@0"]);
});

test("other children stay in front, and stopping leaves the rows", () => {
  const { items, parent, names, stop } = column([item(1)]);
  parent.addChild(new RectTransform({ name: "Header" }), 0);
  items.value = [item(2), item(1)];
  stop();
  items.value = [];
  expect(names()).toEqual(["Header", "2@0", "1@1"]);
});

test("an update runs a subscriber once, and its work is linear", () => {
  const rows = Array.from({ length: 1000 }, (_, id) => item(id));
  const { items, parent } = column(rows);
  const heights: number[] = [];
  effect(() => void heights.push(parent.height.value));
  let work = 0;
  observeWork(
    () => work++,
    () =>
      (items.value = rows
        .filter(({ id }) => id % 2)
        .map(({ id }) => item(id, 4))
        .reverse()),
  );
  expect(heights).toEqual([10_000, 2000]);
  expect(work).toBeLessThan(20 * rows.length);
});
