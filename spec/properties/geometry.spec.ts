import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fromJSON } from "rect-signals";
import { anyScene, applyEdit } from "rect-signals/testing";
import { cornersOf, nodesOf } from "../support/cases.js";
import { editLists, load, own, scenes } from "./laws.js";

const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 400 });

function expectClose(actual, expected) {
  const [left, right] = [actual, expected].map((numbers) => numbers.flat());
  const tolerance = 1e-9 * Math.max(1000, ...right.map(Math.abs));
  if (!left.every((value, i) => Math.abs(value - right[i]) <= tolerance)) expect(left).toEqual(right);
}

const vectorOf = (number) => fc.record({ x: number, y: number });
const point = vectorOf(fc.integer({ min: -10, max: 20 }).map((tenths) => tenths / 10));
const offset = vectorOf(fc.integer({ min: -300, max: 300 }));
const nodeAt = (root, index) => nodesOf(root)[index % nodesOf(root).length];

/** Nothing is driven in these, so every edit takes full effect. */
const bareScenes = anyScene({ types: [], maxNodes: 6 });

describe("offsets and sizeDelta agree", () => {
  test("on every node, driven or not, after any edits", () => {
    holds(scenes, editLists, (scene, edits) => {
      const root = load(scene);
      for (const edit of edits) applyEdit(root, edit, own);
      for (const node of nodesOf(root)) {
        for (const [key, length] of [
          ["x", "width"],
          ["y", "height"],
        ]) {
          const of = (name) => node[name].value[key];
          const span = (node.parent.value?.[length].value ?? 0) * (of("anchorMax") - of("anchorMin"));
          const size = node[length].value;
          expectClose(
            [of("offsetMax") - of("offsetMin"), of("offsetMin"), size, node.rect.value[length], of("rect")],
            [
              of("sizeDelta"),
              of("anchoredPosition") - of("pivot") * of("sizeDelta"),
              span + of("sizeDelta"),
              size,
              -of("pivot") * size,
            ],
          );
        }
      }
    });
  });

  test.each([
    ["offsetMin", "offsetMax"],
    ["offsetMax", "offsetMin"],
  ])("a write to %s reads back, and leaves %s", (written, kept) => {
    holds(bareScenes, fc.nat(), offset, (scene, index, value) => {
      const node = nodeAt(fromJSON(scene), index);
      const before = node[kept].value;
      node[written].value = value;
      expectClose([node[written].value, node[kept].value].map(Object.values), [value, before].map(Object.values));
    });
  });
});

describe("in-place edits keep world corners", () => {
  const scale = fc.constantFrom(1, 2, 0.5, -1, -3);
  const poses = fc.array(fc.tuple(vectorOf(scale), fc.integer({ min: -180, max: 180 })), {
    minLength: 6,
    maxLength: 6,
  });

  /** Every node turned, and scaled unevenly or inside out. */
  const posedTrees = fc.tuple(bareScenes, poses);
  function pose([scene, list]) {
    const root = fromJSON(scene);
    nodesOf(root).forEach((node, i) => ([node.localScale.value, node.rotation.value] = list[i]));
    return root;
  }

  const preset = fc.record({
    horizontal: fc.constantFrom("left", "center", "right", "stretch"),
    vertical: fc.constantFrom("bottom", "middle", "top", "stretch"),
  });

  test.each([
    ["setPivot", fc.tuple(point)],
    ["setAnchors", fc.tuple(point, point)],
    ["setAnchorsToCorners", fc.tuple()],
    ["applyAnchorPreset", fc.tuple(preset, fc.record({ setPivot: fc.boolean() }))],
  ])("%s, of the node and of all beneath it", (method, anyArguments) => {
    holds(posedTrees, fc.nat(), anyArguments, (tree, index, given) => {
      const root = pose(tree);
      const before = cornersOf(root);
      const node = nodeAt(root, index);
      node[method](...given);
      expectClose(cornersOf(root), before);
      if (method === "setPivot") expect(node.pivot.value).toEqual(given[0]);
      if (method === "setAnchors") expect([node.anchorMin.value, node.anchorMax.value]).toEqual(given);
    });
  });

  // A node has no skew of its own, so the answer is exact only where neither parent's space skews it.
  test.each([
    [
      "turned, evenly scaled or mirrored parents",
      (node) => (node.localScale.value = even(node.localScale.value)),
      false,
    ],
    ["unevenly scaled parents at right angles", (node) => (node.rotation.value = square(node.rotation.value)), true],
  ])("setParent with keepInPlace, between %s", (_, unskew, nodeToo) => {
    holds(posedTrees, posedTrees, posedTrees, fc.nat(), fc.nat(), (from, to, moved, i, j) => {
      const [source, target, node] = [from, to, moved].map(pose);
      [...nodesOf(source), ...nodesOf(target), ...(nodeToo ? [node] : [])].forEach(unskew);
      const parent = nodeAt(target, j);
      nodeAt(source, i).addChild(node);
      const before = cornersOf(node);
      node.setParent(parent, { keepInPlace: true });
      expect(node.parent.value).toBe(parent);
      expectClose(cornersOf(node), before);
    });
  });

  const even = ({ x, y }) => ({ x, y: Math.sign(y) * Math.abs(x) });
  const square = (degrees) => 90 * Math.round(degrees / 90);
});
