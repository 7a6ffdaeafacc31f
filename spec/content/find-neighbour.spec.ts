import { anchorPreset, findNeighbour, GridLayoutGroup, LayoutDirection, RectTransform } from "rect-signals";
import { expect, test } from "vitest";
import { container, refusalOf, v } from "../support/examples.js";

const DIRECTIONS = ["left", "right", "up", "down"] as const;

function grid(count) {
  const cells = Array.from({ length: count }, () => new RectTransform());
  const root = container(v(100), new GridLayoutGroup({ cellSize: v(100 / 3 - 1e-9) }), cells);
  const around = (index) => DIRECTIONS.map((way) => cells.indexOf(findNeighbour(cells[index], way, cells)));
  return { root, cells, around };
}

function place(...boxes) {
  const corner = (size) => anchorPreset({ horizontal: "left", vertical: "top" }, size);
  const children = boxes.map(([x, y, w, h]) => new RectTransform({ ...corner(v(w, h)), anchoredPosition: v(x, -y) }));
  return new RectTransform({ children }).children.value;
}

test("in a grid it gives the next cell, and null at an edge", () => {
  const { around } = grid(9);
  expect([4, 0, 8].map(around)).toEqual([
    [3, 5, 1, 7],
    [-1, 1, -1, 3],
    [7, -1, 5, -1],
  ]);
});

test("down from above a short last row leads to its nearest cell", () => {
  expect(grid(8).around(5)[3]).toBe(7);
});

test("directions are those of the screen, whatever mirrors or turns the nodes", () => {
  const { root, around } = grid(9);
  root.addComponent(new LayoutDirection());
  expect(around(4)).toEqual([5, 3, 1, 7]);
  root.rotation.value = 180;
  expect(around(4)).toEqual([3, 5, 7, 1]);
});

test("it passes over what is inactive", () => {
  const nodes = place([0, 0, 10, 10], [20, 0, 10, 10], [40, 0, 10, 10]);
  nodes[1].active.value = false;
  expect(findNeighbour(nodes[0], "right", new Set(nodes))).toBe(nodes[2]);
});

test("a step sideways keeps to its row, and a step down skips no nearby row", () => {
  const nodes = place([0, 0, 40, 20], [500, 0, 40, 20], [50, 30, 40, 20], [0, 120, 40, 20]);
  expect(findNeighbour(nodes[0], "right", nodes)).toBe(nodes[1]);
  expect(findNeighbour(nodes[0], "down", nodes)).toBe(nodes[2]);
});

test("a wider node below, or one that lies round it, is not to its right", () => {
  const nodes = place([10, 10, 40, 20], [20, 40, 200, 20], [0, 0, 300, 300]);
  expect(findNeighbour(nodes[0], "right", nodes)).toBeNull();
});

test("bad arguments are refused by name", () => {
  const [node] = place([0, 0, 1, 1]);
  const calls = [
    [null, "up", []],
    [node, "ArrowUp", []],
    [node, "up", node],
    [node, "up", [null]],
  ];
  const fields = calls.map((call) => refusalOf(() => Reflect.apply(findNeighbour, null, call)).field);
  expect(fields).toEqual(["node", "direction", "candidates", "candidate"]);
});
