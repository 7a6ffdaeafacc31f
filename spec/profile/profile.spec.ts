import { batch, effect, signal } from "@preact/signals-core";
import { describe, expect, test, vi } from "vitest";
import { ContentSizeFitter, LayoutElement, MeasuredElement, RectTransform, VerticalLayoutGroup } from "rect-signals";
import { formatProfile, profile } from "rect-signals/profile";

function makeList(count, height = () => 10) {
  const elements = Array.from({ length: count }, (_, i) => new LayoutElement({ preferredHeight: height(i) }));
  const rows = elements.map((element, i) => new RectTransform({ name: `Row ${i}`, components: [element] }));
  const list = new RectTransform({
    name: "List",
    pivot: { x: 0.5, y: 1 },
    components: [
      new VerticalLayoutGroup({ childForceExpandHeight: false }),
      new ContentSizeFitter({ verticalFit: "preferredSize" }),
    ],
    children: rows,
  });
  return { list, rows, elements };
}

function settledList(count, height) {
  const made = makeList(count, height);
  made.list.rect.peek();
  return made;
}

const untimed = (report) => ({ ...report, time: 0 });
const grow = ({ elements }) => profile(() => (elements[1].preferredHeight.value = 20));

describe("counts", () => {
  test("include the rebuild that an unwatched tree puts off", () => {
    const made = settledList(5);
    // The row and the list are each measured and resized on one axis.
    expect(grow(made)).toMatchObject({ writes: 1, measured: 2, arranged: 1, resized: 2, callbacks: 0, signals: 0 });
    expect(profile(() => made.list.rect.value).work).toBe(0);
  });

  test("add up", () => {
    const report = grow(settledList(5));
    const { measured, arranged, placed, resized, callbacks, signals } = report;
    expect(report.work).toBe(measured + arranged + placed + resized + callbacks + signals);
    expect(report.costliest.reduce((sum, cost) => sum + cost.work, 0)).toBe(report.work);
    expect(report.nodes).toBe(report.costliest.length);
    expect(report.time).toBeGreaterThan(0);
  });

  test("leave out a first layout that was pending", () => {
    expect(untimed(grow(makeList(50)))).toEqual(untimed(grow(settledList(50))));
  });

  test("leave out pending work that a read before the edit sets off", () => {
    const { rows, elements } = makeList(50);
    const report = profile(() => (elements[1].preferredHeight.value = rows[1].height.value * 2));
    expect(untimed(report)).toEqual(untimed(grow(settledList(50))));
  });

  test("are those of the pending work when the function only reads", () => {
    const { list } = makeList(50);
    expect(profile(() => list.rect.value)).toMatchObject({ writes: 0, nodes: 51 });
  });

  test("include the first layout of a tree that the function builds", () => {
    const { list } = makeList(50);
    const { measured, arranged, placed, nodes } = profile(() => list.rect.value);
    expect(profile(() => makeList(50))).toMatchObject({ measured, arranged, placed, nodes });
  });

  test("of an append leave out what was pending in the list", () => {
    const append = ({ list }) => untimed(profile(() => list.addChild(new RectTransform())));
    expect(append(makeList(50))).toEqual(append(settledList(50)));
    expect(append(makeList(50))).toMatchObject({ writes: 2, placed: 2 });
  });

  test("follow a write to the application's signal", () => {
    const height = signal(10);
    makeList(5, (i) => (i === 1 ? height : 10));
    expect(untimed(profile(() => (height.value = 20)))).toEqual(untimed(grow(settledList(5))));
  });

  test("cover every tree that was edited", () => {
    const lists = [makeList(5), makeList(5)];
    const report = profile(() => lists.forEach(({ elements }) => (elements[1].preferredHeight.value = 20)));
    expect(report.work).toBe(2 * grow(settledList(5)).work);
  });

  test("show that a move measures nothing", () => {
    const { list } = settledList(5);
    expect(profile(() => (list.anchoredPosition.value = { x: 5, y: 5 }))).toMatchObject({ writes: 1, work: 0 });
  });

  test("agree with the calls that a measure callback gets", () => {
    const preferredHeight = vi.fn((width) => 1000 / width);
    const label = new RectTransform({
      components: [new MeasuredElement({ preferredHeight }), new ContentSizeFitter({ verticalFit: "preferredSize" })],
    });
    label.rect.peek();
    preferredHeight.mockClear();
    expect(profile(() => (label.width.value = 50)).callbacks).toBe(1);
    expect(preferredHeight.mock.calls).toEqual([[50]]);
  });

  test("agree with the effects that run, and show what a batch saves", () => {
    const { rows, elements } = settledList(5);
    let runs = 0;
    rows.forEach((row) => effect(() => void (row.layoutRect.value, runs++)));
    const setAll = (height) => elements.forEach((element) => (element.preferredHeight.value = height));
    runs = 0;
    expect(profile(() => setAll(20)).signals).toBe(5 + 4 + 3 + 2 + 1);
    expect(runs).toBe(15);
    expect(profile(() => batch(() => setAll(30))).signals).toBe(5);
  });
});

