import { batch, computed, signal } from "@preact/signals-core";
import { describe, expect, test } from "vitest";
import {
  AspectRatioFitter,
  ContentSizeFitter,
  diagnose,
  GridLayoutGroup,
  LayoutElement,
  MeasuredElement,
  RectTransform,
  toJSON,
} from "rect-signals";
import { cornersOf, nodesOf } from "../support/cases.js";
import { elementOf, fitHeight, fittedList, record, refusalOf, row, WATCHING, xy } from "./parts.js";

test.each([
  ["NaN", (list, node) => (node.pivot.value = xy(0, NaN)), "invalid-value", "List/Row", "pivot"],
  ["infinity", (list) => (list.rotation.value = Infinity), "invalid-value", "List", "rotation"],
  ["a NaN option", (list, node) => (elementOf(node).minWidth.value = NaN), "invalid-value", "List/Row", "minWidth"],
  ["one bad anchor of two", (list) => list.setAnchors(xy(0, 0), xy(1, NaN)), "invalid-value", "List", "anchorMax"],
  [
    "an unknown enum value",
    (list) => (list.getComponent(ContentSizeFitter).verticalFit.value = "PreferredSize"),
    "invalid-value",
    "List",
    "verticalFit",
  ],
  ["an unknown option", (list, node) => elementOf(node).option("width"), "unknown-option", "List/Row", "width"],
  ["a parent cycle", (list, node) => node.addChild(list), "parent-cycle", "List", "parent"],
  ["its own parent", (list, node) => node.setParent(node, { keepInPlace: true }), "parent-cycle", "List/Row", "parent"],
  ["a cycle among new children", (list, node) => node.setChildren([row(), list]), "parent-cycle", "List", "parent"],
  ["a second group", (list) => list.addComponent(new GridLayoutGroup()), "duplicate-component", "List", "components"],
  [
    "a constructor that would take a child",
    (list, node) => new RectTransform({ name: "New", children: [node], sizedelta: xy(1, 1) }),
    "unknown-option",
    "New",
    "sizedelta",
  ],
  [
    "a constructor that would join a parent",
    (list) => new RectTransform({ name: "New", parent: list, rotation: NaN }),
    "invalid-value",
    "New",
    "rotation",
  ],
])("%s is refused by name, and changes nothing", (_, write, code, path, field) => {
  const node = row();
  const list = fittedList([node]);
  const before = [toJSON(list), cornersOf(list)];
  const seen = record(() => [cornersOf(list), list.children.value, node.children.value, list.components.value]);
  const error = refusalOf(() => write(list, node));
  expect(error).toMatchObject({ code, path, field });
  expect(error.message).toContain(path);
  expect([toJSON(list), cornersOf(list)]).toEqual(before);
  expect(seen).toEqual([]);
});

