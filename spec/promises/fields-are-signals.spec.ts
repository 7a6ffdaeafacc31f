import { batch, computed, Computed, createModel, effect, signal, Signal } from "@preact/signals-core";
import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import { builtInComponents, LayoutElement, RectTransform, rectTransformOptions } from "rect-signals";
import { elementOf, fittedList, record, refusalOf, row, xy } from "./parts.js";

const DERIVED = ["rect", "localCorners", "worldCorners", "worldAnchors", "worldMatrix", "screenRect"];
const WRITABLE = ["offsetMin", "offsetMax", "localPosition", "width", "height"];

test.each([...Object.keys(rectTransformOptions), ...DERIVED, ...WRITABLE, "parent", "children", "drivenProperties"])(
  "%s is a Signal, and the same one each time",
  (name) => {
    const node = new RectTransform();
    expect(node[name]).toBeInstanceOf(Signal);
    expect(node[name]).toBe(node[name]);
  },
);

test.each([...DERIVED, ...WRITABLE, "layoutRect", "layoutMatrix"])("%s is a Computed", (name) => {
  expect(new RectTransform()[name]).toBeInstanceOf(Computed);
});

test.each(builtInComponents.map((Type) => [Type.schema.type, Type]))("every option of %s is a Signal", (_, Type) => {
  const component = new Type();
  for (const [name, spec] of Object.entries(Type.schema.options)) {
    expect(component[name]).toBeInstanceOf(Signal);
    expect(component[name].value).toEqual(spec.default);
  }
});

test("fields work in computed, effect and batch, and have peek and subscribe", () => {
  const node = new RectTransform();
  const area = computed(() => node.sizeDelta.value.x * node.rect.value.height);
  const seen = record(() => area.value);
  const turns = [];
  node.rotation.subscribe((degrees) => turns.push(degrees));
  const peeks = record(() => node.rect.peek());
  batch(() => {
    node.sizeDelta.value = xy(2, 100);
    node.height.value = 3;
    node.rotation.value = 45;
  });
  expect({ seen, turns, peeks }).toEqual({ seen: [6], turns: [0, 45], peeks: [] });
  expect(node.rect.peek().width).toBe(2);
});

test("a signal from a second copy of signals-core is refused, not left silently stale", () => {
  const other = createRequire(import.meta.url)("@preact/signals-core");
  expect(other.Signal).not.toBe(Signal);
  const errors = [
    refusalOf(() => new RectTransform({ sizeDelta: other.signal(xy(1, 1)) })),
    refusalOf(() => new LayoutElement({ minWidth: other.computed(() => 1) })),
  ];
  expect(errors).toMatchObject([
    { code: "foreign-signal", field: "sizeDelta" },
    { code: "foreign-signal", field: "minWidth" },
  ]);
});

describe("building a tree subscribes the builder to nothing", () => {
  function builder() {
    const height = signal(30);
    const built = [];
    const build = () => {
      const list = fittedList([row(height), row()], { name: computed(() => `List of ${height.value}`) });
      list.addChild(row()).setPivot(xy(0, 0));
      built.push(list);
      return list;
    };
    const disturb = () => {
      height.value = 50;
      built[0].addChild(row());
      built[0].width.value = 10;
      expect(built[0].height.value).toBe(140);
    };
    return { build, built, disturb };
  }

  test("in an effect", () => {
    const { build, built, disturb } = builder();
    effect(() => void build());
    disturb();
    expect(built).toHaveLength(1);
  });

  test("in a computed", () => {
    const { build, built, disturb } = builder();
    const tree = computed(build);
    record(() => tree.value);
    disturb();
    expect([tree.value]).toEqual(built);
  });
});

describe("a tree in a model", () => {
  const Panel = createModel(() => {
    const height = signal(30);
    const list = fittedList([row(height)]);
    void list.rect.value;
    return { height, list, element: elementOf(list.children.value[0]) };
  });

  test("is not wrapped in actions, so its reads still subscribe", () => {
    const { list, element } = new Panel();
    expect(Object.hasOwn(list, "getComponent") || Object.hasOwn(element, "option")).toBe(false);
    const seen = record(() => list.getComponent(LayoutElement) !== null);
    list.addComponent(new LayoutElement());
    expect(seen).toEqual([true]);
  });

  test("goes on working, as do other trees, once the model is disposed", () => {
    const panel = new Panel();
    const other = fittedList([row()]);
    const seen = record(() => [panel.list.height.value, other.height.value]);
    panel[Symbol.dispose]();
    panel.height.value = 40;
    other.addChild(row());
    expect(seen).toEqual([
      [40, 30],
      [40, 60],
    ]);
  });
});

test("what a read returns is plain data", () => {
  const node = new RectTransform({ sizeDelta: xy(3, 4), pivot: xy(0, 0.5) });
  const read = [node.rect.value, node.sizeDelta.value, node.worldCorners.value];
  const written = [{ x: 0, y: -2, width: 3, height: 4 }, xy(3, 4), [xy(0, -2), xy(0, 2), xy(3, 2), xy(3, -2)]];
  expect(read).toStrictEqual(written);
  expect(structuredClone(read)).toStrictEqual(written);
  expect(JSON.stringify(read)).toBe(JSON.stringify(written));
  expect(Object.getPrototypeOf(read[0])).toBe(Object.prototype);
});
