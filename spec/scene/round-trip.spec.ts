import { signal } from "@preact/signals-core";
import { builtInComponents, Component, ContentSizeFitter, defineComponent, fromJSON } from "rect-signals";
import { LayoutElement, MeasuredElement, RectTransform, toJSON } from "rect-signals";
import { describe, expect, test } from "vitest";
import { nodeWith, refusalOf, v } from "../support/examples.js";

const withComponents = (...components) => ({ version: 1, root: { components } });

test("every field survives as text, to the last digit", () => {
  const child = {
    name: 'شريط "😀"\n',
    active: false,
    anchorMin: v(0.1 + 0.2, -1),
    anchorMax: v(1 / 3, 2),
    pivot: v(0, 1),
    anchoredPosition: v(1e-9, 1e9),
    sizeDelta: v(-5, 0),
    localScale: v(0, -1),
    rotation: 725.5,
  };
  const scene = { version: 1, root: { children: [child, {}] } };
  expect(JSON.parse(JSON.stringify(toJSON(fromJSON(scene))))).toStrictEqual(scene);
});

describe.each(builtInComponents.map(({ schema }) => [schema.type, schema.options]))("%s", (type, options) => {
  // A scene's Text has `keepWords` off unless it says otherwise, so that older scenes keep their numbers.
  const inScenes = { ...options, ...(options.keepWords && { keepWords: { kind: "boolean", default: false } }) };
  const entries = Object.entries(inScenes).filter(([, spec]) => spec.kind !== "custom");
  const entryOf = (value) => ({ type, ...Object.fromEntries(entries.map(([name, spec]) => [name, value(spec)])) });

  function unusual(spec) {
    const number = (usual) => (usual + 1 <= (spec.max ?? Infinity) ? usual + 1 : (spec.min ?? usual / 2));
    if (spec.kind === "data") return spec.examples[0];
    if (spec.kind === "boolean") return !spec.default;
    if (spec.kind === "string") return `${spec.default}x`;
    if (spec.kind === "enum") return spec.values.findLast((value) => value !== spec.default);
    if (spec.kind === "number") return number(spec.default);
    return Object.fromEntries(Object.entries(spec.default).map(([key, part]) => [key, number(part)]));
  }

  test("saves every option", () => {
    const scene = withComponents(entryOf(unusual));
    expect(toJSON(fromJSON(scene))).toStrictEqual(scene);
  });

  test("leaves out defaults", () => {
    expect(toJSON(fromJSON(withComponents(entryOf((spec) => spec.default))))).toStrictEqual(withComponents({ type }));
  });
});

test("a driven field is saved as stored, until its driven value is stored", () => {
  const fitter = new ContentSizeFitter({ verticalFit: "minSize" });
  const node = new RectTransform({ sizeDelta: v(5), components: [new LayoutElement({ minHeight: 30 }), fitter] });
  expect([node.sizeDelta.value, toJSON(node).root.sizeDelta]).toEqual([v(5, 30), v(5)]);
  node.storeDrivenValues();
  expect(toJSON(node).root.sizeDelta).toEqual(v(5, 30));
});

test("a followed signal is saved at its present value", () => {
  const rotation = signal(1);
  const node = new RectTransform({ rotation });
  rotation.value = 2;
  expect(toJSON(node).root).toEqual({ rotation: 2 });
});

describe("the application's components", () => {
  test("a declared class saves its options as they are now", () => {
    class Tag extends defineComponent(Component, "Tag", { label: { kind: "string", default: "" } }) {}
    const root = fromJSON(withComponents({ type: "Tag", label: "old" }), { components: { Tag } });
    root.getComponent(Tag).label.value = "new";
    expect(toJSON(root)).toEqual(withComponents({ type: "Tag", label: "new" }));
  });

  test("a factory gets its fields alone, and its entry is saved as it was given", () => {
    const given = [];
    const Stars = (fields) => (given.push(fields), new MeasuredElement({ minWidth: () => 1 }));
    const entry = { type: "Stars", enabled: false, sizes: [1, 2] };
    const root = fromJSON(withComponents(entry), { components: { Stars } });
    expect(given).toEqual([{ sizes: [1, 2] }]);
    expect(root.getComponent(MeasuredElement).enabled.value).toBe(false);
    entry.sizes.push(3);
    expect(toJSON(root)).toEqual(withComponents({ ...entry, sizes: [1, 2] }));
  });

  test.each([
    ["callbacks", () => new MeasuredElement({ minWidth: () => 1 })],
    ["an undeclared subclass", () => new (class extends LayoutElement {})()],
  ])("one made of %s is refused, not dropped", (_, make) => {
    expect(refusalOf(() => toJSON(nodeWith(make()))).code).toBe("not-serializable");
  });
});
