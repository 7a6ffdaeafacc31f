import { computed, effect, signal } from "@preact/signals-core";
import { setTimeout } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import {
  AspectRatioFitter,
  DrivenRectTransformTracker,
  DrivenTransformProperties,
  getPreferredSize,
  LayoutElement,
  layoutEffect,
  MeasuredElement,
  RectTransform,
} from "rect-signals";
import { fittedList, row, rows, xy } from "./parts.js";

/** Whether what `make` returns is garbage once it has returned. A WeakRef holds on until the end of the task. */
async function isCollected(make) {
  const reference = new WeakRef(make());
  for (let attempt = 0; attempt < 5; attempt++) {
    await setTimeout(0);
    globalThis.gc();
  }
  return reference.deref() === undefined;
}

function settled(list) {
  void list.children.value[0].worldCorners.value;
  return list;
}

test("importing it touches no global, and it can be used at once", async () => {
  vi.resetModules();
  const before = Reflect.ownKeys(globalThis);
  const fresh = await import("rect-signals");
  expect(fresh.RectTransform).not.toBe(RectTransform);
  expect(new fresh.RectTransform().width.value).toBe(100);
  expect(Reflect.ownKeys(globalThis)).toEqual(before);
});

describe("is garbage collected:", () => {
  test("a tree that was read and edited", async () => {
    const make = () => {
      const list = settled(fittedList([row()]));
      list.addChild(row());
      return list;
    };
    expect(await isCollected(make)).toBe(true);
  });

  test("a tree whose effect was dropped with it", async () => {
    const make = () => {
      const list = fittedList([row(signal(30))]);
      effect(() => void list.worldCorners.value);
      list.addChild(row());
      return list;
    };
    expect(await isCollected(make)).toBe(true);
  });

  test("a row taken out of a list that lives on", async () => {
    const list = fittedList([row()]);
    effect(() => void list.rect.value);
    const make = () => {
      const leaving = list.addChild(row(signal(10)));
      void leaving.worldCorners.value;
      leaving.setParent(null);
      return leaving;
    };
    expect(await isCollected(make)).toBe(true);
    expect(list.height.value).toBe(30);
  });

  test("a square row taken out of a list that has since joined a group", async () => {
    const list = fittedList([row()]);
    const make = () => {
      const square = list.addChild(row());
      square.addComponent(new AspectRatioFitter({ aspectMode: "heightControlsWidth" }));
      void list.rect.value;
      fittedList([list]);
      square.dispose();
      void list.rect.value;
      return square;
    };
    expect(await isCollected(make)).toBe(true);
    expect(list.height.value).toBe(30);
  });

  test("a list whose row lives on elsewhere", async () => {
    const kept = row(signal(10));
    const make = () => {
      const list = settled(fittedList([kept]));
      kept.setParent(null);
      return list;
    };
    expect(await isCollected(make)).toBe(true);
    expect(getPreferredSize(kept, 1)).toBe(10);
  });

  test("a node whose tracker was dropped, though its driver lives on", async () => {
    const driver = {};
    const make = () => {
      const node = row();
      new DrivenRectTransformTracker().add(driver, node, DrivenTransformProperties.Rotation);
      return node;
    };
    expect([await isCollected(make), driver]).toEqual([true, {}]);
  });

  test("a disposed tree that followed a signal which lives on", async () => {
    const height = signal(30);
    const make = () => {
      const list = settled(fittedList([row(height)]));
      list.dispose();
      return list;
    };
    expect(await isCollected(make)).toBe(true);
    expect(height.value).toBe(30);
  });
});

describe("in a tree with a layout effect, reading a signal does not keep alive:", () => {
  function withEffect(list) {
    layoutEffect(list, () => void list.height.value);
    return list;
  }

  test("a former child", async () => {
    const list = withEffect(fittedList([row(), row()]));
    const make = () => {
      const [leaving] = list.children.value;
      leaving.setParent(null);
      return leaving;
    };
    expect(await isCollected(make)).toBe(true);
    expect(list.children.value).toHaveLength(1);
  });

  test("a former child, through a computed that has not been read since", async () => {
    const list = withEffect(fittedList([row(), row()]));
    const count = computed(() => list.children.value.length);
    const make = () => {
      const [leaving] = list.children.value;
      expect(count.value).toBe(2);
      leaving.dispose();
      return leaving;
    };
    expect(await isCollected(make)).toBe(true);
    expect(count.value).toBe(1);
  });

  test("a former component", async () => {
    const list = withEffect(fittedList([row()]));
    const make = () => {
      const element = list.addComponent(new LayoutElement());
      void list.components.value;
      list.removeComponent(element);
      return element;
    };
    expect(await isCollected(make)).toBe(true);
    expect(list.components.value).toHaveLength(2);
  });

  test.each([
    ["parent", (node) => node.parent],
    ["name", (node) => node.name],
    ["rect", (node) => node.rect],
    ["option", (node) => node.getComponent(LayoutElement).preferredHeight],
  ])("the former tree, through a row's %s", async (_, signalOf) => {
    const kept = row();
    const make = () => {
      const list = withEffect(fittedList([kept]));
      void signalOf(kept).value;
      kept.setParent(null);
      return list;
    };
    expect(await isCollected(make)).toBe(true);
    expect(kept.parent.value).toBe(null);
  });
});

test("the check for garbage can tell a tree that is still held", async () => {
  const list = fittedList([row()]);
  expect(await isCollected(() => list.children.value[0])).toBe(false);
  expect(list.height.value).toBe(30);
});

test("dispose unsubscribes fields, options and callbacks from the application's signals", () => {
  let subscribed = 0;
  const counted = (value) => signal(value, { watched: () => subscribed++, unwatched: () => subscribed-- });
  const [rotation, height, measured] = [counted(0), counted(30), counted(10)];
  const label = new RectTransform({ components: [new MeasuredElement({ preferredHeight: () => measured.value })] });
  const list = fittedList([row(height), label], { rotation });
  expect([list.height.value, subscribed]).toEqual([40, 3]);
  list.dispose();
  rotation.value = height.value = measured.value = 99;
  expect([list.height.value, list.rotation.value, subscribed]).toEqual([40, 0, 0]);
});

test("a node that outlives its neighbours keeps none of their memory", async () => {
  const used = async () => {
    await isCollected(() => ({}));
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const before = await used();
  const survivors = Array.from({ length: 3000 }, (_, index) => {
    rows(30);
    return new RectTransform({ sizeDelta: xy(index, 0) });
  });
  expect(((await used()) - before) / survivors.length).toBeLessThan(1000);
  expect(survivors.map((node) => node.width.value)).toEqual([...survivors.keys()]);
});
