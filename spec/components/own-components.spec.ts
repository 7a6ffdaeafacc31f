import { batch, effect, signal } from "@preact/signals-core";
import { Component, ContentSizeFitter, defineComponent, DrivenRectTransformTracker } from "rect-signals";
import { DrivenTransformProperties as Driven, Fitter, FitterPrecedence, getMinSize, LayoutElement } from "rect-signals";
import { layoutEffect, LayoutGroup, LayoutSource, RectTransform, VerticalLayoutGroup } from "rect-signals";
import { describe, expect, test } from "vitest";
import { box, childOfPanel, container, element, nodeWith, refusalOf, v } from "../support/examples.js";

describe("a group", () => {
  /** Each member at its preferred size, one step further along the diagonal. */
  class Cascade extends defineComponent(LayoutGroup, "Cascade", { step: { kind: "number", default: 10, min: 0 } }) {
    origin = () => 0;
    controlsSize() {
      return true;
    }
    measure(axis, members) {
      return { preferred: Math.max(0, ...members.map((member, i) => i * this.settings.step + member.preferred(axis))) };
    }
    arrange(axis, members) {
      members.forEach((member, i) =>
        member.place(axis, this.origin() + i * this.settings.step, member.preferred(axis)),
      );
    }
  }

  function cascade(origin = () => 0) {
    const group = Object.assign(new Cascade(), { origin });
    const cards = [0, 1].map(() => element({ preferredWidth: 30, preferredHeight: 20 }));
    return { group, cards, node: container(v(300), group, cards) };
  }

  test("claims, places and measures its members, and follows its options", () => {
    const { group, cards, node } = cascade();
    node.addComponent(new ContentSizeFitter({ horizontalFit: "preferredSize" }));
    expect([cards[1].layoutRect.value, node.width.value]).toEqual([box(10, 10, 30, 20), 40]);
    expect(cards[1].driverOf(Driven.SizeDeltaY)).toBe(group);
    group.step.value = 25;
    expect([cards[1].layoutRect.value, node.width.value]).toEqual([box(25, 25, 30, 20), 55]);
    expect(refusalOf(() => (group.step.value = -1))).toMatchObject({ code: "invalid-value", field: "step" });
  });

  test("follows a signal that it reads, refuses a NaN from it, and recovers", () => {
    const origin = signal(0);
    const { cards } = cascade(() => origin.value);
    cards[0].rect.peek();
    origin.value = NaN;
    expect(refusalOf(() => cards[0].layoutRect.value).code).toBe("invalid-layout");
    origin.value = 5;
    expect(cards[0].layoutRect.value).toEqual(box(5, 5, 30, 20));
  });

  test("may not edit the tree that it is arranging", () => {
    const { node, cards } = cascade(() => (node.rotation.value = 1));
    expect(refusalOf(() => cards[0].rect.value).code).toBe("edit-during-layout");
  });

  test("runs again on setLayoutHorizontal or setLayoutVertical", () => {
    let origin = 0;
    const { group, cards } = cascade(() => origin);
    cards[0].rect.peek();
    origin = 5;
    group.setLayoutVertical();
    expect(cards[0].layoutRect.value).toMatchObject({ x: 0, y: 5 });
    group.setLayoutHorizontal();
    expect(cards[0].layoutRect.value).toMatchObject({ x: 5, y: 5 });
  });
});

describe("a fitter", () => {
  class Doubler extends defineComponent(Fitter, "Doubler", { rank: { kind: "number", default: 0 } }) {
    claim(tracker, node) {
      tracker.add(this, node, Driven.SizeDeltaX);
    }
    fit(_axis, size) {
      return 2 * size;
    }
    get precedence() {
      return this.settings.rank;
    }
  }

  test.each([
    [FitterPrecedence.AspectRatioFitter, 60],
    [FitterPrecedence.Tracker, 30],
  ])("of precedence %i, beside a ContentSizeFitter, gives %i", (rank, width) => {
    const content = new ContentSizeFitter({ horizontalFit: "minSize" });
    expect(nodeWith(new Doubler({ rank }), content, new LayoutElement({ minWidth: 30 })).width.value).toBe(width);
  });

  test("poses the other fields that it claims, from its parent's size", () => {
    class Tilt extends defineComponent(Fitter, "Tilt", {}) {
      claim(tracker, node) {
        tracker.add(this, node, Driven.Rotation);
      }
      pose() {
        this.drive(Driven.Rotation, this.parentSize(0) / 10);
      }
    }
    const node = childOfPanel({ components: [new Tilt()] });
    expect(node.rotation.value).toBe(40);
    node.parent.value.width.value = 900;
    expect(node.rotation.value).toBe(90);
  });
});