describe("the costliest nodes", () => {
  test("come first, with the write that dirtied them", () => {
    const cause = { path: "List/Row 1", field: "preferredHeight" };
    expect(grow(settledList(5)).costliest).toMatchObject([
      { path: "List", arranged: 1, cause },
      { path: "List/Row 1", measured: 1, cause },
    ]);
  });

  test("each blame the nearest of several writes", () => {
    const [a, b] = [makeList(3), makeList(3)];
    b.list.name.value = "Other";
    new RectTransform({ name: "Root", children: [a.list, b.list] });
    const { costliest } = profile(() => {
      a.elements[0].minHeight.value = 30;
      b.elements[2].preferredHeight.value = 30;
    });
    const causes = Object.fromEntries(costliest.map(({ path, cause }) => [path, cause]));
    expect(causes["Root/List"]).toEqual({ path: "Root/List/Row 0", field: "minHeight" });
    expect(causes["Root/Other"]).toEqual({ path: "Root/Other/Row 2", field: "preferredHeight" });
  });

  test("include the list that a row has left", () => {
    const { rows } = settledList(5);
    const [first] = profile(() => rows[0].setParent(null)).costliest;
    expect(first).toMatchObject({ path: "List", cause: { path: "Row 0", field: "parent" } });
  });

  test.each([
    [undefined, 10],
    [0, 0],
    [3, 3],
    [Infinity, 21],
  ])("number, with top %s, %i", (top, count) => {
    const { list } = settledList(20);
    expect(profile(() => (list.width.value = 50), { top }).costliest).toHaveLength(count);
  });

  test("are printed by formatProfile", () => {
    const lines = formatProfile(grow(settledList(5))).split("\n");
    expect(lines[0]).toBe("work  measured  arranged  placed  resized  callbacks  signals  node");
    expect(lines[3]).toMatch(/^ +2 +1 +0 +0 +1 +0 +0 {2}List\/Row 1 {2}<- preferredHeight of List\/Row 1$/);
  });
});

describe("errors", () => {
  test("from the function reach the caller, and the next profile is unaffected", () => {
    const made = settledList(5);
    expect(() => profile(() => (made.list.width.value = NaN))).toThrow(/finite number/);
    expect(untimed(grow(made))).toEqual(untimed(grow(settledList(5))));
  });

  test.each([
    ["edits", () => profile(5)],
    ["edits", () => profile(async () => {})],
    ["top", () => profile(() => {}, { top: -1 })],
  ])("name a bad %s", (field, call) => {
    expect(call).toThrow(expect.objectContaining({ code: "invalid-value", field }));
  });
});

test("listing every node names each as its path does, without asking each for it", () => {
  const { list, rows, elements } = settledList(200);
  rows[1].name.value = rows[2].name.value = "Twin";
  rows[3].name.value = "";
  const paths = [list, ...rows].map((node) => node.path);
  const asked = rows.map((row) => vi.spyOn(row, "path", "get"));
  const { costliest } = profile(() => elements.forEach((each) => (each.preferredHeight.value = 7)), { top: Infinity });
  expect(new Set(costliest.map(({ path }) => path))).toEqual(new Set(paths));
  expect(costliest.slice(1).filter(({ path, cause }) => cause?.path !== path)).toEqual([]);
  expect(asked.filter((spy) => spy.mock.calls.length > 0).length).toBeLessThan(40);
});

test("options that would be ignored are refused", () => {
  expect(() => profile(() => {}, { limit: 3 })).toThrow('unknown option "limit"');
  expect(() => profile(() => {}, 3)).toThrow("options must be an object");
});
