import { readFileSync } from "node:fs";
import { join } from "node:path";
import { diagnose, toJSON } from "rect-signals";
import { describe, expect, test } from "vitest";
import { cornersOf, flatCorners, load, nodesOf, parseLines, readFamily } from "../support/cases.js";
import { referenceData } from "../support/reference-data.js";

const TOLERANCE = 0.01;

const FAMILIES = {
  anchors: 120,
  aspect: 140,
  "canvas-scaler": 60,
  "content-fitter": 110,
  grid: 204,
  "layout-element": 150,
  linear: 240,
  "max-size": 56,
  nested: 260,
  "unity-6000.3": 85,
  wrap: 130,
};

const cyclesOf = (root) => diagnose(root).filter(({ code }) => code === "layout-cycle");

function misses({ id, scene, expected }) {
  const nodes = nodesOf(load(scene));
  expect(nodes).toHaveLength(expected.length);
  return nodes.flatMap((node, i) => {
    const actual = node.activeInHierarchy.value ? flatCorners(node) : null;
    const right =
      actual === null || expected[i] === null
        ? actual === expected[i]
        : actual.every((value, k) => Math.abs(value - expected[i][k]) <= TOLERANCE);
    return right ? [] : [`${id} ${node.path}: ${actual} for ${expected[i]}`];
  });
}

describe.each(Object.entries(FAMILIES))("%s", (family, count) => {
  const cases = readFamily(family);

  test(`all ${count} cases match uGUI on the first read`, () => {
    expect(cases).toHaveLength(count);
    expect(cases.flatMap(misses)).toEqual([]);
  });

  test("each survives a round trip exactly, and has no cycle", () => {
    for (const { id, scene } of cases) {
      const root = load(scene);
      const corners = cornersOf(root);
      const saved = JSON.parse(JSON.stringify(toJSON(root)));
      const copy = load(saved);
      expect(toJSON(copy), id).toEqual(saved);
      expect(cornersOf(copy), id).toEqual(corners);
      expect(cyclesOf(root), id).toEqual([]);
    }
  });
});

test.skipIf(!referenceData)("all 29 cases baked by the Unity engine match (needs RECT_SIGNALS_REFERENCE_DATA)", () => {
  const cases = parseLines(readFileSync(join(referenceData, "conformance/engine-baked.jsonl"), "utf8"));
  expect(cases.length).toBeGreaterThanOrEqual(29);
  expect(cases.flatMap(misses)).toEqual([]);
});

describe("scenes on which uGUI has no answer", () => {
  const cases = readFamily("tangled");

  test("each gives finite numbers, the same in any read order", () => {
    for (const { id, scene } of cases) {
      const forwards = cornersOf(load(scene));
      expect(forwards.flat().every(Number.isFinite), id).toBe(true);
      expect(nodesOf(load(scene)).reverse().map(flatCorners).reverse(), id).toEqual(forwards);
    }
  });

  test("each true cycle gets a diagnostic", () => {
    const cyclic = cases.filter(({ kind }) => kind.startsWith("cyclic/"));
    expect(cyclic).toHaveLength(62);
    expect(cyclic.filter(({ scene }) => cyclesOf(load(scene)).length === 0).map(({ id }) => id)).toEqual([]);
  });
});
