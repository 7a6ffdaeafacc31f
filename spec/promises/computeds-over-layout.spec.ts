import { batch, computed, effect, signal } from "@preact/signals-core";
import { describe, expect, test } from "vitest";
import { layoutEffect, MeasuredElement, RectTransform, VerticalLayoutGroup } from "rect-signals";
import { fitHeight, fittedList, record, row } from "./parts.js";

/** A breakpoint on the root's width decides a label's height. */
function screen() {
  const breakpoint = signal(200);
  const narrow = computed(() => root.width.value < breakpoint.value);
  const preferredHeight = () => (narrow.value ? 10 : 20);
  const label = new RectTransform({ components: [new MeasuredElement({ preferredHeight }), fitHeight()] });
  const root = new RectTransform({ children: [label] });
  return { breakpoint, narrow, label, root };
}

describe("a measure callback may read the computed that is reading layout", () => {
  test.each(["nothing", "narrow", "label"])("with %s watched", (watched) => {
    const { breakpoint, narrow, label, root } = screen();
    const seen = watched === "nothing" ? null : record(() => (watched === "narrow" ? narrow : label.height).value);
    const read = () => [narrow.value, label.height.value];

    expect(read()).toEqual([true, 10]);
    root.width.value = 300;
    expect(read()).toEqual([false, 20]);
    batch(() => {
      breakpoint.value = 400;
      root.width.value = 301;
      expect(read()).toEqual([true, 10]);
    });
    batch(() => {
      root.width.value = 302;
      breakpoint.value = 100;
    });
    expect(read()).toEqual([false, 20]);
    expect(seen).toEqual({ nothing: null, narrow: [false, true, false], label: [20, 10, 20] }[watched]);
  });

  test("subscribers hear nothing of the layout that was made without it", () => {
    const { breakpoint, narrow, label, root } = screen();
    const seen = record(() => label.height.value);
    batch(() => {
      breakpoint.value = 250;
      root.width.value = 101;
      expect(narrow.value).toBe(true);
    });
    expect(seen).toEqual([]);
  });

  test.each([0, 1])("the computed gets settled numbers, with its list at sibling index %i", (index) => {
    const list = fittedList([row(30)]);
    const height = computed(() => list.height.value);
    const twin = new RectTransform({
      components: [new MeasuredElement({ preferredHeight: () => height.value }), fitHeight()],
    });
    new RectTransform({ children: [twin] }).addChild(list, index);
    expect([height.value, twin.height.value]).toEqual([30, 30]);
    list.addChild(row(40));
    expect([height.value, twin.height.value]).toEqual([70, 70]);
  });

  test("a callback that could not start is not run later, outside the rebuild", () => {
    const extra = signal(0);
    const width = computed(() => root.width.value + extra.value);
    const outcomes = new Set();
    const preferredHeight = () => {
      try {
        root.name.value = "Edited";
        outcomes.add("outside a rebuild");
      } catch (error) {
        outcomes.add(error.code);
      }
      return width.value;
    };
    const root = new RectTransform({ components: [new MeasuredElement({ preferredHeight }), fitHeight()] });
    const seen = record(() => root.height.value);
    batch(() => {
      root.width.value = 200;
      extra.value = 1;
    });
    expect([...outcomes]).toEqual(["edit-during-layout"]);
    expect(seen).toEqual([201]);
  });

  test("a real cycle among the application's computeds still reaches the reader", () => {
    const loop = computed(() => loop.value);
    const node = new RectTransform({
      components: [new MeasuredElement({ preferredHeight: () => loop.value }), fitHeight()],
    });
    expect(() => node.height.value).toThrow("Cycle detected");
  });
});

test("a watched computed over a root is settled in the batch that puts the root in a group", () => {
  const list = new RectTransform({ sizeDelta: { x: 300, y: 300 }, components: [new VerticalLayoutGroup()] });
  const row = new RectTransform();
  const width = computed(() => row.width.value);
  effect(() => void width.value);
  batch(() => {
    list.addChild(row);
    expect(width.value).toBe(300);
  });
});

test("a watched computed over a stored value hears of the layout effects of the tree that its node has joined", () => {
  const [root, label] = [new RectTransform(), new RectTransform({ name: "Old" })];
  const wanted = signal("Old");
  layoutEffect(root, () => void (label.name.value = wanted.value));
  const name = computed(() => label.name.value);
  effect(() => void name.value);
  root.addChild(label);
  batch(() => {
    wanted.value = "New";
    expect(name.value).toBe("New");
  });
});
