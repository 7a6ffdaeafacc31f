import { batch, effect } from "@preact/signals-core";
import { describe, expect, test, vi } from "vitest";
import { LayoutElement, RectTransform, ScrollRect } from "rect-signals";
import { card, carousel, FILL, play, scrollView, TOP, v } from "./scroll-view.js";

const x = (scroll: ScrollRect) => scroll.scrollOffset.value.x;
const y = (scroll: ScrollRect) => scroll.scrollOffset.value.y;

describe("a smooth scroll", () => {
  test.each([1 / 240, 1 / 60, 0.1, 5])("moves only in step, one way, and lands exactly, at %f s a frame", (dt) => {
    const { scroll } = scrollView();
    scroll.scrollTo({ y: 333 }, { smooth: true });
    expect([y(scroll), scroll.moving.value]).toEqual([0, true]);
    const path = play(scroll, dt).map((offset) => offset.y);
    expect(path).toEqual([...path].sort((a, b) => a - b));
    expect(path.length).toBeGreaterThan(0.25 / dt);
    expect([y(scroll), scroll.velocity.value]).toEqual([333, v(0, 0)]);
  });

  test("follows a node that moves, and gives up on one that leaves", () => {
    const { scroll, cards, content } = carousel();
    scroll.scrollIntoView(cards[5], { align: "start", smooth: true });
    scroll.step(0.2);
    cards[0].getComponent(LayoutElement).preferredWidth.value = 250;
    play(scroll);
    expect(cards[5].screenRect.value.x).toBeCloseTo(0, 9);

    scroll.scrollIntoView(cards[0], { smooth: true });
    scroll.step(0.1);
    content.setChildren(cards.slice(1));
    const at = x(scroll);
    expect([scroll.step(0.1), x(scroll)]).toEqual([false, at]);
  });

  test("reaches an end that recedes, and pins there; it can also leave a pinned end", () => {
    const { scroll, content } = scrollView({ stickToEnd: true });
    scroll.scrollTo({ y: 0 }, { smooth: true });
    play(scroll, 1 / 1000);
    expect([y(scroll), scroll.pinned.value]).toEqual([0, false]);
    scroll.scrollToEnd({ smooth: true });
    scroll.step(0.1);
    content.height.value = 900;
    play(scroll);
    expect([y(scroll), scroll.pinned.value]).toEqual([800, true]);
  });

  test.each(
    Object.entries({
      "a wheel": ({ scroll }) => scroll.wheel({ y: 5 }),
      "a jump": ({ scroll }) => scroll.scrollTo({ y: 20 }),
      "a press": ({ scroll }) => (scroll.beginDrag(v(50, 50)), scroll.endDrag()),
      "a write to the content's position": ({ content }) => (content.anchoredPosition.value = v(0, 20)),
    }),
  )("is ended by %s", (_, interrupt) => {
    const view = scrollView();
    view.scroll.scrollTo({ y: 400 }, { smooth: true });
    view.scroll.step(0.1);
    interrupt(view);
    expect(play(view.scroll)).toEqual([]);
  });

  test("carries on through a shift, and smooth steps add up", () => {
    const { scroll } = scrollView();
    scroll.scrollBy({ y: 100 }, { smooth: true });
    scroll.step(0.05);
    scroll.shiftOffset({ y: 10 });
    scroll.scrollBy({ y: 100 }, { smooth: true });
    play(scroll);
    expect(y(scroll)).toBe(200);
  });

  test("a target that throws does so once", () => {
    const { scroll } = scrollView();
    let target = 100;
    scroll.scrollTo(() => ({ y: target }), { smooth: true });
    target = NaN;
    expect(() => scroll.step(0.1)).toThrow(/offset must be/);
    expect(scroll.moving.value).toBe(false);
    expect(() => scroll.scrollTo({ y: 1 }, { behavior: "smooth" } as never)).toThrow(/unknown option "behavior"/);
  });
});

