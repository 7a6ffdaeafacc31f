import fc from "fast-check";
import {
  containsWorldPoint,
  fromJSON,
  GridLayoutGroup,
  hitTest,
  inDrawOrder,
  ContentSizeFitter,
  MeasuredElement,
  screenToWorld,
  VerticalLayoutGroup,
  RectMask,
  RectTransform,
  ScrollRect,
  VisualTransform,
} from "rect-signals";
import { partOf, stateOf } from "../../lib/transform/handles.js";
import { signal } from "@preact/signals-core";
import { anyEdits, anyScene, applyEdit } from "rect-signals/testing";
import { expect, test, vi } from "vitest";
import { BoxIndex } from "../../lib/appearance/box-index.js";
import { nodeWith, refusalOf, v } from "../support/examples.js";
import { shows } from "./shows.js";

test("the last active node under the point wins, unless the filter refuses it", () => {
  const [under, over] = [nodeWith(), nodeWith()];
  const root = new RectTransform({ sizeDelta: v(200), children: [under, over] });
  expect(hitTest(root, v(0))).toBe(over);
  expect(hitTest(root, v(0), { filter: (node) => node !== over })).toBe(under);
  over.active.value = false;
  expect(hitTest(root, v(0))).toBe(under);
  expect(hitTest(root, v(80))).toBe(root);
  expect(hitTest(root, v(101))).toBeNull();
  expect(refusalOf(() => hitTest(root, v(NaN))).field).toBe("worldPoint");
});

test("it follows rotation and a VisualTransform", () => {
  const visual = new VisualTransform();
  const bar = new RectTransform({ sizeDelta: v(100, 10), rotation: 90, components: [visual] });
  const root = new RectTransform({ sizeDelta: v(0), children: [bar] });
  expect(hitTest(root, v(0, 40))).toBe(bar);
  expect(hitTest(root, v(40, 0))).toBeNull();
  visual.offset.value = v(40, 0);
  expect(hitTest(root, v(40, 0))).toBe(bar);
  visual.scale.value = v(0);
  expect(hitTest(root, v(40, 0))).toBeNull();
});

test.each([RectMask, ScrollRect])(
  "clipping hides what overflows, also from a search that starts inside (%#)",
  (Clip) => {
    const content = new RectTransform({ sizeDelta: v(100, 400) });
    const view = new RectTransform({ children: [content] });
    expect(hitTest(view, v(0, -100))).toBe(content);
    view.addComponent(new Clip());
    expect([hitTest(view, v(0, -100)), hitTest(content, v(0, -100))]).toEqual([null, null]);
    expect(hitTest(view, v(0))).toBe(content);
  },
);

test("it agrees with asking every node, through any edits", () => {
  const anyPlace = fc.integer({ min: -120, max: 120 }).map((place) => place + 0.0123);
  const law = fc.property(anyScene(), anyEdits(), fc.infiniteStream(anyPlace), (scene, edits, places) => {
    // The twin is read, so that only hitTest lays the other out.
    const [root, twin] = [fromJSON(scene), fromJSON(scene)];
    for (const edit of [null, ...edits]) {
      if (edit) for (const tree of [root, twin]) applyEdit(tree, edit);
      for (let i = 0; i < 5; i++) {
        const point = v(places.next().value, places.next().value + 0.004);
        const expected = inDrawOrder(twin).findLast((node) => containsWorldPoint(node, point) && shows(node, point));
        expect(hitTest(root, point)?.path).toBe(twin.active.value ? expected?.path : undefined);
      }
    }
  });
  fc.assert(law, { seed: 1, numRuns: 200 });
});

test("it does not look under a mask that the point misses", () => {
  const visual = new VisualTransform({ rotation: 10 });
  const mask = new RectTransform({
    components: [new RectMask()],
    children: [new RectTransform({ components: [visual] })],
  });
  const root = new RectTransform({ sizeDelta: { x: 400, y: 400 }, children: [mask] });
  void root.rect.value;
  const looks = vi.spyOn(partOf(visual), "visual", "get");
  expect(hitTest(root, { x: 150, y: 0 })).toBe(root);
  expect(looks).not.toHaveBeenCalled();
  hitTest(root, { x: 0, y: 0 });
  expect(looks).toHaveBeenCalled();
});

test("it sees a size that follows the application's signal, deep under nodes that do not change", () => {
  const width = signal(10);
  const fitter = new ContentSizeFitter({ horizontalFit: "preferredSize" });
  const leaf = nodeWith(new MeasuredElement({ preferredWidth: () => width.value }), fitter);
  const root = new RectTransform({ children: [new RectTransform({ children: [leaf] })] });
  expect(hitTest(root, v(200, 0))).toBeNull();
  width.value = 500;
  expect(hitTest(root, v(200, 0))).toBe(leaf);
});

test.each([
  ["list", () => new VerticalLayoutGroup({ childControlHeight: false })],
  ["grid", () => new GridLayoutGroup()],
])("in a %s that scrolls, the boxes that it looks at grow with the logarithm of their number", (_, group) => {
  const looks = [100, 10_000].map((length) => {
    const children = Array.from({ length }, () => nodeWith());
    const content = new RectTransform({ sizeDelta: v(700, 0), components: [group()], children });
    const root = new RectTransform({ children: [content] });
    hitTest(root, v(0));
    content.anchoredPosition.value = v(3, 500);
    const target = children[length * 0.37];
    target.localScale.value = v(0.9);
    const { x, y } = target.screenRect.value;
    const [built, searched] = [vi.spyOn(BoxIndex.prototype as never, "write"), vi.spyOn(BoxIndex.prototype, "search")];
    expect(hitTest(root, screenToWorld(root, v(x + 40, y + 40)))).toBe(target);
    const count = built.mock.calls.length + searched.mock.calls.length;
    vi.restoreAllMocks();
    return count;
  });
  expect(looks[0]).toBeGreaterThan(7);
  expect(looks[1]).toBeLessThan(2.5 * looks[0]);
});

test("it keeps up as one of many children moves, goes or comes", () => {
  const children = Array.from({ length: 64 }, (_, i) => new RectTransform({ anchoredPosition: v(200 * i, 0) }));
  const root = new RectTransform({ sizeDelta: v(0), children });
  const at = (i) => hitTest(root, v(200 * i + 1, 0));
  expect(at(63)).toBe(children[63]);
  children[5].anchoredPosition.value = v(-200, 0);
  expect([at(5), at(-1)]).toEqual([null, children[5]]);
  children[63].active.value = false;
  expect([at(62), at(63)]).toEqual([children[62], null]);
  children[63].active.value = true;
  const last = new RectTransform({ parent: root, anchoredPosition: v(200 * 64, 0) });
  expect([at(63), at(64)]).toEqual([children[63], last]);
});

test("after an edit in one of many rows, it asks nothing of the others", () => {
  const rows = Array.from(
    { length: 200 },
    () => new RectTransform({ children: [new RectTransform({ sizeDelta: v(10) })] }),
  );
  const list = new RectTransform({
    components: [new VerticalLayoutGroup({ childControlHeight: false })],
    children: rows,
  });
  hitTest(list, v(0));
  const [badge] = rows[70].children.value;
  badge.anchoredPosition.value = v(500, 0);
  const [{ x, y }] = badge.worldCorners.value;
  const far = stateOf(rows[150]);
  const { flags } = far;
  const asked = vi.fn(() => flags);
  Object.defineProperty(far, "flags", { get: asked });
  expect(hitTest(list, v(x + 5, y + 5))).toBe(badge);
  expect(asked).not.toHaveBeenCalled();
});
