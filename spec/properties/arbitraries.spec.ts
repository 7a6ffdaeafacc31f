import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  builtInComponents,
  Component,
  defineComponent,
  fromJSON,
  LayoutGroup,
  RectTransform,
  toJSON,
} from "rect-signals";
import { anyEdits, anyScene, applyEdit, layoutDifference } from "rect-signals/testing";
import { nodesOf } from "../support/cases.js";

const sample = (arbitrary, numRuns = 1000) => fc.sample(arbitrary, { seed: 1, numRuns });
const flatten = (node) => [node, ...(node.children ?? []).flatMap(flatten)];
const componentsIn = (scenes) => scenes.flatMap(({ root }) => flatten(root)).flatMap((node) => node.components ?? []);
const smallest = (...parts) => fc.check(fc.property(...parts), { seed: 1, numRuns: 1000 }).counterexample;

describe("anyScene", () => {
  test("gives plain JSON that loads", () => {
    for (const scene of sample(anyScene(), 300)) {
      expect(JSON.parse(JSON.stringify(scene))).toStrictEqual(scene);
      expect(nodesOf(fromJSON(scene))).toHaveLength(flatten(scene.root).length);
    }
  });

  test("uses every option of every built-in component, and every value of an enum", () => {
    const components = componentsIn(sample(anyScene()));
    for (const { schema } of builtInComponents) {
      for (const [name, spec] of Object.entries(schema.options).filter(([, { kind }]) => kind !== "custom")) {
        const values = components.filter((each) => each.type === schema.type && name in each).map((each) => each[name]);
        const distinct = new Set(values.map((value) => JSON.stringify(value)));
        expect(distinct.size, `${schema.type}.${name}`).toBeGreaterThanOrEqual(spec.values?.length ?? 2);
      }
    }
  });

  test("gives some Texts a monospace of their own, and leaves others to the scene's measurer", () => {
    const texts = componentsIn(sample(anyScene({ types: ["Text"] }), 30));
    expect(new Set(texts.map(({ monospace }) => monospace?.charWidth))).toEqual(new Set([undefined, 10, 1, 7.3]));
  });

  test("mostly gives scenes in which a group has members", () => {
    const arranged = (scene) => nodesOf(fromJSON(scene)).some((node) => node.driverOf(1) instanceof LayoutGroup);
    expect(sample(anyScene(), 200).filter(arranged).length).toBeGreaterThan(100);
  });

  test("keeps to maxNodes and types, and to the ranges that a user's component declares", () => {
    class Dial extends defineComponent(Component, "Dial", {
      stops: { kind: "number", default: 1000, min: 1000, max: 1010, integer: true },
      gain: { kind: "vector", default: { x: 1, y: 1 }, above: 0 },
    }) {}
    const components = { Dial };
    const scenes = sample(anyScene({ components, types: ["Dial"], maxNodes: 3 }), 200);
    const sizes = scenes.map((scene) => nodesOf(fromJSON(scene, { components })).length);
    expect(new Set(sizes)).toEqual(new Set([1, 2, 3]));
    expect(new Set(componentsIn(scenes).map(({ type }) => type))).toEqual(new Set(["Dial"]));
    expect(new Set(componentsIn(scenes).flatMap(({ stops }) => stops ?? [])).size).toBe(11);
  });

  test("shrinks to the one node and option that matter", () => {
    const [scene] = smallest(anyScene(), (scene) => componentsIn([scene]).every((each) => !(each.minWidth >= 50)));
    expect(scene).toEqual({ version: 1, root: { components: [{ type: "LayoutElement", minWidth: 50 }] } });
  });

  test.each([
    [{ maxNodes: 0 }, "maxNodes"],
    [{ maxnodes: 3 }, "maxnodes"],
    [{ types: ["Txet"] }, "Txet"],
    [{ components: { Wrap: () => null } }, "defineComponent"],
  ])("refuses %o", (options, word) => {
    expect(() => anyScene(options)).toThrow(word);
  });
});

describe("anyEdits and applyEdit", () => {
  test("every kind of edit is plain JSON, and all but a read change some tree", () => {
    const effective = new Set();
    for (const [scene, edits] of sample(fc.tuple(anyScene(), anyEdits()), 300)) {
      expect(JSON.parse(JSON.stringify(edits))).toStrictEqual(edits);
      const root = fromJSON(scene);
      for (const edit of edits) {
        const before = JSON.stringify(toJSON(root));
        const applied = applyEdit(root, edit);
        if (JSON.stringify(toJSON(root)) === before) continue;
        expect(applied).toBe(true);
        effective.add(edit.kind);
      }
    }
    const kinds =
      "field option addComponent removeComponent addChild remove setParent setSiblingIndex reverseChildren setPivot setAnchors setAnchorsToCorners applyAnchorPreset setInset batch";
    expect(effective).toEqual(new Set(kinds.split(" ")));
  });

  test("shrinks to the one edit that matters", () => {
    const [edits] = smallest(anyEdits(), (edits) => {
      const root = new RectTransform();
      for (const edit of edits) applyEdit(root, edit);
      return root.rotation.value === 0;
    });
    expect(edits).toEqual([{ kind: "field", node: 0, field: "rotation", value: expect.any(Number) }]);
  });

  test("refuses what is no edit", () => {
    expect(() => applyEdit(new RectTransform(), [])).toThrow("one element of a list");
  });
});

test("layoutDifference names the first node and value that differ", () => {
  const tree = (x, ...others) =>
    new RectTransform({
      name: "Page",
      children: [new RectTransform({ name: "A", sizeDelta: { x, y: 1 } }), ...others],
    });
  expect(layoutDifference(tree(1), tree(1))).toBeNull();
  expect(layoutDifference(tree(1), tree(2))).toBe('sizeDelta of "Page/A" is {"x":1,"y":1}, not {"x":2,"y":1}');
  expect(layoutDifference(tree(1), tree(1.001), 0.01)).toBeNull();
  expect(layoutDifference(tree(1), tree(1, new RectTransform()))).toBe('"Page" has 1 children, not 2');
});

test.each([
  [() => anyScene({ types: "Text" }), "types must be an array"],
  [() => anyEdits({ components: [LayoutGroup] }), "components must be an object"],
  [() => applyEdit({ version: 1, root: {} }, { kind: "read", node: 0 }), "root must be a RectTransform"],
  [() => applyEdit(new RectTransform(), undefined), "edit must be one element"],
  [() => applyEdit(new RectTransform(), { kind: "read", node: -1 }), "index must be a whole number"],
  [() => applyEdit(new RectTransform(), { kind: "field", node: 0, field: "wdth", value: 1 }), 'not "wdth"'],
  [() => layoutDifference(new RectTransform(), {}), "expected must be a RectTransform"],
])("a wrong argument is named: %#", (call, words) => expect(call).toThrow(words));
