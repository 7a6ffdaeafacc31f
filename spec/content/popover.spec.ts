import { computePosition, flip, offset, shift } from "@floating-ui/core";
import { batch, effect, signal } from "@preact/signals-core";
import fc from "fast-check";
import * as core from "rect-signals";
import { anyEdits, anyScene, applyEdit, layoutDifference } from "rect-signals/testing";
import { expect, test, vi } from "vitest";
import { box, near, refusalOf, v } from "../support/examples.js";

const { fromJSON, Popover, RectTransform, toJSON } = core;

/** A node at a rectangle from its parent's top-left corner. */
const at = ({ x, y, width, height }, more = {}) =>
  new RectTransform({
    ...core.anchorPreset({ horizontal: "left", vertical: "top" }, v(width, height)),
    anchoredPosition: v(x, -y),
    ...more,
  });
const screen = (children, components = []) => new RectTransform({ sizeDelta: v(400, 300), children, components });
const tip = (options, more = {}) =>
  new RectTransform({ sizeDelta: v(60, 20), components: [new Popover(options)], ...more });

test("it goes where Floating UI puts it, from any parent, pivot and scale", async () => {
  const between = (min, max) => fc.integer({ min, max });
  const rect = fc.record({
    x: between(-50, 420),
    y: between(-50, 320),
    width: between(0, 300),
    height: between(0, 300),
  });
  const scale = fc.constantFrom(1, 1, 2, 0.5, -1);
  const cases = fc.record({
    rects: fc.tuple(rect, rect, rect, fc.option(rect, { freq: 2 })),
    scales: fc.tuple(scale, scale, scale),
    rotation: fc.constantFrom(0, 0, 90, 30),
    pivot: fc.constantFrom(v(0), v(0.5), v(1, 0.25)),
    placement: fc.constantFrom(...Popover.schema.options.placement.values),
    gap: between(-5, 20),
    padding: between(0, 12),
  });
  const law = fc.asyncProperty(cases, async ({ rects, scales, rotation, pivot, placement, gap, padding }) => {
    const target = at(rects[0], { localScale: v(scales[0]) });
    const within = rects[3] && at(rects[3]);
    const edges = { left: padding, right: padding, top: padding, bottom: padding };
    const popover = new Popover({ target, placement, offset: gap, padding: edges, within });
    const node = at(rects[1], { pivot, localScale: v(scales[1]), components: [popover] });
    const parent = at(rects[2], { rotation, localScale: v(scales[2], 1), children: [node] });
    const root = screen([parent, target, ...(within ? [within] : [])]);

    const { width, height } = node.screenRect.value;
    const platform = {
      getElementRects: () => ({ reference: target.screenRect.value, floating: box(0, 0, width, height) }),
      getDimensions: () => ({ width, height }),
      getClippingRect: () => (within ?? root).screenRect.value,
    };
    const middleware = [offset(gap), flip({ crossAxis: false, padding }), shift({ padding })];
    const expected = await computePosition({}, {}, { placement, platform, middleware });
    expect(node.screenRect.value).toEqual(near(box(expected.x, expected.y, width, height)));
    expect(popover.getPlacement()).toBe(expected.placement);
  });
  await fc.assert(law, { seed: 1, numRuns: 1000 });
});

test("it follows its target through scrolling and scaling in the same read, with one run of an effect", () => {
  const target = at(box(100, 150, 40, 10));
  const content = at(box(0, 0, 400, 900), { children: [target] });
  const node = tip({ target });
  screen([node, at(box(0, 0, 400, 300), { components: [new core.ScrollRect()], children: [content] })]);
  const seen = [];
  effect(() => void seen.push(node.screenRect.value.y - target.screenRect.value.y));
  batch(() => {
    content.anchoredPosition.value = v(0, 100);
    expect(node.screenRect.value).toEqual(box(90, 60, 60, 20));
  });
  content.localScale.value = v(2);
  expect(node.screenRect.value).toEqual(box(210, 220, 60, 20));
  expect(seen).toEqual([10, 10, 20]);
});

