import { computed } from "@preact/signals-core";
import { box, column, label, RectTransform, row, SafeArea, ScrollRect, VirtualList } from "rect-signals";
import { profile } from "rect-signals/profile";
import { expect, test } from "vitest";

const FILL = { horizontal: "stretch", vertical: "stretch" } as const;

test.each([
  ["a safe area", (parent) => row({ parent, components: [new SafeArea()] })],
  ["a member of a group", (parent) => row({ parent: row({ parent, anchor: FILL }), width: 0, grow: 1 })],
])("a breakpoint on %s can turn a box inside it, and size that one's child", (_, create) => {
  const root = new RectTransform();
  const page = create(root);
  const wide = computed(() => page.rect.value.width > 600);
  const side = box({ width: computed(() => (wide.value ? 340 : undefined)) }, box({ width: 50 }));
  box({ parent: page, direction: computed(() => (wide.value ? "row" : "column")) }, side);

  const { work } = profile(() => void (root.sizeDelta.value = { x: 1100, y: 660 }));
  expect(side.width.value).toBe(340);
  expect(work).toBeLessThan(150);
});

test.each([
  [50, 50],
  [undefined, 32],
])("shorthands in a virtual list fill their lanes, with a rowHeight of %s", (rowHeight, height) => {
  const scroll = new ScrollRect();
  box({ width: 200, height: 100, components: [scroll] });
  const create = (item) => column({}, label(item.value));
  const list = new VirtualList(scroll, { items: ["Short", "A name that wraps"], lanes: 2, rowHeight, create });
  expect(list.rows.value.map(({ node }) => node.layoutRect.value)).toEqual([
    { x: 0, y: 0, width: 100, height },
    { x: 100, y: 0, width: 100, height },
  ]);
});
