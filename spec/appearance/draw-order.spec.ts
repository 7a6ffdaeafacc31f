import fc from "fast-check";
import {
  containsWorldPoint,
  DrawOrder,
  fromJSON,
  hitTest,
  inDrawOrder,
  listNodes,
  RectMask,
  RectTransform,
} from "rect-signals";
import { anyScene, checkController } from "rect-signals/testing";
import { expect, test } from "vitest";
import { v } from "../support/examples.js";
import { shows } from "./shows.js";

const node = (name, stacking?, ...children) =>
  new RectTransform({ name, children, components: stacking ? [new DrawOrder(stacking)] : [] });
const drawn = (root) =>
  inDrawOrder(root)
    .map(({ name }) => name.value)
    .join("");

test("order ranks siblings only, and the lifted come last, never behind a lifted ancestor", () => {
  expect(drawn(node("r", null, node("a", { order: 1 }, node("b")), node("c"), node("d", { order: -1 })))).toBe("rdcab");
  expect(drawn(node("r", null, node("a", null, node("b", { order: 9 })), node("c")))).toBe("rabc");
  const high = node("a", { lifted: true, order: 5 }, node("b", { lifted: true }), node("c"));
  expect(drawn(node("r", null, high, node("d", { lifted: true }), node("e")))).toBe("redacb");
});

test("a lifted node is hit outside its ancestors' masks, but not outside its own", () => {
  const item = new RectTransform({ sizeDelta: v(400) });
  const menu = node("Menu", { lifted: true }, item);
  const view = new RectTransform({ sizeDelta: v(20), components: [new RectMask()], children: [menu] });
  expect([hitTest(view, v(150)), hitTest(item, v(150))]).toEqual([item, item]);
  menu.addComponent(new RectMask());
  expect([hitTest(view, v(150)), hitTest(view, v(40))]).toEqual([null, item]);
  menu.getComponent(DrawOrder).lifted.value = false;
  expect(hitTest(view, v(40))).toBeNull();
});

test("hitTest agrees with inDrawOrder as orders change and nodes move", () => {
  const place = fc.integer({ min: -90, max: 90 }).map((at) => at + 0.0123);
  const change = fc.tuple(fc.nat(), fc.nat(4), fc.integer({ min: -1, max: 1 }), place, place);
  const law = fc.property(anyScene(), fc.array(change), (scene, changes) => {
    const root = fromJSON(scene);
    const nodes = listNodes(root).map((entry) => entry.node);
    for (const [which, kind, order, x, y] of changes) {
      const target = nodes[which % nodes.length];
      const stacking = target.getComponent(DrawOrder) ?? target.addComponent(new DrawOrder());
      if (kind === 0) stacking.lifted.value = !stacking.lifted.value;
      else if (kind === 1) stacking.order.value = order;
      else if (kind === 2) target.anchoredPosition.value = v(Math.round(y), Math.round(x));
      else if (kind === 3) target.sizeDelta.value = v(Math.round(x * 3), Math.round(y * 3));
      else if (target.getComponent(RectMask)) target.removeComponent(target.getComponent(RectMask));
      else target.addComponent(new RectMask());
      const point = v(x, y + 0.004);
      const expected = inDrawOrder(root).findLast((each) => containsWorldPoint(each, point) && shows(each, point));
      expect(hitTest(root, point)?.path).toBe(root.active.value ? expected?.path : undefined);
    }
  });
  fc.assert(law, { seed: 1, numRuns: 150 });
});

test("it passes checkController", () => {
  expect(() => checkController(() => new DrawOrder(), { runs: 15 })).not.toThrow();
});
