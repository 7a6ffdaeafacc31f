import { effect } from "@preact/signals-core";
import { GridLayoutGroup, LayoutElement, LayoutSource, listNodes, RectTransform, toJSON } from "rect-signals";
import { VerticalLayoutGroup } from "rect-signals";
import { describe, expect, test } from "vitest";
import { nodeWith, refusalOf, v } from "../support/examples.js";

const named = (name, ...children) => new RectTransform({ name, children });
const order = (node) => node.children.value.map((child) => child.name.value).join("");
const abc = () => named("Root", named("a"), named("b"), named("c"));

describe("children", () => {
  test.each([
    [undefined, "abcx"],
    [0, "xabc"],
    [2, "abxc"],
    [99, "abcx"],
  ])("addChild at %s gives %s", (index, expected) => {
    const root = abc();
    expect(root.addChild(named("x"), index).parent.value).toBe(root);
    expect(order(root)).toBe(expected);
  });

  test.each([
    ["a", 1, "bac"],
    ["a", 99, "bca"],
    ["c", 0, "cab"],
    ["b", 1, "abc"],
  ])("moving %s to index %i gives %s", (name, index, expected) => {
    const root = abc();
    root.find(name).setSiblingIndex(index);
    expect(order(root)).toBe(expected);
  });

  test("a new parent takes the child from the old, and its fields stay", () => {
    const [from, to] = [abc(), new RectTransform({ anchoredPosition: v(7, 0) })];
    const child = from.find("b");
    child.setParent(to);
    expect([order(from), order(to)]).toEqual(["ac", "b"]);
    expect(child.worldMatrix.value.tx).toBe(7);
  });

  test("setChildren adds, removes and reorders in one notification", () => {
    const root = abc();
    const [a, b, c] = root.children.value;
    const seen = [];
    effect(() => void seen.push(order(root)));
    root.setChildren([c, named("x"), a]);
    expect(seen).toEqual(["abc", "cxa"]);
    expect(b.parent.value).toBeNull();
  });

  test("activeInHierarchy follows every ancestor, through a change of parent too", () => {
    const root = named("Root", named("a", named("b")));
    const leaf = root.find("a/b");
    root.active.value = false;
    expect([leaf.active.value, leaf.activeInHierarchy.value]).toEqual([true, false]);
    leaf.setParent(null);
    expect(leaf.activeInHierarchy.value).toBe(true);
  });

  test.each([
    ["parent-cycle", (root) => root.addChild(root)],
    ["parent-cycle", (root) => root.setParent(root.find("a"))],
    ["parent-cycle", (root) => root.find("a").setChildren([root.find("b"), root])],
    ["duplicate-child", (root) => root.setChildren([root.find("c"), root.find("c")])],
    ["invalid-value", (root) => root.addChild({})],
    ["invalid-value", (root) => root.find("a").setSiblingIndex(-1)],
    ["invalid-value", (root) => root.addChild(named("x"), 0.5)],
  ])("%s leaves the tree as it was (%#)", (code, edit) => {
    const root = abc();
    expect(refusalOf(() => edit(root)).code).toBe(code);
    expect(toJSON(root)).toEqual(toJSON(abc()));
  });
});

describe("paths", () => {
  const root = named("Root", named("Row", named("")), named("Row", named("a/b")), named("Rows"));

  test("gain an index where a name is empty or shared", () => {
    expect(listNodes(root).map(({ path, depth }) => `${depth} ${path}`)).toEqual([
      "0 Root",
      "1 Root/Row[0]",
      "2 Root/Row[0]/[0]",
      "1 Root/Row[1]",
      "2 Root/Row[1]/a/b",
      "1 Root/Rows",
    ]);
  });

  test("lead back to their nodes", () => {
    for (const { node, path } of listNodes(root).slice(1)) {
      expect(node.path).toBe(path);
      expect(root.find(path.slice("Root/".length))).toBe(node);
    }
  });

  test.each(["Ro", "Row[2]", "Rows/Row", "Root"])("%s finds nothing", (path) => {
    expect(root.find(path)).toBeNull();
  });
});

describe("components", () => {
  test("are found by class or base class, and can move to another node", () => {
    const [first, second] = [nodeWith(), nodeWith()];
    const component = first.addComponent(new LayoutElement());
    expect(first.getComponent(LayoutSource)).toBe(component);
    expect(first.getComponent(GridLayoutGroup)).toBeNull();
    expect(refusalOf(() => second.addComponent(component)).code).toBe("component-in-use");

    first.removeComponent(component);
    expect([component.node, first.components.value]).toEqual([null, []]);
    expect(second.addComponent(component).node).toBe(second);
  });

  test.each([
    ["duplicate-component", (node) => node.addComponent(new GridLayoutGroup())],
    ["not-attached", (node) => node.removeComponent(new LayoutElement())],
    ["invalid-value", (node) => node.addComponent(LayoutElement)],
  ])("%s leaves them as they were", (code, edit) => {
    const node = nodeWith(new VerticalLayoutGroup());
    expect(refusalOf(() => edit(node)).code).toBe(code);
    expect(node.components.value).toHaveLength(1);
  });
});
