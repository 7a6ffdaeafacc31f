import { fromJSON, MAX_DEPTH } from "rect-signals";
import { expect, test } from "vitest";
import { refusalOf } from "../support/examples.js";

const withRoot = (root) => ({ version: 1, root });
const withComponent = (component) => withRoot({ children: [{}, { components: [component] }] });
const COMPONENT = "$.root.children[1].components[0]";

test.each([
  ["$", "invalid-scene", null],
  ["$", "invalid-scene", '{ "version": 1 }'],
  ["$.version", "unsupported-version", { root: {} }],
  ["$.version", "unsupported-version", { version: "1", root: {} }],
  ["$.roots", "unknown-option", { version: 1, roots: {} }],
  ["$.root", "invalid-scene", { version: 1 }],
  ["$.root.children", "invalid-scene", withRoot({ children: {} })],
  ["$.root.children[1]", "invalid-scene", withRoot({ children: [{}, null] })],
  ["$.root.anchormin", "unknown-option", withRoot({ anchormin: { x: 0, y: 0 } })],
  ["$.root.parent", "unknown-option", withRoot({ parent: null })],
  ["$.root.constructor", "unknown-option", withRoot({ constructor: 1 })],
  ["$.root.pivot", "invalid-value", withRoot({ pivot: { x: 0 } })],
  ["$.root.pivot.z", "unknown-option", withRoot({ pivot: { x: 0, y: 0, z: 0 } })],
  ["$.root.rotation", "invalid-value", withRoot({ rotation: null })],
  [COMPONENT, "invalid-scene", withComponent("LayoutElement")],
  [`${COMPONENT}.type`, "unknown-component", withComponent({ type: "LayoutElemnt" })],
  [`${COMPONENT}.type`, "unknown-component", withComponent({})],
  [`${COMPONENT}.minwidth`, "unknown-option", withComponent({ type: "LayoutElement", minwidth: 1 })],
  [`${COMPONENT}.enabled`, "invalid-value", withComponent({ type: "LayoutElement", enabled: "no" })],
  [`${COMPONENT}.verticalFit`, "invalid-value", withComponent({ type: "ContentSizeFitter", verticalFit: "MinSize" })],
  [`${COMPONENT}.padding`, "invalid-value", withComponent({ type: "GridLayoutGroup", padding: { lft: 1 } })],
  [
    "$.root.components",
    "duplicate-component",
    withRoot({ components: [{ type: "GridLayoutGroup" }, { type: "VerticalLayoutGroup" }] }),
  ],
])("a fault at %s is %s (%#)", (path, code, scene) => {
  const error = refusalOf(() => fromJSON(scene));
  expect(error).toMatchObject({ code, path });
  expect(error.message.slice(0, path.length + 2)).toBe(`${path}: `);
});

test("a message names the misspelt key and offers the right one", () => {
  expect(() => fromJSON(withRoot({ sizedelta: 1 }))).toThrow(/"sizedelta".*sizeDelta/);
});

test("a factory must return a component", () => {
  const load = () => fromJSON(withComponent({ type: "Mine" }), { components: { Mine: () => ({}) } });
  expect(refusalOf(load)).toMatchObject({ code: "invalid-scene", path: `${COMPONENT}.type` });
});

test("a scene may be as deep as the limit, and a deeper one gets a short message", () => {
  const chain = (levels) => withRoot(Array.from({ length: levels - 1 }).reduce((child) => ({ children: [child] }), {}));
  expect(fromJSON(chain(MAX_DEPTH)).width.value).toBe(100);
  for (const levels of [MAX_DEPTH + 1, 100_000]) {
    const { code, message } = refusalOf(() => fromJSON(chain(levels)));
    expect([code, message.length < 500]).toEqual(["too-deep", true]);
  }
});
