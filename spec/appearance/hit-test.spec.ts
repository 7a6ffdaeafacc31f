import fc from "fast-check";
import {
  clipsChildren,
  containsWorldPoint,
  fromJSON,
  hitTest,
  RectMask,
  RectTransform,
  ScrollRect,
  VisualTransform,
} from "rect-signals";
import { partOf } from "../../lib/transform/handles.js";
import { anyScene } from "rect-signals/testing";
import { expect, test, vi } from "vitest";
import { nodeWith, refusalOf, v } from "../support/examples.js";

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

test("it agrees with asking every node", () => {
  const slowly = (node, point) => {
    const inside = containsWorldPoint(node, point);
    if (!node.active.value || (!inside && clipsChildren(node))) return null;
    return node.children.value.map((child) => slowly(child, point)).findLast(Boolean) ?? (inside ? node : null);
  };
  const anyPlace = fc.integer({ min: -120, max: 120 }).map((place) => place + 0.0123);
  const law = fc.property(anyScene(), anyPlace, anyPlace, (scene, x, y) => {
    const root = fromJSON(scene);
    expect(hitTest(root, v(x, y + 0.004))?.path).toBe(slowly(root, v(x, y + 0.004))?.path);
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
