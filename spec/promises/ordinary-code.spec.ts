import { batch, computed, effect, signal } from "@preact/signals-core";
import { createRequire } from "node:module";
import { describe, expect, test, vi } from "vitest";
import * as core from "rect-signals";
import { findViolations, noDriverConflicts } from "rect-signals/testing";
import { elementOf, fitHeight, fittedList, record, refusalOf, row, rows, workOf, xy } from "./parts.js";

const { HorizontalLayoutGroup, LayoutElement, MeasuredElement, RectTransform, ScrollRect, VerticalLayoutGroup } = core;
const STRETCH = core.anchorPreset({ horizontal: "stretch", vertical: "top" });

describe("no glitch reaches an effect", () => {
  test("through a computed, after one edit", () => {
    const list = fittedList(rows(2));
    const height = computed(() => list.height.value);
    const seen = record(() => [height.value, list.children.value.length]);
    list.children.value[0].dispose();
    expect(seen).toEqual([[30, 1]]);
  });

  test("after an edit inside another effect", () => {
    const [node, width] = [new RectTransform(), signal(100)];
    const half = computed(() => node.width.value / 2);
    const inside = [];
    effect(() => void ((node.width.value = width.value), inside.push(half.peek())));
    const seen = record(() => [half.value, node.width.value]);
    width.value = 300;
    expect([inside, seen]).toEqual([[50, 150], [[150, 300]]]);
  });

  test("when a layout effect puts a vector, a list of children and an option back", () => {
    const [kept, list] = [row(), fittedList()];
    const group = list.getComponent(VerticalLayoutGroup);
    const seen = record(() => [list.pivot.value, list.children.value, group.padding.value]);
    core.layoutEffect(list, () => {
      if (list.pivot.value.x !== 0.5) list.pivot.value = xy(0.5, 1);
      if (list.children.value.length > 0) list.setChildren([]);
      if (group.padding.value.top !== 0) group.padding.value = 0;
    });
    batch(() => ((list.pivot.value = xy(0, 0)), list.addChild(kept), (group.padding.value = 5)));
    expect(seen).toEqual([]);
  });
});

test("a measure callback may lay out another tree, which is watched", () => {
  const inner = new MeasuredElement({ preferredHeight: (width) => 6000 / width });
  const other = new RectTransform({ components: [inner, fitHeight()] });
  const doubled = computed(() => 2 * other.height.value);
  record(() => doubled.value);
  const preferredHeight = (width) => ((other.width.value = width), doubled.value);
  const list = fittedList([new RectTransform({ components: [new MeasuredElement({ preferredHeight })] })]);
  const heightAt = (width) => ((list.width.value = width), list.height.value);
  expect([200, 300, 100].map(heightAt)).toEqual([60, 40, 120]);
});

