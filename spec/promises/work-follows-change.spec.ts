import { batch, computed, effect, signal } from "@preact/signals-core";
import { describe, expect, test, vi } from "vitest";
import { MeasuredElement, RectTransform, VerticalLayoutGroup } from "rect-signals";
import { nodesOf } from "../support/cases.js";
import { elementOf, fittedList, record, row, rows, WATCHING, workOf, xy } from "./parts.js";

test("moving a node measures nothing", () => {
  const measure = vi.fn(() => 20);
  const label = new RectTransform({
    components: [new MeasuredElement({ preferredWidth: measure, preferredHeight: measure })],
  });
  const list = fittedList([row(), label]);
  const seen = record(() => label.worldCorners.value[0].x);
  measure.mockClear();
  const work = workOf(() => (list.anchoredPosition.value = xy(40, 0)));
  expect(seen).toEqual([-60]);
  expect(work).toMatchObject({ measure: 0, arrange: 0, callback: 0 });
  expect(measure).not.toHaveBeenCalled();
});

test.each(WATCHING)(
  "an edit inside a fixed-size panel does the same work among 1,000 nodes as 100,000, %s",
  (_, watch) => {
    const workAmong = (count) => {
      const panel = () => new RectTransform({ components: [new VerticalLayoutGroup()], children: rows(9) });
      const panels = Array.from({ length: count / 10 }, panel);
      new RectTransform({
        components: [new VerticalLayoutGroup({ childControlHeight: false })],
        children: panels,
      });
      const [edited, next] = panels[50].children.value;
      watch(next);
      const before = next.layoutRect.value.y;
      const work = workOf(() => {
        elementOf(edited).preferredHeight.value = 60;
        void next.layoutRect.value;
      });
      expect(next.layoutRect.value.y).toBeGreaterThan(before);
      return work;
    };
    expect(workAmong(100_000)).toEqual(workAmong(1000));
  },
);

test("growing row 990 of 1,000 notifies only the list, that row and the ten after it", () => {
  const members = rows(1000);
  const list = fittedList(members);
  const notified = [];
  for (const node of nodesOf(list)) {
    effect(() => {
      void [node.rect.value, node.anchoredPosition.value, node.worldCorners.value, node.screenRect.value];
      notified.push(members.indexOf(node) + 1);
    });
  }
  notified.length = 0;
  const work = workOf(() => (elementOf(members[989]).preferredHeight.value = 60));
  expect(notified.sort((a, b) => a - b)).toEqual([0, ...Array.from({ length: 11 }, (_, i) => 990 + i)]);
  expect(work.place).toBeLessThanOrEqual(22);
});

test("a read with no write before it does no work", () => {
  const list = fittedList(rows(10));
  void list.rect.value;
  expect(workOf(() => nodesOf(list).map((node) => node.worldCorners.value)).total).toBe(0);
});

describe.each(WATCHING)("a list of 10,000 rows, %s", (_, watch) => {
  const COUNT = 10_000;
  /** Rebuilding the list for each row would take thousands of units a row. */
  const BUDGET = 30 * COUNT;

  test("is filled by addChild, with no batch, in linear work", () => {
    const list = fittedList();
    watch(list);
    const work = workOf(() => {
      for (let i = 0; i < COUNT; i++) list.addChild(row());
      expect(list.height.value).toBe(30 * COUNT);
    });
    expect(work.total).toBeLessThan(BUDGET);
  });

  test.each([
    ["from the front", (members) => members.forEach((member) => member.setParent(null))],
    ["from the back", (members) => members.toReversed().forEach((member) => member.setParent(null))],
    ["by dispose", (members) => members.forEach((member) => member.dispose())],
    ["by deactivating its rows", (members) => members.forEach((member) => (member.active.value = false))],
    ["by setChildren", (members, list) => list.setChildren([])],
  ])("is emptied %s in one batch in linear work, and each row has its stored values again", (_, empty) => {
    const members = rows(COUNT);
    const list = fittedList(members);
    watch(list);
    const work = workOf(() => {
      batch(() => empty(members, list));
      expect(list.height.value).toBe(0);
    });
    expect(work.total).toBeLessThan(BUDGET);
    const misplaced = members.filter((member) => member.anchoredPosition.value.y !== 0);
    expect([misplaced.length, members.at(-1).sizeDelta.value]).toEqual([0, xy(100, 100)]);
  });
});

test("a write to one of 10,000 followed signals evaluates no other", () => {
  let evaluations = 0;
  const sources = Array.from({ length: 10_000 }, () => signal(30));
  const list = fittedList(sources.map((source) => row(computed(() => (evaluations++, source.value)))));
  void list.rect.value;
  evaluations = 0;
  const work = workOf(() =>
    batch(() => {
      sources.at(-1).value = 31;
      expect(list.height.value).toBe(300_001);
    }),
  );
  expect(evaluations).toBe(1);
  expect(work.total).toBeLessThan(30);
});
