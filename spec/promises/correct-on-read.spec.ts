import { batch, computed, effect, signal } from "@preact/signals-core";
import { describe, expect, test } from "vitest";
import {
  ContentSizeFitter,
  getPreferredSize,
  LayoutElement,
  MeasuredElement,
  RectTransform,
  VerticalLayoutGroup,
} from "rect-signals";
import { elementOf, fitHeight, fittedList, record, row, WATCHING, xy } from "./parts.js";

/** Ways to make a list 45 tall that was 30, each giving the list and the write. */
const CAUSES = {
  "an option": () => {
    const only = row();
    return [fittedList([only]), () => (elementOf(only).preferredHeight.value = 45)];
  },
  "a new child": () => {
    const list = fittedList([row()]);
    return [list, () => list.addChild(row(15))];
  },
  "the application's signal": () => {
    const height = signal(30);
    return [fittedList([row(height)]), () => (height.value = 45)];
  },
  "a signal behind a computed": () => {
    const lines = signal(2);
    return [fittedList([row(computed(() => lines.value * 15))]), () => (lines.value = 3)];
  },
  "a signal that a measure callback reads": () => {
    const height = signal(30);
    const label = new RectTransform({ components: [new MeasuredElement({ preferredHeight: () => height.value })] });
    return [fittedList([label]), () => (height.value = 45)];
  },
  "a signal that a child's active follows": () => {
    const active = signal(false);
    const extra = new RectTransform({ active, components: [new LayoutElement({ preferredHeight: 15 })] });
    return [fittedList([row(), extra]), () => (active.value = true)];
  },
  "a signal that the fitter's own setting follows": () => {
    const verticalFit = signal("unconstrained");
    const components = [new VerticalLayoutGroup(), new ContentSizeFitter({ verticalFit })];
    return [fittedList([row(45)], { sizeDelta: xy(200, 30), components }), () => (verticalFit.value = "preferredSize")];
  },
};

describe.each(Object.entries(CAUSES))("after a write to %s", (_, make) => {
  test.each(WATCHING)("the next read is settled, %s", (_, watch) => {
    const [list, write] = make();
    watch(list);
    write();
    expect(list.rect.value.height).toBe(45);
  });

  test.each(WATCHING)("the next read is settled inside a batch, %s", (_, watch) => {
    const [list, write] = make();
    watch(list);
    batch(() => {
      expect(list.rect.value.height).toBe(30);
      write();
      expect([list.sizeDelta.peek().y, list.rect.value.height, getPreferredSize(list, 1)]).toEqual([45, 45, 45]);
    });
  });

  test("a computed that nobody subscribes to is not stale", () => {
    const [list, write] = make();
    const height = computed(() => list.rect.value.height);
    expect(height.value).toBe(30);
    write();
    expect(height.value).toBe(45);
  });

  test("an effect hears of it with no read to prompt it", () => {
    const [list, write] = make();
    const seen = record(() => list.rect.value.height);
    write();
    expect(seen).toEqual([45]);
  });
});

describe.each(WATCHING)("an option that follows another node's signal, %s", (_, watch) => {
  const follower = (leader, options = {}) =>
    new RectTransform({ components: [new LayoutElement({ preferredHeight: leader.height }), fitHeight()], ...options });

  function followers() {
    const height = signal(30);
    const list = fittedList([row(height)]);
    const middle = follower(list);
    return { height, list, middle, last: follower(middle) };
  }

  test("is settled by one read in the same tree, inside a batch too", () => {
    const { height, list, middle, last } = followers();
    new RectTransform({ children: [last, middle, list] });
    watch(last);
    height.value = 40;
    expect(last.height.value).toBe(40);
    batch(() => {
      height.value = 50;
      expect(last.height.value).toBe(50);
      list.addChild(row(5));
      expect(last.height.value).toBe(55);
    });
  });

  test("is settled in another tree, inside a batch too", () => {
    const { height, list, last } = followers();
    watch(last);
    height.value = 40;
    expect(last.height.value).toBe(40);
    batch(() => {
      height.value = 50;
      expect(last.height.value).toBe(50);
      list.addChild(row(5));
    });
    expect(last.height.value).toBe(55);
  });

  test("is settled when both are rows of one list", () => {
    const first = row();
    const list = fittedList([first, row(first.height)]);
    watch(list);
    elementOf(first).preferredHeight.value = 40;
    expect(list.height.value).toBe(80);
  });

  test("is settled along a chain of 150, past the 100 writing effects that signals-core allows", () => {
    const first = new RectTransform();
    const root = new RectTransform({ children: [first] });
    let last = first;
    for (let i = 0; i < 150; i++) last = follower(last, { parent: root });
    watch(last);
    first.height.value = 7;
    expect(last.height.value).toBe(7);
  });
});

test.each(WATCHING)("a direct write holds until the followed signal next changes, %s", (_, watch) => {
  const rotation = signal(10);
  const node = new RectTransform({ rotation });
  watch(node);
  batch(() => {
    rotation.value = 15;
    node.rotation.value = 20;
  });
  expect([node.rotation.value, rotation.value]).toEqual([20, 15]);
  rotation.value = 30;
  expect(node.rotation.value).toBe(30);
});

describe("the option of a detached component", () => {
  test("keeps its readers up to date, though they were asked while its computed was running", () => {
    const [base, list] = [signal(1), fittedList([])];
    const source = computed(() => base.value + list.name.value.length);
    const detached = new LayoutElement({ preferredHeight: source });
    effect(() => void source.value);
    list.addChild(row(computed(() => detached.preferredHeight.value)));
    for (const value of [2, 3, 4]) {
      base.value = value;
      expect(list.height.value).toBe(value + list.name.value.length);
    }
  });

  test("keeps its last good value while its computed throws, and then recovers", () => {
    const base = signal(1);
    const source = computed(() => {
      if (base.value < 0) throw new Error("negative");
      return base.value;
    });
    const detached = new LayoutElement({ preferredHeight: source });
    let seen;
    effect(() => void (seen = detached.preferredHeight.value));
    const after = (value) => ((base.value = value), seen);
    expect([-1, -2, 5, NaN, 6].map(after)).toEqual([1, 1, 5, 5, 6]);
  });
});
