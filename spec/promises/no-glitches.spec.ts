import { batch, signal } from "@preact/signals-core";
import { expect, test } from "vitest";
import { CanvasScaler, LayoutElement, RectTransform, VerticalLayoutGroup } from "rect-signals";
import { elementOf, fittedList, record, row, xy } from "./parts.js";

test("an effect runs once for each change or batch, and sees only settled layouts", () => {
  const height = signal(30);
  const [first, second] = [row(height), row(height)];
  const outer = fittedList([fittedList([first, second])]);
  const seen = record(() => [first.height.value, second.layoutRect.value.y, outer.height.value]);
  height.value = 40;
  batch(() => {
    height.value = 50;
    void outer.rect.value;
    elementOf(second).minHeight.value = 70;
  });
  expect(seen).toEqual([
    [40, 40, 80],
    [50, 50, 120],
  ]);
});

test("an effect that reads both an application signal and the layout that follows it runs once", () => {
  const height = signal(30);
  const list = fittedList([row(height)]);
  const signalFirst = record(() => [height.value, list.height.value]);
  const layoutFirst = record(() => [list.height.value, height.value]);
  height.value = 40;
  expect([signalFirst, layoutFirst]).toEqual([[[40, 40]], [[40, 40]]]);
});

test("an effect that reads two trees sees both settled", () => {
  const height = signal(30);
  const lists = [fittedList([row(height)]), fittedList([row(height)])];
  const seen = record(() => lists.map((list) => list.height.value));
  height.value = 40;
  expect(seen).toEqual([[40, 40]]);
});

test("an effect does not run when its numbers are unchanged", () => {
  const [first, second] = [row(), row()];
  const list = fittedList([first, second]);
  const group = list.getComponent(VerticalLayoutGroup);
  const seen = record(() => [list.rect.value, list.worldCorners.value, list.sizeDelta.value, group.padding.value]);
  list.sizeDelta.value = xy(200, 999);
  list.pivot.value = xy(0.5, 1);
  group.padding.value = { left: 0, right: 0, top: 0, bottom: 0 };
  first.setSiblingIndex(1);
  list.addComponent(new LayoutElement({ minHeight: 10 }));
  batch(() => {
    elementOf(first).preferredHeight.value = 10;
    elementOf(second).preferredHeight.value = 50;
  });
  expect(seen).toEqual([]);
});

test("an unchanged vector or rect keeps its identity, with nothing subscribed", () => {
  const node = new RectTransform();
  const read = () => [node.rect.value, node.sizeDelta.value, node.localCorners.value, node.pivot.value];
  const before = read();
  node.anchoredPosition.value = xy(5, 5);
  node.sizeDelta.value = xy(100, 100);
  read().forEach((value, i) => expect(value).toBe(before[i]));
});

test("effects go on running after a node is made round a child that follows its parent", () => {
  new RectTransform({ children: [new RectTransform({ components: [new CanvasScaler()] })] });
  const node = new RectTransform();
  const seen = record(() => node.width.value);
  node.width.value = 5;
  expect(seen).toEqual([5]);
});