describe("a scroll asked of a view that is not shown", () => {
  test.each([false, true])("lands once it has a size (smooth: %s)", (smooth) => {
    const { root, scroll, cards } = carousel();
    root.sizeDelta.value = v(0, 0);
    scroll.scrollIntoView(cards[5], { align: "center", smooth });
    expect([scroll.shown.value, scroll.moving.value]).toEqual([false, false]);
    root.sizeDelta.value = v(300, 50);
    expect(x(scroll)).toBe(400);
    cards[0].getComponent(LayoutElement).preferredWidth.value = 150;
    expect(x(scroll)).toBe(400);
  });

  test("lands where the batch that shows it leaves its target", () => {
    const { root, scroll, content } = scrollView();
    root.active.value = false;
    scroll.scrollToEnd();
    const seen = [];
    effect(() => void seen.push(root.active.value && y(scroll)));
    batch(() => {
      root.active.value = true;
      y(scroll);
      content.height.value = 900;
    });
    expect(seen).toEqual([false, 800]);
  });

  test("makes up, at the next step, for content that is measured once it shows", () => {
    const { root, scroll, content } = scrollView();
    root.active.value = false;
    scroll.scrollTo({ y: 700 });
    root.active.value = true;
    content.height.value = 900;
    play(scroll);
    expect(y(scroll)).toBe(700);
  });

  test("waits for its node and its content, and steps add up", () => {
    const scroll = new ScrollRect();
    scroll.scrollTo({ y: 200 });
    scroll.scrollBy({ y: 50 });
    const root = new RectTransform({ components: [scroll] });
    root.addChild(new RectTransform({ ...TOP, sizeDelta: v(0, 500) }));
    expect(y(scroll)).toBe(250);
  });

  test("outranks stickToEnd, and a view that insets turn inside out has no size", () => {
    const { root, scroll } = scrollView({ stickToEnd: true });
    const screen = new RectTransform({ sizeDelta: v(0, 0), children: [root] });
    root.anchorMin.value = FILL.anchorMin;
    root.anchorMax.value = FILL.anchorMax;
    root.sizeDelta.value = v(-600, -600);
    scroll.scrollTo({ y: 30 });
    screen.sizeDelta.value = v(800, 700);
    expect([y(scroll), scroll.pinned.value]).toEqual([30, false]);
  });

  test("a glide that is hidden on its way has ended when it shows again", () => {
    const { root, scroll } = scrollView();
    scroll.scrollTo({ y: 300 }, { smooth: true });
    scroll.step(0.05);
    root.active.value = false;
    expect(scroll.moving.value).toBe(false);
    root.active.value = true;
    expect(y(scroll)).toBe(300);
  });
});

test("a subclass may name its own members as it likes", () => {
  class Pager extends ScrollRect {
    motion = "slide";
    travel() {}
    act() {}
  }
  const scroll = new Pager();
  new RectTransform({ components: [scroll], children: [new RectTransform({ ...TOP, sizeDelta: v(0, 500) })] });
  scroll.scrollTo({ y: 50 });
  expect(y(scroll)).toBe(50);
});

describe("snapping", () => {
  function swipe(scroll: ScrollRect, by: number, seconds: number) {
    scroll.beginDrag(v(150, 25));
    scroll.drag(v(150 - by, 25));
    scroll.step(seconds);
    scroll.endDrag();
    play(scroll);
    return x(scroll);
  }

  test("a slow drag goes to the nearer page, and a flick to the next, however hard", () => {
    const { scroll } = carousel({ snap: "pages" });
    expect([swipe(scroll, 140, 5), swipe(scroll, 160, 5), swipe(scroll, -30, 0.1)]).toEqual([0, 300, 0]);
    expect([1, 2, 3, 4].map(() => swipe(scroll, 100, 0.01))).toEqual([300, 600, 700, 700]);
    expect(swipe(scroll, -30, 0.1)).toBe(600);
  });

  test("a fling ends on the member nearest to where it would have coasted, and never goes back", () => {
    const free = carousel().scroll;
    const { scroll } = carousel({ snap: "members" });
    for (const each of [free, scroll]) each.velocity.value = v(-850, 0);
    play(free);
    const path = play(scroll).map((offset) => offset.x);
    expect(x(scroll)).toBe(Math.round(x(free) / 100) * 100);
    expect(path).toEqual([...path].sort((a, b) => a - b));
  });

  test("members rest by snapAlign, and those that are inactive or ignore layout do not count", () => {
    const { scroll, cards, content } = carousel({ snap: "members", snapAlign: "center" });
    cards[0].getComponent(LayoutElement).preferredWidth.value = 130;
    cards[1].active.value = false;
    content.addChild(new RectTransform({ ...FILL, components: [new LayoutElement({ ignoreLayout: true })] }));
    swipe(scroll, 140, 5);
    expect(cards[3].screenRect.value.x).toBe(100);
  });

  test("a member that is longer than the view can be read through", () => {
    const { scroll, content, cards } = carousel({ snap: "members" });
    content.setChildren([card(800), ...cards]);
    expect([swipe(scroll, 230, 5), swipe(scroll, 300, 5), swipe(scroll, 200, 5)]).toEqual([230, 500, 800]);
  });

  test("the wheel is followed exactly, and snaps onwards when it pauses", () => {
    const { scroll } = carousel({ snap: "pages" });
    for (let i = 0; i < 16; i++) {
      scroll.wheel({ x: 20 });
      scroll.step(1 / 60);
    }
    expect(x(scroll)).toBe(320);
    expect(play(scroll).at(-1).x).toBe(300);
    scroll.wheel({ x: 20 });
    expect(play(scroll).at(-1).x).toBe(600);
  });

  test("scrollBy and a nearest reveal end on a point, and scrollTo goes where it is told", () => {
    const { scroll, cards } = carousel({ snap: "pages" });
    scroll.scrollBy({ x: 40 });
    expect(x(scroll)).toBe(300);
    scroll.scrollIntoView(cards[6]);
    expect(x(scroll)).toBe(600);
    scroll.scrollTo({ x: 17 });
    expect([play(scroll), x(scroll)]).toEqual([[], 17]);
  });

  test("it stays on its page or member as sizes change", () => {
    const pages = carousel({ snap: "pages" });
    pages.scroll.scrollTo({ x: 600 });
    pages.root.width.value = 200;
    expect(x(pages.scroll)).toBe(400);

    const { scroll, content, cards } = carousel({ snap: "members" });
    swipe(scroll, 290, 5);
    content.setChildren([card(70), ...cards]);
    expect(cards[3].screenRect.value.x).toBe(0);
  });

  test("pages are counted from the right under right-to-left", () => {
    const { scroll, cards } = carousel({ snap: "pages" }, { rightToLeft: true });
    swipe(scroll, -30, 0.1);
    expect(cards[3].screenRect.value.x).toBe(200);
  });

  test("snapMembers stands in for the children", () => {
    const { scroll } = carousel({ snap: "members" });
    scroll.snapMembers = (position) =>
      [-1, 0, 1].map((step) => () => ({ start: (Math.round(position / 70) + step) * 70, length: 70 }));
    expect(swipe(scroll, 200, 5)).toBe(210);
  });
});