test("by default it hangs under its parent, and takes no part in its parent's group", () => {
  const [node, member] = [tip({}), new RectTransform()];
  node.addComponent(new core.LayoutElement({ minWidth: 60 }));
  screen([at(box(100, 100, 80, 30), { components: [new core.HorizontalLayoutGroup()], children: [node, member] })]);
  expect([node.screenRect.value, member.width.value]).toEqual([box(110, 130, 60, 20), 80]);
  node.getComponent(Popover).enabled.value = false;
  expect(member.width.value).toBe(10);
});

test("it stays inside the safe area, unless told the root", () => {
  const target = at(box(0, 250, 20, 10));
  const node = tip({ target });
  screen([target, node, new RectTransform({ components: [new core.SafeArea({ insets: { left: 30, bottom: 34 } })] })]);
  expect(node.screenRect.value).toEqual(box(30, 230, 60, 20));
  node.getComponent(Popover).within.value = "root";
  expect(node.screenRect.value).toEqual(box(0, 260, 60, 20));
});

test.each([
  ["bottom-start", box(160, 110, 60, 20)],
  ["right-start", box(120, 100, 60, 20)],
])("%s is mirrored under right-to-left", (placement, expected) => {
  const node = tip({ placement });
  screen([at(box(180, 100, 40, 10), { children: [node] })], [new core.LayoutDirection()]);
  expect(node.screenRect.value).toEqual(expected);
});

test("it rests with no target, one in another tree, or one that it would move", () => {
  const [target, other] = [signal(null), signal(null)];
  const [inner, button] = [new RectTransform(), new RectTransform()];
  const [node, second] = [tip({ target }, { children: [inner] }), tip({ target: other })];
  screen([node, second, button]);
  const isDriven = (to) => ((target.value = to), node.drivenProperties.value !== 0);
  const tried = [null, button, new RectTransform(), inner, node, "../Nothing", second];
  expect(tried.map(isDriven)).toEqual([false, true, false, false, false, false, true]);
  other.value = inner;
  expect([node.drivenProperties.value, second.drivenProperties.value]).toEqual([0, 0]);
});

test("a scene holds its nodes as paths", () => {
  const [first, target] = [at(box(0, 0, 10, 10)), at(box(150, 100, 40, 10))];
  const node = tip({ target });
  const panel = at(box(20, 20, 170, 120), { children: [at(box(0, 0, 5, 5), { children: [node] })] });
  node.getComponent(Popover).within.value = panel;
  const root = screen([first, target, panel]);
  expect(toJSON(root).root.children[2].children[0].children[0].components).toEqual([
    { type: "Popover", target: "../../../[1]", within: "../.." },
  ]);
  expect(layoutDifference(root, fromJSON(toJSON(root)))).toBeNull();
});

test.each([{ target: {} }, { within: "screen" }, { placement: "below" }])("refuses %j", (options) => {
  expect(refusalOf(() => new Popover(options))).toMatchObject({
    code: "invalid-value",
    field: Object.keys(options)[0],
  });
});

test("moving one target places no other popover, and they settle in any order", () => {
  const targets = [0, 1, 2].map((i) => at(box(100 + i, 10, 10, 10)));
  const outer = tip({});
  const nodes = [outer, ...targets.map((target) => tip({ target }))];
  outer.getComponent(Popover).target.value = nodes[1];
  screen([...nodes, ...targets]);
  const solved = [nodes[1], ...targets].map((target) => vi.spyOn(target, "worldCorners", "get"));
  batch(() => {
    targets[0].anchoredPosition.value = v(100, -50);
    expect(outer.screenRect.value).toEqual(box(75, 80, 60, 20));
  });
  expect(solved.map((spy) => spy.mock.calls.length > 0)).toEqual([true, true, false, false]);
});

test("popovers that aim anywhere in an edited tree match ones built afresh", () => {
  const aims = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 1, maxLength: 4 });
  const law = fc.property(anyScene(), aims, anyEdits({ maxEdits: 5 }), (scene, aims, edits) => {
    const root = fromJSON(scene);
    const nodes = core.listNodes(root).map(({ node }) => node);
    for (const [node, target] of aims.map((pair) => pair.map((index) => nodes[index % nodes.length]))) {
      (node.getComponent(Popover) ?? node.addComponent(new Popover())).target.value = target;
    }
    for (const edit of edits) {
      applyEdit(root, edit);
      expect(layoutDifference(root, fromJSON(toJSON(root)))).toBeNull();
    }
  });
  fc.assert(law, { seed: 1, numRuns: 120 });
});