describe("a breakpoint of two computeds, read before the layout that it feeds,", () => {
  test.each([
    ["a root", "preferredHeight", () => [new VerticalLayoutGroup()]],
    ["a root", "preferredWidth", () => [new HorizontalLayoutGroup({ childForceExpandWidth: false })]],
    ["a member", "preferredWidth", () => [new HorizontalLayoutGroup({ childForceExpandWidth: false })]],
  ])("works on %s for its content's %s", (where, option, components) => {
    const narrow = computed(() => panel.width.value < 600);
    const length = computed(() => (narrow.value ? 80 : 40));
    const item = new RectTransform({ components: [new MeasuredElement({ [option]: () => length.value })] });
    const panel = new RectTransform({ components: components(), children: [item] });
    const root = where === "a root" ? panel : fittedList([panel]);
    const at = (width) => (
      (root.width.value = width),
      [narrow.value, core.getPreferredSize(item, +(option === "preferredHeight"))]
    );
    expect([400, 900, 500].flatMap(at)).toEqual([true, 80, false, 40, true, 80]);
  });

  test.each([
    ["a plain root", () => []],
    ["a root with a CanvasScaler", () => [new core.CanvasScaler()]],
    ["a list that fits its height", () => [fitHeight()]],
  ])("costs no callback: the width of %s runs none of its content's", (_, own) => {
    const measure = vi.fn(() => 10);
    const label = new RectTransform({
      components: [new MeasuredElement({ preferredWidth: measure, preferredHeight: measure })],
    });
    expect(
      new RectTransform({ components: [new VerticalLayoutGroup(), ...own()], children: [label] }).width.value,
    ).toBeGreaterThan(0);
    expect(measure).not.toHaveBeenCalled();
  });

  test("that is a true cycle gives finite numbers and a diagnostic, and leaves the rest readable", () => {
    const tall = computed(() => list.height.value > 20);
    const height = computed(() => (tall.value ? 10 : 30));
    const list = fittedList([
      new RectTransform({ components: [new MeasuredElement({ preferredHeight: () => height.value })] }),
    ]);
    const root = new RectTransform({ children: [list, row()] });
    expect(typeof tall.value).toBe("boolean");
    expect([10, 30]).toContain(list.height.value);
    expect(root.children.value[1].height.value).toBe(100);
    expect(core.diagnose(root)).toMatchObject([
      { code: "layout-cycle", message: expect.stringContaining("vertical axis") },
    ]);
  });
});

describe("feedback through a signal", () => {
  test("is diagnosed, with its axis, where it settles at a size that depends on history", () => {
    const grid = new RectTransform({ name: "Grid", children: rows(2) });
    const root = fittedList([grid], { components: [new VerticalLayoutGroup()] });
    const cellSize = computed(() => xy(grid.width.value / 2, 90));
    grid.addComponent(new core.GridLayoutGroup({ constraint: "fixedColumnCount", cellSize }));
    const message = expect.stringMatching(/horizontal axis.*"List\/Grid" \(GridLayoutGroup\)/);
    expect(core.diagnose(root)).toMatchObject([{ code: "layout-cycle", message, settles: true }]);
    expect(findViolations(root, [noDriverConflicts()])).toEqual([]);
  });

  test("is not diagnosed where a height follows a width, or content its container", () => {
    const list = fittedList();
    const square = new RectTransform({ parent: list });
    square.addComponent(
      new LayoutElement({ preferredHeight: square.width, minWidth: computed(() => list.width.value / 2) }),
    );
    expect([list.height.value, core.diagnose(list)]).toEqual([200, []]);
  });
});

describe("what the user wrote", () => {
  const corner = { anchorMin: xy(1, 1), anchorMax: xy(1, 1), sizeDelta: xy(40, 40) };

  test("survives hiding a panel, turning its group off and on, and a scrollbar that hides itself", () => {
    const enabled = signal(true);
    const bar = new RectTransform({ name: "Scrollbar Vertical" });
    const scroll = new ScrollRect({ verticalScrollbarVisibility: "autoHide" });
    const view = new RectTransform({ components: [scroll], children: [new RectTransform({ height: 10 }), bar] });
    const panel = new RectTransform({
      components: [new VerticalLayoutGroup({ enabled })],
      children: [new RectTransform(corner), view],
    });
    const before = core.toJSON(panel);
    record(() => panel.children.value[0].rect.value);
    for (const toggle of [panel.active, enabled, panel.active, enabled]) toggle.value = !toggle.value;
    expect([core.toJSON(panel), bar.active.value, core.toJSON(bar).root.active]).toEqual([before, false, undefined]);
  });

  test("gives way to all that a component drove when that is removed in place", () => {
    const list = fittedList([new RectTransform(corner), row(), row()], {
      components: [new VerticalLayoutGroup()],
      height: 300,
    });
    const corners = () => list.children.value.map((child) => child.worldCorners.value);
    const before = corners();
    list.removeComponent(list.getComponent(VerticalLayoutGroup), { keepInPlace: true });
    expect(corners()).toEqual(before);
  });

  test("is laid out while it is inactive, when it is read and not before", () => {
    const list = fittedList(rows(3), { active: false });
    const root = fittedList([row(), list]);
    expect(workOf(() => root.height.value).measure).toBeLessThanOrEqual(4);
    expect([list.height.value, root.height.value]).toEqual([90, 30]);
  });

  test("cannot be changed through a value that was read", () => {
    const node = new RectTransform();
    const values = [node.anchoredPosition.value, node.rect.value, node.worldCorners.value[0], node.worldMatrix.value];
    expect(values.every(Object.isFrozen)).toBe(true);
  });
});

