import { batch, effect, signal, untracked } from "@preact/signals-core";
import fc from "fast-check";
import {
  appearanceOf,
  bindChildren,
  Component,
  defineComponent,
  followNode,
  followScreenSize,
  hitTest,
  isLeaving,
  LayoutDirection,
  LayoutElement,
  LayoutTransition,
  RectTransform,
  screenToWorld,
  toJSON,
} from "rect-signals";
import { checkController } from "rect-signals/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { refusalOf, v } from "../support/examples.js";
import { card, lane } from "./lane.js";

const top = (node) => appearanceOf(node).matrix.ty;

function started(...args) {
  const made = lane(...args);
  made.transition.step(0);
  return made;
}

function stub(name, value) {
  vi.stubGlobal(name, value);
  onTestFinished(() => void vi.unstubAllGlobals());
}

test("members glide and resize, while layout has its final numbers at once", () => {
  const { transition, cards } = started();
  const [a, b] = cards;
  expect(transition.moving.value).toBe(false);
  a.getComponent(LayoutElement).preferredHeight.value = 60;
  expect([b.layoutRect.value.y, b.screenRect.value.y, top(b), transition.moving.value]).toEqual([60, 60, 20, true]);
  transition.step(0.25);
  expect([top(b), appearanceOf(a).height]).toEqual([30, 30]);
  transition.step(0.75);
  expect([top(b), appearanceOf(a).height, transition.moving.value]).toEqual([60, 60, false]);
});

test("an effect never sees a member at its new place before it has glided there", () => {
  const { transition, cards } = started();
  const seen = [];
  effect(() => void seen.push(top(cards[0])));
  cards[0].setSiblingIndex(2);
  for (let i = 0; i < 2; i++) transition.step(0.5);
  expect([...new Set(seen)]).toEqual([0, 20, 40]);
});

test("no edit makes anything jump, and everything comes to rest where layout has it", () => {
  const edit = fc.tuple(fc.nat(4), fc.nat(3), fc.nat(3), fc.constantFrom(0, 0.1, 0.6));
  const law = fc.property(fc.array(edit), (edits) => {
    const { transition, list, cards } = started("abcd");
    const views = cards.map((node) => {
      const view = { y: NaN, height: NaN, opacity: 1, visible: true };
      followNode(node, {
        resize: (_, height) => (view.height = height),
        transform: ({ ty }) => (view.y = ty),
        fade: (opacity) => (view.opacity = opacity),
        show: (visible) => (view.visible = visible),
      });
      return view;
    });
    const present = (node) => node.active.value && node.parent.value !== null;
    const seen = () =>
      views.map(({ y, height, opacity, visible }, i) =>
        visible && opacity > 0 && (present(cards[i]) || isLeaving(cards[i]))
          ? [y, height, opacity].map((n) => +n.toFixed(6) + 0)
          : null,
      );
    for (const [kind, which, value, seconds] of edits) {
      const [node, before] = [cards[which], seen()];
      if (kind === 0) node.active.value = !node.active.value;
      else if (kind === 1) node.setParent(null);
      else if (kind === 2) node.getComponent(LayoutElement).preferredHeight.value = value * 15;
      else list.addChild(node, value);
      expect(seen()).toEqual(before);
      transition.step(seconds);
    }
    transition.step(1);
    expect(transition.moving.value).toBe(false);
    expect(seen()).toEqual(
      cards.map((node) => (present(node) ? [node.layoutRect.value.y, node.height.value, 1] : null)),
    );
  });
  fc.assert(law, { seed: 1, numRuns: 150 });
});

test("an edit and its frames look only at the members that move", () => {
  const { transition, cards } = lane("abcdefgh");
  for (const node of cards) followNode(node, {});
  const looks = cards.map((node) => vi.spyOn(node, "layoutRect", "get"));
  cards[0].setSiblingIndex(1);
  for (let i = 0; i < 3; i++) transition.step(0.5);
  expect(looks.map((spy) => spy.mock.calls.length > 0)).toEqual(cards.map((_, i) => i < 2));
});

test("it notices any child's move in the same read, whether or not a group places that child", () => {
  const edit = fc.tuple(fc.nat(6), fc.nat(3), fc.nat(3), fc.boolean());
  const law = fc.property(fc.array(edit, { maxLength: 20 }), (edits) => {
    const { transition, list, cards } = started("abcd");
    const group = list.components.value[0];
    const shown = () => cards.filter((node) => node.active.value && node.parent.value === list);
    const places = () => JSON.stringify(shown().map((node) => [node.name.value, node.layoutRect.value]));
    let rested = places();
    for (const [kind, which, value, rests] of edits) {
      const [node, element] = [cards[which], cards[which].getComponent(LayoutElement)];
      const moving = batch(() => {
        if (kind === 0) node.active.value = !node.active.value;
        else if (kind === 1) node.setParent(null);
        else if (kind === 2) element.preferredHeight.value = value * 15;
        else if (kind === 3) element.ignoreLayout.value = !element.ignoreLayout.value;
        else if (kind === 4) node.anchoredPosition.value = v(value);
        else if (kind === 5) group.enabled.value = !group.enabled.value;
        else list.addChild(node, value);
        return transition.moving.value;
      });
      expect(moving).toBe(places() !== rested);
      if (!rests) continue;
      transition.step(1);
      rested = places();
      expect(transition.moving.value).toBe(false);
      expect(shown().map(top)).toEqual(shown().map((node) => node.layoutRect.value.y));
    }
  });
  fc.assert(law, { seed: 1, numRuns: 300 });
});