describe.each(WATCHING)("%s", (_, watch) => {
  function following() {
    const [height, other] = [signal(30), signal(10)];
    const list = fittedList([row(height), row(other)]);
    watch(list);
    expect(list.height.value).toBe(40);
    return { height, other, list };
  }

  test("a followed signal that turns bad tells its writer, and the field keeps its last good value", () => {
    const { height, list } = following();
    expect(refusalOf(() => (height.value = NaN))).toMatchObject({ code: "invalid-value", field: "preferredHeight" });
    expect(list.height.value).toBe(40);
    height.value = 50;
    expect(list.height.value).toBe(60);
  });

  test("in a batch the error comes at the end, and the good writes are kept", () => {
    const { height, other, list } = following();
    let inside;
    const error = refusalOf(() =>
      batch(() => {
        height.value = "tall";
        other.value = 20;
        inside = list.height.value;
      }),
    );
    expect([error.field, inside, list.height.value]).toEqual(["preferredHeight", 50, 50]);
  });

  test("a followed computed that throws tells the writer, and is followed again afterwards", () => {
    const lines = signal(1);
    const list = fittedList([row(computed(() => "x".repeat(lines.value).length * 30))]);
    watch(list);
    expect(list.height.value).toBe(30);
    expect(() => (lines.value = -1)).toThrow(RangeError);
    expect(list.height.value).toBe(30);
    lines.value = 2;
    expect(list.height.value).toBe(60);
  });

  function measuring(initial) {
    const height = signal(initial);
    const preferredHeight = () => {
      if (height.value < 0) throw new Error("no font");
      return height.value;
    };
    const label = new RectTransform({ components: [new MeasuredElement({ preferredHeight })] });
    return { height, label, list: fittedList([row(), label]) };
  }

  test.each([
    ["throws", -1, "no font"],
    ["returns NaN", NaN, "finite"],
  ])("a callback that %s reaches the caller, and the tree recovers at the next good write", (_, bad, message) => {
    const { height, list } = measuring(10);
    const bystander = fittedList([row()]);
    watch(list);
    expect(list.height.value).toBe(40);
    expect(() => {
      height.value = bad;
      void list.rect.value;
    }).toThrow(message);
    expect(bystander.height.value).toBe(30);
    height.value = 20;
    expect(list.height.value).toBe(50);
  });

  test("a callback that throws on its first run can be mended, or removed", () => {
    const [mended, removed] = [measuring(-1), measuring(-1)];
    for (const { list } of [mended, removed]) expect(() => list.rect.value).toThrow("no font");
    mended.height.value = 5;
    removed.label.setParent(null);
    watch(mended.list);
    expect([mended.list.height.value, removed.list.height.value]).toEqual([35, 30]);
  });
});

test("an effect that was subscribed when a callback threw hears of the recovery", () => {
  const lines = signal(1);
  const preferredHeight = () => "x".repeat(lines.value).length * 30;
  const list = fittedList([new RectTransform({ components: [new MeasuredElement({ preferredHeight })] })]);
  const seen = record(() => list.height.value);
  expect(() => (lines.value = -1)).toThrow(RangeError);
  lines.value = 2;
  expect(seen).toEqual([60]);
});

describe("a layout cycle", () => {
  /** Its width follows its height, which follows its width. */
  function cyclic(preferredHeight) {
    const aspect = new AspectRatioFitter({ aspectMode: "heightControlsWidth" });
    const components = [aspect, fitHeight(), new MeasuredElement({ preferredHeight })];
    return new RectTransform({ name: "Page", children: [new RectTransform({ name: "Badge", components })] });
  }

  test.each([
    ["grows for ever", (width) => 2 * width + 1],
    ["flickers", (width) => (width > 50 ? 10 : 100)],
  ])("that %s gives finite, repeatable numbers and a diagnostic", (_, height) => {
    const [edited, fresh] = [cyclic(height), cyclic(height)];
    const badge = edited.find("Badge");
    record(() => badge.rect.value);
    for (const ratio of [3, 1]) badge.getComponent(AspectRatioFitter).aspectRatio.value = ratio;
    expect(cornersOf(edited).flat().every(Number.isFinite)).toBe(true);
    expect(cornersOf(edited)).toEqual(cornersOf(fresh));
    const message = expect.stringMatching(/Page\/Badge.*AspectRatioFitter.*MeasuredElement/);
    expect(diagnose(edited)).toEqual([{ code: "layout-cycle", path: "Page/Badge", message }]);
  });

  test.each(WATCHING)("through an application's signal neither hangs nor throws from a read, %s", (_, watch) => {
    const list = fittedList();
    list.addChild(
      new RectTransform({
        components: [new LayoutElement({ preferredHeight: computed(() => list.height.value + 1) })],
      }),
    );
    watch(list);
    expect(nodesOf(list).every((node) => Number.isFinite(node.height.value))).toBe(true);
    expect(diagnose(list).map(({ code }) => code)).toContain("layout-cycle");
  });
});