describe("a write in a batch", () => {
  test("reaches a field that a signal has just freed", () => {
    const [enabled, member] = [signal(true), row()];
    fittedList([member], { components: [new VerticalLayoutGroup({ enabled })] });
    batch(() => ((enabled.value = false), (member.anchoredPosition.value = xy(7, 7))));
    expect(member.anchoredPosition.value).toEqual(xy(7, 7));
  });

  test("to the signal that a width follows is kept while a group drives that width", () => {
    const width = signal(40);
    const member = new RectTransform({ width, parent: fittedList() });
    const widthAlone = () => core.fromJSON(core.toJSON(member)).width.value;
    expect([widthAlone(), ((width.value = 70), widthAlone()), member.width.value]).toEqual([40, 70, 200]);
  });

  test("reaches a computed through the effect of a node that has just joined, and a claim on a sibling", () => {
    const [size, sibling] = [signal(7), new RectTransform()];
    class Sets extends core.defineComponent(core.Component, "Sets", {}) {
      effect() {
        sibling.height.value = 7;
      }
    }
    class Claims extends core.defineComponent(core.Fitter, "Claims", {}) {
      claim(tracker) {
        tracker.add(this, sibling, core.DrivenTransformProperties.SizeDeltaX);
        tracker.drive(sibling, core.DrivenTransformProperties.SizeDeltaX, size.value);
      }
    }
    const root = new RectTransform({ children: [sibling, new RectTransform({ components: [new Claims()] })] });
    const area = computed(() => sibling.width.value * sibling.height.value);
    record(() => area.value);
    expect(batch(() => (root.addChild(new RectTransform({ components: [new Sets()] })), area.value))).toBe(49);
    expect(batch(() => ((size.value = 2), area.value))).toBe(14);
  });
});

describe("a row that is going", () => {
  test.each(["bindChildren", "VirtualList"])("is not evaluated by %s", (kind) => {
    const store = signal({ a: 10, b: 20 });
    const items = computed(() => Object.keys(store.value));
    const asked = [];
    const create = (id) => row(computed(() => (asked.push(id.value), store.value[id.value])));
    const bar = new RectTransform({ name: "Scrollbar Vertical" });
    const scroll = new ScrollRect({ verticalScrollbarVisibility: "autoHideAndExpandViewport" });
    const viewport = new RectTransform({ name: "Viewport", children: kind === "VirtualList" ? [] : [fittedList()] });
    new RectTransform({ components: [scroll], children: [viewport, bar] });
    if (kind === "VirtualList") new core.VirtualList(scroll, { items, create });
    else core.bindChildren(viewport.children.value[0], items, { create });
    asked.length = 0;
    store.value = { a: 10 };
    expect(asked).toEqual(["a"]);
  });

  test.each(["an effect", "a computed"])("is disposed without an error while %s watches it at no width", (watcher) => {
    const element = new MeasuredElement({ preferredHeight: (width) => 24_000 / width });
    const gallery = new RectTransform({ ...STRETCH, components: [element, fitHeight()] });
    new RectTransform({ width: 300, children: [gallery] });
    const height = watcher === "an effect" ? gallery.height : computed(() => gallery.height.value);
    const seen = record(() => height.value);
    gallery.dispose();
    expect([seen, height.value]).toEqual([[], 80]);
  });
});