test("a layout source has priority 0 unless it says otherwise", () => {
  class Fixed extends defineComponent(LayoutSource, "Fixed", {}) {
    measure() {
      return { min: 5 };
    }
  }
  class Urgent extends Fixed {
    get priority() {
      return 2;
    }
  }
  const widthWith = (source) => getMinSize(nodeWith(source, new LayoutElement({ minWidth: 1 })), "horizontal");
  expect([new Fixed(), new Urgent()].map(widthWith)).toEqual([1, 5]);
});

test.each(["node", "settings", "option"])("an option may not be called %s", (name) => {
  const declare = () => defineComponent(Component, "Mine", { [name]: { kind: "boolean", default: true } });
  expect(refusalOf(declare)).toMatchObject({ code: "reserved-option", field: name });
});

describe("a tracker", () => {
  test("drives only what it has claimed, one field at a time", () => {
    const [node, tracker] = [nodeWith(), new DrivenRectTransformTracker()];
    tracker.add({}, node, Driven.Pivot);
    expect(refusalOf(() => tracker.drive(node, Driven.Rotation, 1)).code).toBe("not-claimed");
    expect(refusalOf(() => tracker.drive(node, Driven.Pivot, 1)).code).toBe("not-claimed");
    tracker.drive(node, Driven.PivotY, 1);
    expect(node.pivot.value).toEqual(v(0.5, 1));
  });

  test("beats a group on a member's size but not its position, until it is cleared", () => {
    const [member, tracker] = [nodeWith(), new DrivenRectTransformTracker()];
    container(v(300), new VerticalLayoutGroup(), [member]);
    tracker.add({}, member, Driven.SizeDeltaX | Driven.AnchoredPositionX);
    tracker.drive(member, Driven.SizeDeltaX, 50);
    tracker.drive(member, Driven.AnchoredPositionX, 7);
    expect([member.width.value, member.anchoredPosition.value.x]).toEqual([50, 150]);
    tracker.clear();
    expect(member.width.value).toBe(300);
  });
});

describe("effects", () => {
  test.each([
    ["stopped", (_node, stop) => stop()],
    ["disposed with its node", (node) => node.dispose()],
  ])("a layoutEffect runs before a read in a batch, and cleans up when %s", (_, end) => {
    const [node, log] = [nodeWith(), []];
    const stop = layoutEffect(node, () => {
      node.height.value = node.width.value / 2;
      return () => void log.push("cleanup");
    });
    batch(() => {
      node.width.value = 40;
      log.push(node.height.value);
    });
    end(node, stop);
    node.width.value = 10;
    expect([...log, node.height.value]).toEqual(["cleanup", 20, "cleanup", 20]);
  });

  test("a component's effect lasts while it is enabled on an active node", () => {
    let running = 0;
    class Probe extends defineComponent(Component, "Probe", {}) {
      effect() {
        running++;
        return () => void running--;
      }
    }
    const probe = new Probe();
    const node = nodeWith(probe);
    const seen = [running];
    for (const toggle of [probe.enabled, probe.enabled, node.active, node.active]) {
      toggle.value = !toggle.value;
      seen.push(running);
    }
    node.removeComponent(probe);
    expect([...seen, running]).toEqual([1, 0, 1, 0, 1, 0]);
  });
});

test("what a fitter reads of its own node in mid-rebuild is not kept", () => {
  class Peeking extends defineComponent(Fitter, "Peeking", {}) {
    claim(tracker, node) {
      tracker.add(this, node, Driven.SizeDeltaX);
    }
    fit() {
      this.node.sizeDelta.peek();
      return 50;
    }
  }
  const child = new RectTransform({ anchorMin: v(0, 0), anchorMax: v(1, 1), components: [new Peeking()] });
  const parent = new RectTransform({ children: [child] });
  expect(child.sizeDelta.value.x).toBe(-50);
  parent.width.value = 300;
  expect(child.sizeDelta.value.x).toBe(-250);
});

test("a subclass's getters do not subscribe the effect that makes its node", () => {
  const wraps = signal(true);
  class Wrapping extends LayoutElement {
    get heightFromWidth() {
      return wraps.value;
    }
  }
  let runs = 0;
  effect(() => {
    runs++;
    new RectTransform({ components: [new Wrapping()] });
  });
  wraps.value = false;
  expect(runs).toBe(1);
});
