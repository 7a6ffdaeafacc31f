import { fromJSON } from "rect-signals";
import { expect, test } from "vitest";
import { editedEqualsFresh, effectsRunOnceAndOnlyOnChange, watchedEqualsUnwatched } from "./laws.js";
import { runProgram } from "./programs.js";

// Counterexamples that the laws have found, as shrunk.

const scene = (root) => ({ version: 1, root });

test("a scroll view with a scrollbar can be taken out of its tree", () => {
  const view = {
    components: [{ type: "ScrollRect", horizontalScrollbarPath: "Bar" }],
    children: [{ name: "Bar" }, {}],
  };
  editedEqualsFresh(scene({ children: [view] }), [{ kind: "remove", node: 1 }]);
});

test("an effect does not run for a value that a scroll view puts back", () => {
  const root = { components: [{ type: "ScrollRect", stickToEnd: true }], children: [{}] };
  effectsRunOnceAndOnlyOnChange(scene(root), [{ kind: "setInset", node: 1, edge: "bottom", inset: 0, size: 0 }]);
});

test("a scroll view that leaves a grid second in a batch keeps the same place, watched or not", () => {
  const root = {
    components: [{ type: "GridLayoutGroup" }],
    children: [{}, {}, { components: [{ type: "ScrollRect" }] }],
  };
  const edits = [
    { kind: "setParent", node: 1, parent: 0, keepInPlace: false },
    { kind: "field", node: 3, field: "active", value: false },
    { kind: "setAnchorsToCorners", node: 0 },
  ];
  watchedEqualsUnwatched(scene(root), [{ kind: "batch", edits }]);
});

test("a scrollbar that is needed only while it is hidden always ends up shown", () => {
  const content = {
    localScale: { x: 1, y: 2 },
    components: [
      { type: "ContentSizeFitter", verticalFit: "preferredSize" },
      { type: "VerticalLayoutGroup", padding: { bottom: 1 } },
    ],
  };
  const root = {
    components: [
      { type: "ScrollRect", verticalScrollbarPath: "Bar" },
      { type: "FlowLayoutGroup", childControlHeight: false },
    ],
    children: [{ name: "Bar" }, content],
  };
  editedEqualsFresh(scene(root), [
    { kind: "addComponent", node: 0, component: { type: "ContentSizeFitter", verticalFit: "minSize" } },
    { kind: "option", type: "ScrollRect", index: 0, option: "verticalScrollbarVisibility", value: "autoHide" },
  ]);
});

test("an effect runs at most once for a batch that brings in a tree's first scroll view", () => {
  const child = { components: [{ type: "ScrollRect" }, { type: "Wrap" }] };
  const edits = [
    { kind: "addChild", node: 1, child, index: 0 },
    { kind: "setParent", node: 2, parent: 0, keepInPlace: false },
  ];
  const flow = { components: [{ type: "FlowLayoutGroup" }] };
  effectsRunOnceAndOnlyOnChange(scene({ ...flow, children: [flow] }), [{ kind: "batch", edits }]);
});

test("a SafeArea that stood aside for a group leaves nothing behind when both are deactivated", () => {
  const root = {
    components: [{ type: "FlowLayoutGroup", enabled: false }],
    children: [{ components: [{ type: "SafeArea" }] }],
  };
  const edits = [
    { kind: "option", type: "FlowLayoutGroup", index: 0, option: "enabled", value: true },
    { kind: "field", node: 0, field: "active", value: false },
  ];
  watchedEqualsUnwatched(scene(root), [{ kind: "batch", edits }]);
});

test("an effect does not run for a scrollbar's active, when the scroll view puts it back", () => {
  const root = {
    components: [{ type: "ScrollRect", horizontalScrollbarPath: "Bar" }],
    children: [{}, { name: "Bar" }],
  };
  effectsRunOnceAndOnlyOnChange(scene(root), [{ kind: "field", node: 2, field: "active", value: false }]);
});

