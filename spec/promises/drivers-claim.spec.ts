import { signal } from "@preact/signals-core";
import { describe, expect, test } from "vitest";
import {
  ContentSizeFitter,
  DrivenRectTransformTracker,
  DrivenTransformProperties as Driven,
  LayoutElement,
  RectTransform,
  toJSON,
  VerticalLayoutGroup,
} from "rect-signals";
import { elementOf, expectFresh, fittedList, record, refusalOf, row, WATCHING, xy } from "./parts.js";

function fitted(fit, sizes, options = {}) {
  const fitter = new ContentSizeFitter(fit);
  return { fitter, node: new RectTransform({ components: [new LayoutElement(sizes), fitter], ...options }) };
}

test("a fitter claims the axes that it fits, follows its settings, and clears its claim when disabled", () => {
  const { fitter, node } = fitted({ verticalFit: "preferredSize" }, { preferredHeight: 30 });
  expect([node.driverOf(Driven.SizeDeltaX), node.driverOf(Driven.SizeDeltaY)]).toEqual([null, fitter]);
  const claims = record(() => node.drivenProperties.value);
  fitter.horizontalFit.value = "minSize";
  fitter.verticalFit.value = "unconstrained";
  fitter.enabled.value = false;
  expect(claims).toEqual([Driven.SizeDelta, Driven.SizeDeltaX, Driven.None]);
});

test("a group claims its members' fields, and releases a child that stops being a member", () => {
  const members = [row(), row(), row(), row()];
  const list = fittedList(members);
  const group = list.getComponent(VerticalLayoutGroup);
  const placed = Driven.Anchors | Driven.AnchoredPosition;
  expect(members[0].drivenProperties.value).toBe(placed | Driven.SizeDelta);
  expect(members[0].driverOf(Driven.AnchoredPositionY)).toBe(group);
  group.childControlWidth.value = false;
  members[1].active.value = false;
  elementOf(members[2]).ignoreLayout.value = true;
  members[3].setParent(null);
  expect(members.map((member) => member.drivenProperties.value)).toEqual([placed | Driven.SizeDeltaY, 0, 0, 0]);
});

test("a user's tracker drives what it has claimed, and nothing else", () => {
  const [tracker, driver, node] = [new DrivenRectTransformTracker(), {}, new RectTransform()];
  tracker.add(driver, node, Driven.SizeDeltaX);
  tracker.drive(node, Driven.SizeDeltaX, 40);
  expect(refusalOf(() => tracker.drive(node, Driven.SizeDeltaY, 40)).code).toBe("not-claimed");
  expect(node.driverOf(Driven.SizeDeltaX)).toBe(driver);
  expect(node.sizeDelta.value).toEqual(xy(40, 100));
  tracker.clear();
  expect([node.sizeDelta.value, node.drivenProperties.value]).toEqual([xy(100, 100), Driven.None]);
});

describe.each(WATCHING)("%s", (_, watch) => {
  test("a write to a driven field is taken by the free axis and ignored by the driven one", () => {
    const { fitter, node } = fitted({ verticalFit: "preferredSize" }, { preferredHeight: 30 });
    watch(node);
    node.sizeDelta.value = xy(7, 7);
    expect([node.sizeDelta.value, toJSON(node).root.sizeDelta]).toEqual([xy(7, 30), xy(7, 100)]);
    fitter.enabled.value = false;
    expect(node.sizeDelta.value).toEqual(xy(7, 100));
  });

  test("under clamped, a write sets the unclamped size, which is what is saved", () => {
    const { node } = fitted({ horizontalFit: "clamped" }, { minWidth: 50, maxWidth: 80 });
    watch(node);
    node.sizeDelta.value = xy(300, 10);
    expect([node.width.value, toJSON(node).root.sizeDelta.x]).toEqual([80, 300]);
    elementOf(node).maxWidth.value = 500;
    expect(node.width.value).toBe(300);
  });

  test.each([
    ["is disabled", (node, fitter) => (fitter.enabled.value = false)],
    ["is removed", (node, fitter) => node.removeComponent(fitter)],
    ["stops fitting", (node, fitter) => (fitter.verticalFit.value = "unconstrained")],
  ])("a field has its stored value again when its fitter %s", (_, release) => {
    const { fitter, node } = fitted({ verticalFit: "preferredSize" }, { preferredHeight: 30 });
    watch(node);
    elementOf(node).preferredHeight.value = 45;
    release(node, fitter);
    elementOf(node).preferredHeight.value = 60;
    expect(node.sizeDelta.value).toEqual(xy(100, 100));
    expectFresh(node);
  });

  test.each([
    ["is disabled", (list) => (list.getComponent(VerticalLayoutGroup).enabled.value = false)],
    ["is removed", (list) => list.removeComponent(list.getComponent(VerticalLayoutGroup))],
    ["loses it", (list, member) => member.setParent(null)],
    ["ignores it", (list, member) => (elementOf(member).ignoreLayout.value = true)],
  ])("a member has its stored values again when its group %s, unless it stored the driven ones", (_, release) => {
    const fieldsAfter = (prepare) => {
      const [first, member] = [row(), row()];
      const list = fittedList([first, member]);
      watch(member);
      elementOf(first).preferredHeight.value = 45;
      prepare(member);
      release(list, member);
      return [member.anchorMin.value, member.anchoredPosition.value, member.sizeDelta.value];
    };
    expect(fieldsAfter(() => {})).toEqual([xy(0.5, 0.5), xy(0, 0), xy(100, 100)]);
    expect(fieldsAfter((member) => member.storeDrivenValues())).toEqual([xy(0, 1), xy(100, -60), xy(200, 30)]);
  });

  test("a field follows its application signal again when its driver goes away", () => {
    const sizeDelta = signal(xy(10, 10));
    const { fitter, node } = fitted({ verticalFit: "preferredSize" }, { preferredHeight: 30 }, { sizeDelta });
    watch(node);
    sizeDelta.value = xy(20, 20);
    expect(node.sizeDelta.value).toEqual(xy(20, 30));
    fitter.enabled.value = false;
    expect(node.sizeDelta.value).toEqual(xy(20, 20));
  });
});