describe("snapping among many members", () => {
  test("looks only at those near by", () => {
    const { scroll, cards } = carousel({ snap: "members" }, { count: 200 });
    scroll.scrollBy({ x: 10 });
    const looks = cards.map((each) => vi.spyOn(each, "getComponent"));
    scroll.scrollBy({ x: 5030 });
    expect(x(scroll)).toBe(5100);
    expect(looks.filter((look) => look.mock.calls.length > 0).length).toBeLessThan(10);
  });

  test("finds them where they are after any edit", () => {
    const { scroll, content, cards, direction } = carousel({ snap: "members" }, { count: 40 });
    const restsOn = (offset: number) => {
      scroll.scrollBy({ x: offset - x(scroll) });
      return content.children.value.find((each) => each.active.value && each.screenRect.value.x === 0);
    };
    expect(restsOn(1010)).toBe(cards[10]);
    content.setChildren([...cards].reverse());
    expect(restsOn(510)).toBe(cards[34]);
    cards[39].getComponent(LayoutElement).preferredWidth.value = 900;
    expect(restsOn(2010)).toBe(cards[27]);
    cards[39].active.value = false;
    expect(restsOn(1010)).toBe(cards[28]);
    direction.enabled.value = true;
    expect(restsOn(1510)).toBe(cards[15]);
  });

  test("follows a child that no group places", () => {
    const { scroll, content } = scrollView({ snap: "members" });
    const marks = [50, 100, 150, 200, 250].map(
      (top) => new RectTransform({ ...TOP, parent: content, sizeDelta: v(0, 10), anchoredPosition: v(0, -top) }),
    );
    scroll.scrollBy({ y: 40 });
    marks[0].anchoredPosition.value = v(0, -333);
    scroll.scrollBy({ y: 280 });
    expect(y(scroll)).toBe(333);
  });
});

describe.each([false, true])("an unrestricted view that sticks to its end, smooth: %s", (smooth) => {
  test.each([
    ["shown", () => {}],
    ["inactive", (root) => (root.active.value = false)],
    ["without size", (root) => (root.height.value = 0)],
  ])("goes past the end and rests there when it is asked while %s", (_, hide) => {
    const { root, scroll, content } = scrollView({ movementType: "unrestricted", stickToEnd: true });
    hide(root);
    scroll.scrollTo({ y: 900 }, { smooth });
    root.active.value = true;
    root.height.value = 100;
    play(scroll);
    expect([scroll.scrollOffset.value.y, scroll.pinned.value]).toEqual([900, false]);
    scroll.scrollToEnd({ smooth });
    play(scroll);
    content.height.value = 600;
    expect(scroll.scrollOffset.value.y).toBe(500);
  });
});

test("an unrestricted view that sticks to its end keeps a write that takes it past there", () => {
  const { scroll, content } = scrollView({ movementType: "unrestricted", stickToEnd: true });
  content.anchoredPosition.value = v(0, 900);
  expect(scroll.scrollOffset.value.y).toBe(900);
});
