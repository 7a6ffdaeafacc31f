import fc from "fast-check";
import { DrawOrder, inDrawOrder, LayoutElement, listNodes, RectTransform } from "rect-signals";
import { bindSprite, bindTree } from "rect-signals/pixi";
import { expect, test, vi } from "vitest";
import { v } from "../support/examples.js";
import { lane } from "./lane.js";

// Pixi reads it as it loads, and Node 20 has none.
vi.stubGlobal("navigator", { userAgent: "" });
const { Container, Sprite } = await import("pixi.js");

function mount(root) {
  const stage = new Container();
  const views = new Map();
  const stop = bindTree(root, stage, (node) => {
    const container = new Container({ label: node.name.value });
    bindSprite(node, container.addChild(new Sprite()));
    return views.set(node, container).get(node);
  });
  return { stage, views, stop };
}

function drawn(container) {
  if (!container.visible || container instanceof Sprite) return [];
  if (container.sortableChildren) container.sortChildren();
  return [container.label, ...container.children.flatMap(drawn)];
}

test("containers are drawn in draw order and in their places, through any edits", () => {
  const edit = fc.tuple(fc.nat(5), fc.nat(6), fc.nat(7), fc.integer({ min: -1, max: 2 }));
  const law = fc.property(fc.array(edit, { maxLength: 30, size: "max" }), fc.nat(10), (edits, early) => {
    const root = new RectTransform({ name: "root", localScale: v(2) });
    const nodes = [];
    for (const [i, name] of [..."abcdefg"].entries()) {
      const parent = i < 3 ? root : nodes[i - 3];
      nodes.push(new RectTransform({ name, parent, anchoredPosition: v(i, 3 * i), components: [new DrawOrder()] }));
    }
    let mounted;
    edits.forEach(([kind, which, other, value], i) => {
      const [node, parent] = [nodes[which], nodes[other] ?? root];
      const stacking = node.getComponent(DrawOrder);
      if (kind === 0) stacking.order.value = value;
      else if (kind === 1) stacking.lifted.value = value > 0;
      else if (kind === 2) node.active.value = value >= 0;
      else if (kind === 3) node.anchoredPosition.value = v(value * 10);
      else if (kind === 4 && value < 0) node.setParent(null);
      else if (!listNodes(node).some((entry) => entry.node === parent)) parent.addChild(node, value + 1);
      if (i < early) return;
      const { stage, views } = (mounted ??= mount(root));
      expect(drawn(stage).slice(1)).toEqual(inDrawOrder(root).map(({ name }) => name.value));
      for (const each of inDrawOrder(root)) {
        const { x, y } = each.screenRect.value;
        expect(views.get(each).toGlobal(v(0))).toMatchObject(v(expect.closeTo(x), expect.closeTo(y)));
      }
    });
    mounted?.stop();
    expect(mounted?.stage.children ?? []).toEqual([]);
  });
  fc.assert(law, { seed: 1, numRuns: 170 });
});

test.each([
  ["disposed", (node) => node.dispose(), "destroyed", true],
  ["made inactive", (node) => (node.active.value = false), "visible", false],
])("a member that is %s fades as it was, with what is in it, and then goes", (_, remove, member, value) => {
  const { transition, list, cards } = lane();
  const inner = new RectTransform({ parent: cards[1], anchorMin: v(0), anchorMax: v(1), sizeDelta: v(0) });
  const { views } = mount(list);
  const [leaver, next] = [views.get(cards[1]), views.get(cards[2])];
  remove(cards[1]);
  transition.step(0.5);
  expect(leaver).toMatchObject({ y: 20, alpha: 0.5, visible: true, eventMode: "none", parent: views.get(list) });
  expect(leaver.children[0]).toMatchObject({ width: 200, height: 20 });
  expect(views.get(inner).children[0]).toMatchObject({ width: 200, height: 20 });
  expect(next.y).toBe(30);
  transition.step(0.5);
  expect([leaver[member], next.y]).toEqual([value, 20]);
});

test("a member's sprite resizes with it, and one that comes back is not drawn twice", () => {
  const { transition, list, cards } = lane();
  const { views } = mount(list);
  cards[0].getComponent(LayoutElement).preferredHeight.value = 40;
  cards[2].setParent(null);
  transition.step(0.5);
  expect(views.get(cards[0]).children[0].height).toBe(30);
  list.addChild(cards[2]);
  expect([drawn(views.get(list)), views.get(cards[2]).alpha]).toEqual([["Lane", "a", "b", "c"], 0.5]);
});