test.each([
  [
    "a callback goes on following a computed whose output changed while it first ran",
    '{"declarations":[{"kind":"signal","value":5},{"kind":"choice","a":5,"b":32,"c":22},{"kind":"bound","from":39,"rows":[],"under":null},{"kind":"column","from":6,"rows":[],"under":35},{"kind":"sum","a":17,"b":30,"c":11},{"kind":"scroll","from":27,"rows":[{"how":"callback","from":39}],"under":7}],"effects":[],"steps":[{"kind":"write","at":28,"value":3}]}',
  ],
  [
    "a callback that meets a scroll view's running computed gets its answer",
    '{"declarations":[{"kind":"virtual","from":28,"rows":[],"under":10},{"kind":"scroll","from":0,"rows":[],"under":8}],"effects":[],"steps":[{"kind":"effect","steps":[{"kind":"add","at":37,"row":{"how":"callback","from":2}}]}]}',
  ],
  [
    "a list whose items follow a scrollbar in its own tree is settled with it",
    '{"declarations":[{"kind":"scroll","from":33,"rows":[],"under":2},{"kind":"scroll","from":5,"rows":[],"under":19},{"kind":"signal","value":1},{"kind":"step","a":10,"b":6,"c":27},{"kind":"bound","from":14,"rows":[],"under":12},{"kind":"step","a":5,"b":7,"c":14},{"kind":"scroll","from":25,"rows":[],"under":null}],"effects":[[1,11]],"steps":[{"kind":"write","at":34,"value":5},{"kind":"effect","steps":[{"kind":"add","at":32,"row":{"how":"effect","from":37}}]}]}',
  ],
  [
    "a callback that had to wait for a running computed is not forgotten by the next read",
    '{"declarations":[{"kind":"bound","from":23,"rows":[],"under":26},{"kind":"column","from":33,"rows":[],"under":23},{"kind":"column","from":11,"rows":[{"how":"field","from":10},{"how":"option","from":5},{"how":"field","from":6}],"under":36},{"kind":"choice","a":12,"b":27,"c":14},{"kind":"scroll","from":40,"rows":[],"under":35},{"kind":"signal","value":0},{"kind":"scroll","from":3,"rows":[{"how":"callback","from":20}],"under":11}],"effects":[[15,19],[39]],"steps":[{"kind":"batch","steps":[{"kind":"write","at":12,"value":3}]}]}',
  ],
])("%s", (_, program) => runProgram(JSON.parse(program)));

test("a group that is marked again while it is arranged still hears of its members' later changes", () => {
  const members = [
    { components: [{ type: "AspectRatioFitter", aspectMode: "fitInParent" }] },
    {},
    { components: [{ type: "HugContent", maxWidth: 0, maxHeight: 0 }] },
  ];
  const view = {
    components: [{ type: "FlowLayoutGroup", childControlHeight: false }, { type: "ScrollRect" }],
    children: [{ components: [{ type: "HorizontalLayoutGroup" }], children: members }],
  };
  const hugging = fromJSON(scene({ children: [view] })).children.value[0].children.value[0].children.value[2];
  expect(hugging.height.value).toBe(0);
});

test("content that is upside down is aligned at exactly the same place, however its view came by its size", () => {
  const view = {
    anchorMin: { x: 0, y: 0 },
    components: [{ type: "SafeArea" }, { type: "ScrollRect", stickToEnd: true, alignShortContent: "start" }],
    children: [{ rotation: 180 }],
  };
  const component = { type: "ContentSizeFitter", horizontalFit: "minSize" };
  editedEqualsFresh(scene({ children: [view] }), [{ kind: "addComponent", node: 2, component }]);
});

test("a scroll view in a safe area never corrects for the size that it had without it", () => {
  const view = {
    anchorMin: { x: 0, y: 0 },
    components: [{ type: "SafeArea" }, { type: "ScrollRect", stickToEnd: true }],
    children: [{}],
  };
  const components = [
    { type: "ContentSizeFitter", verticalFit: "minSize" },
    { type: "LayoutElement", minHeight: 0.1 },
  ];
  const corner = { x: 0, y: 0 };
  editedEqualsFresh(scene({ components, children: [view] }), [
    { kind: "setAnchors", node: 2, min: corner, max: corner },
  ]);
});