test.each([0, 1])("trees go on working after the application's effects have looped, starting %i later", (delay) => {
  const [height, turns] = [signal(10), signal(0)];
  const list = fittedList([row(height)]);
  const doubled = computed(() => 2 * list.height.value);
  const follower = fittedList([row(doubled)]);
  const seen = record(() => follower.height.value);
  const loop = () => {
    if (turns.value++ >= delay) elementOf(list.children.peek()[0]).minHeight.value = turns.value;
  };
  expect(() => effect(loop)).toThrow("Cycle detected");
  height.value = 500;
  expect(seen.at(-1)).toBe(1000);
});

test("a watched scroll view goes on working under another parent", () => {
  const scroll = new ScrollRect();
  const bar = new RectTransform({ name: "Scrollbar Vertical", children: [new RectTransform({ name: "Handle" })] });
  const view = new RectTransform({ parent: new RectTransform(), components: [scroll], children: [bar] });
  const list = new core.VirtualList(scroll, {
    items: [...Array(1000).keys()],
    rowHeight: 25,
    create: () => new RectTransform(),
  });
  const seen = record(() => scroll.scrollOffset.value.y);
  view.setParent(null);
  view.setParent(new RectTransform());
  scroll.scrollTo({ y: 5000 });
  expect([seen, list.rows.value[0].index.value]).toEqual([[5000], 200]);
});

describe("what fails to start leaves nothing running:", () => {
  class Failing extends core.defineComponent(core.Component, "Failing", { size: { kind: "number", default: 0 } }) {
    effect() {
      void this.size.value;
      throw new Error("no start");
    }
  }

  test.each([
    ["a layout effect", (size) => core.layoutEffect(new RectTransform(), () => void new Failing({ size }).effect())],
    [
      "one in a batch",
      (size) => batch(() => core.layoutEffect(new RectTransform(), () => void (size.value, new Failing().effect()))),
    ],
    ["a node", (size, parent) => new RectTransform({ parent, rotation: size, components: [new Failing({ size })] })],
    ["a component", (size, parent) => parent.addComponent(new Failing({ size }))],
    [
      "a scene",
      (size) =>
        core.fromJSON(
          { version: 1, root: { components: [{ type: "A" }] } },
          { components: { A: () => new Failing({ size }) } },
        ),
    ],
  ])("%s", (_, start) => {
    let subscribed = 0;
    const size = signal(1, { watched: () => subscribed++, unwatched: () => subscribed-- });
    const parent = new RectTransform();
    expect(() => start(size, parent)).toThrow("no start");
    expect([subscribed, parent.children.value]).toEqual([0, []]);
  });
});

test("a node that fails to start gives back the children that it took", () => {
  const list = fittedList(rows(3));
  const before = list.children.value;
  const failing = Object.assign(new LayoutElement(), { effect: () => JSON.parse("{") });
  expect(() => new RectTransform({ components: [failing], children: before.slice(0, 2) })).toThrow(SyntaxError);
  expect(list.children.value.map((child) => before.indexOf(child))).toEqual([0, 1, 2]);
});

describe("a subclass", () => {
  test("of a built-in follows the signals that it reads, and the width", () => {
    const area = signal(6000);
    class Photo extends LayoutElement {
      measure(axis, width) {
        return axis === 0 ? {} : { preferred: area.value / width };
      }
    }
    const list = fittedList([new RectTransform({ components: [new Photo()] })]);
    const seen = record(() => list.height.value);
    area.value = 12_000;
    list.width.value = 100;
    expect(seen).toEqual([60, 120]);
  });

  test.each([core.RectTransform, ...core.builtInComponents].map((Type) => [Type.name, Type]))(
    "of %s may use the names that a helper would have",
    (_, Type) => {
      const names = ["track", "sync", "state", "live", "part", "mode", "invalidate", "describe", "update", "tracker"];
      expect(names.filter((name) => name in new Type())).toEqual([]);
    },
  );
});

