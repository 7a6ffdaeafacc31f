import { batch } from "@preact/signals-core";
import { describe, expect, test } from "vitest";
import { fromJSON, listNodes, ScrollInput, ScrollRect, toJSON } from "rect-signals";
import { card, carousel, LEFT, play, RIGHT, v } from "./scroll-view.js";

const left = (node) => node.screenRect.value.x;
const rects = (root) => listNodes(root).map(({ node }) => node.screenRect.value);
const CENTRE = { anchorMin: v(0.5, 0), anchorMax: v(0.5, 1), pivot: v(0.5, 1) };

describe.each(Object.entries({ left: LEFT, right: RIGHT, centre: CENTRE }))("anchored at the %s", (_, anchors) => {
  const mirrored = (options = {}, count = 10) => carousel(options, { anchors, rightToLeft: true, count });

  test("it opens at the right, where start and Home are", () => {
    const { scroll, cards } = mirrored();
    const after = (key) => (new ScrollInput(scroll).key({ key } as never), left(cards[0]));
    expect([left(cards[0]), scroll.mirrored.value, scroll.moving.value]).toEqual([200, true, false]);
    scroll.scrollIntoView(cards[4], { align: "start" });
    expect(left(cards[4])).toBe(200);
    expect(["Home", "PageDown", "End", "ArrowRight"].map(after)).toEqual([200, 462.5, 900, 860]);
  });

  test("a plain wheel and scrollToEnd go left, and stickToEnd holds there", () => {
    const { scroll, cards, content } = mirrored({ stickToEnd: true });
    expect(left(cards[9])).toBe(0);
    expect(left(content.addChild(card()) && content.children.value[10])).toBe(0);
    scroll.wheel({ y: -30 });
    expect([scroll.scrollOffset.value.x, scroll.pinned.value]).toEqual([30, false]);
    scroll.scrollToEnd();
    expect([scroll.scrollOffset.value.x, scroll.pinned.value]).toEqual([0, true]);
  });

  test("what is in view stays as the end grows, even in a drag", () => {
    const { scroll, cards, content, root } = mirrored();
    scroll.beginDrag(v(100, 25));
    scroll.drag(v(150, 25));
    content.addChild(card());
    scroll.drag(v(160, 25));
    scroll.endDrag();
    expect(left(cards[0])).toBe(260);
    root.width.value = 200;
    expect(left(cards[0])).toBe(160);
  });

  test("clamping loses no place within a batch, and keeps none after it", () => {
    const { scroll, cards, content } = mirrored({ movementType: "clamped" });
    scroll.scrollToEnd();
    batch(() => {
      content.setChildren(cards.slice(0, 4));
      left(cards[0]);
      content.setChildren(cards);
    });
    expect(left(cards[9])).toBe(0);
    content.setChildren(cards.slice(0, 4));
    content.setChildren(cards);
    expect(left(cards[3])).toBe(0);
  });

  test("a scene remembers its place", () => {
    const { scroll, root } = mirrored();
    for (const x of [700, 250, 0]) {
      scroll.scrollTo({ x });
      expect(rects(fromJSON(toJSON(root)))).toEqual(rects(root));
    }
  });
});

test("a short row sits at the right", () => {
  const { scroll, cards } = carousel({}, { rightToLeft: true, count: 2 });
  expect([left(cards[0]), play(scroll)]).toEqual([200, []]);
});

test("a change of direction leaves it at its start", () => {
  const { direction, cards, root } = carousel();
  const loaded = fromJSON(toJSON(root));
  direction.enabled.value = loaded.components.value[0].enabled.value = true;
  expect([left(cards[0]), rects(loaded)]).toEqual([200, rects(root)]);
  direction.enabled.value = false;
  expect(left(cards[0])).toBe(0);
});

test("a right-to-left scene that does not say followsDirection keeps the place at which it was saved", () => {
  const content = { ...LEFT, sizeDelta: v(900, 0) };
  const view = { components: [{ type: "ScrollRect", vertical: false }], children: [content] };
  const root = fromJSON({ version: 1, root: { components: [{ type: "LayoutDirection" }], children: [view] } });
  for (const each of [root, fromJSON(toJSON(root))]) {
    expect(each.children.value[0].getComponent(ScrollRect).scrollOffset.value.x).toBe(0);
  }
});