test("rows of bindChildren enter and leave", () => {
  const { transition, list } = lane("", { enter: "scale" });
  const items = signal(["a"]);
  bindChildren(list, items, { create: (item) => card(item.value) });
  transition.step(0);
  const a = list.find("a");
  items.value = ["b"];
  transition.step(0.5);
  expect(appearanceOf(list.find("b"))).toMatchObject({ opacity: 0.5, matrix: { a: 0.75, tx: 25, ty: 2.5 } });
  expect([list.children.value.length, isLeaving(a), appearanceOf(a).opacity]).toEqual([1, true, 0.5]);
  transition.step(0.5);
  expect(isLeaving(a)).toBe(false);
});

test("a card glides from one lane to another, whichever is stepped first", () => {
  for (const order of [1, -1]) {
    const [from, to] = [lane(), lane("x")];
    new RectTransform({ sizeDelta: v(500), children: [from.list, to.list] });
    to.list.anchoredPosition.value = v(300, 0);
    const step = (seconds) => (order > 0 ? [from, to] : [to, from]).forEach((each) => each.transition.step(seconds));
    step(0);
    to.list.addChild(from.cards[2]);
    step(0.5);
    expect(appearanceOf(from.cards[2])).toMatchObject({ opacity: 1, matrix: { tx: -150, ty: 30 } });
  }
});

test("it follows a change of direction", () => {
  const { transition, list, cards } = lane("a");
  list.components.value[0].option("childControlWidth").value = false;
  list.components.value[0].option("childForceExpandWidth").value = false;
  cards[0].width.value = 100;
  transition.step(0);
  list.addComponent(new LayoutDirection({ direction: "rightToLeft" }));
  transition.step(0.5);
  expect(appearanceOf(cards[0]).matrix.tx).toBe(50);
});

test("hitTest finds a member where it is drawn", () => {
  const { transition, list, cards } = started();
  const at = (y) => hitTest(list, screenToWorld(list, v(5, y))).name.value;
  cards[0].setSiblingIndex(2);
  expect([at(5), at(55)]).toEqual(["a", "c"]);
  transition.step(1);
  expect([at(5), at(55)]).toEqual(["b", "a"]);
});

test.each([
  ["reduced motion", () => stub("matchMedia", (query) => ({ matches: query.includes("reduce)") }))],
  ["skip", ({ transition }) => transition.skip()],
  ["disabling", ({ transition }) => (transition.enabled.value = false)],
])("%s shows the end at once", (_, act) => {
  const made = started();
  made.cards[0].active.value = false;
  act(made);
  made.transition.step(0);
  expect([top(made.cards[1]), isLeaving(made.cards[0]), made.transition.moving.value]).toEqual([0, false, false]);
});

test("views ask for one frame at a time, and none at rest or for a new screen size", () => {
  let due = [];
  stub("requestAnimationFrame", (callback) => due.push(callback));
  stub("cancelAnimationFrame", () => (due = []));
  let now = performance.now() + 1000;
  const framesToRest = () => {
    let count = 0;
    for (; due.length > 0; count++) {
      expect(due).toHaveLength(1);
      due.pop()((now += 100));
    }
    return count;
  };
  const { list, cards } = lane();
  const size = signal(v(200));
  const stops = [followScreenSize(list, size), ...[list, ...cards].map((node) => followNode(node, {}))];
  expect(framesToRest()).toBe(0);
  cards[0].setSiblingIndex(2);
  expect(framesToRest()).toBe(10);
  size.value = v(300);
  expect([appearanceOf(cards[0]).width, framesToRest()]).toEqual([300, 1]);
  cards[0].setSiblingIndex(0);
  for (const stop of stops) stop();
  expect(framesToRest()).toBe(0);
});

test("it changes nothing that is saved, passes checkController, and refuses a bad step", () => {
  const [moved, still] = [started(), lane()];
  for (const { cards } of [moved, still]) cards[1].active.value = false;
  moved.transition.step(0.5);
  expect(toJSON(moved.list)).toEqual(toJSON(still.list));
  checkController(() => new LayoutTransition(), { runs: 15 });
  expect(refusalOf(() => moved.transition.step(-1)).field).toBe("seconds");
});

test("a row's cleanup may ask whether it is leaving, whoever's read removes the row", () => {
  const { transition, list } = lane("");
  const items = signal(["a"]);
  const heard = [];
  class Asker extends defineComponent(Component, "Asker", {}) {
    effect = (node) => () => void heard.push(untracked(() => isLeaving(node)));
  }
  bindChildren(list, items, { create: (item) => new RectTransform({ name: item.value, components: [new Asker()] }) });
  transition.step(0);
  const a = list.find("a");
  batch(() => {
    items.value = [];
    heard.push(isLeaving(a));
  });
  expect(heard).toEqual([true, true]);
});

test.each(["fade", "none"])(
  "a child that enters by %s and is removed before the next step finishes leaving",
  (enter) => {
    const { transition, list } = started("abc", { enter });
    const brief = list.addChild(card("brief"));
    appearanceOf(brief);
    brief.setParent(null);
    expect([isLeaving(brief), transition.moving.value]).toEqual([true, true]);
    transition.step(1);
    expect([isLeaving(brief), transition.moving.value]).toEqual([false, false]);
  },
);

test("drawing many new children does not look through them all again for each", () => {
  const { transition, list } = started();
  effect(() => void transition.moving.value);
  const added = Array.from({ length: 50 }, (_, i) => card(`${i}`));
  list.setChildren(added);
  const searches = vi.spyOn(transition, "suspects");
  for (const child of added) appearanceOf(child);
  expect(searches).not.toHaveBeenCalled();
});