describe("edits one by one cost in proportion to their number", () => {
  /** Counts the engine's work, and each step along the list of children. */
  function costOf(count, action) {
    const members = Array.from({ length: count }, (_, i) => Object.assign(row(), { label: `Row ${i}` }));
    for (const member of members) member.name.value = member.label;
    const list = fittedList(members);
    new RectTransform({ components: [new ScrollRect()], children: [list] });
    let steps = 0;
    for (const member of members) {
      const state = member[Object.getOwnPropertySymbols(member)[0]];
      let { next } = state;
      Object.defineProperty(state, "next", { get: () => (steps++, next), set: (value) => (next = value) });
    }
    return workOf(() => (batch(() => action(members, list)), list.height.value)).total + steps;
  }

  test.each([
    ["filtering by name", (members) => members.forEach((each) => (each.active.value = each.name.value.endsWith("7")))],
    ["toggling", (members) => members.forEach((each) => (each.active.value = !each.active.value))],
    ["disposing those that have a parent", (members) => members.forEach((each) => each.parent.value && each.dispose())],
    [
      "editing an option from its value",
      (members) => members.forEach((each) => elementOf(each).preferredHeight.value++),
    ],
    [
      "sorting",
      (members) =>
        members.toSorted((a, b) => (a.label < b.label ? 1 : -1)).forEach((each, i) => each.setSiblingIndex(i)),
    ],
    ["finding and removing each", (members, list) => members.forEach(({ label }) => list.find(label).dispose())],
  ])("%s, under a ScrollRect", (_, action) => {
    expect(costOf(2000, action) / costOf(200, action)).toBeLessThan(12);
  });

  test("appending rows that each follow the list's width", () => {
    const list = fittedList();
    let runs = 0;
    const half = computed(() => (runs++, list.width.value / 2));
    const checks = vi.spyOn(Object.getPrototypeOf(list.width), "refresh");
    for (let i = 0; i < 500; i++) list.addChild(row(half));
    expect([list.height.value, runs, checks.mock.calls.length < 2000]).toEqual([50_000, 1, true]);
    checks.mockRestore();
  });
});

test.each([
  [
    "a size",
    () => new RectTransform({ parent: new RectTransform({ width: 1e308 }), ...STRETCH, sizeDelta: xy(1e308, 0) }).width,
  ],
  ["a group's total", () => fittedList([row(1e308), row(1e308)]).height],
  ["a corner", () => new RectTransform({ sizeDelta: xy(1e200, 1), localScale: xy(1e200, 1) }).worldCorners],
])("%s that overflows is an error that names its node", (_, make) => {
  expect(refusalOf(() => make().value)).toMatchObject({ code: "overflow", path: expect.any(String) });
});

test.each([
  ["width", (foreign) => new RectTransform({ width: foreign(1) })],
  ["children", (foreign) => new RectTransform({ children: foreign([]) })],
  ["a callback option", (foreign) => new MeasuredElement({ minWidth: foreign(() => 1) })],
  ["bindChildren", (foreign) => core.bindChildren(row(), foreign([]), { create: row })],
  [
    "VirtualList",
    (foreign) => new core.VirtualList(row().addComponent(new ScrollRect()), { items: foreign([]), create: row }),
  ],
  ["snapTo", (foreign) => core.followNode(row(), {}, { snapTo: foreign(1) })],
  ["followScreenSize", (foreign) => core.followScreenSize(row(), foreign(xy(1, 1)))],
  ["a shorthand", (foreign) => core.row({ spacing: foreign(1) })],
])("a signal from another copy of signals-core is refused as %s", (_, give) => {
  expect(refusalOf(() => give(createRequire(import.meta.url)("@preact/signals-core").signal)).code).toBe(
    "foreign-signal",
  );
});
