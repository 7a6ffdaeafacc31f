import { batch, signal } from "@preact/signals-core";
import { describe, expect, test } from "vitest";
import {
  AspectRatioFitter,
  fromJSON,
  HorizontalLayoutGroup,
  MeasuredElement,
  RectTransform,
  toJSON,
  VerticalLayoutGroup,
} from "rect-signals";
import { load } from "../support/cases.js";
import { elementOf, expectFresh, fitHeight, fittedList, refusalOf, row, rows, WATCHING } from "./parts.js";

test.each(WATCHING)("an edited tree equals its scene laid out afresh, %s", (_, watch) => {
  const members = rows(4);
  const inner = fittedList(members);
  const outer = fittedList([row(), inner]);
  watch(members[3]);
  elementOf(members[0]).preferredHeight.value = 0.1;
  outer.addChild(members[1], 0);
  batch(() => {
    members[2].active.value = false;
    outer.getComponent(VerticalLayoutGroup).spacing.value = 0.3;
  });
  expect(outer.height.value).toBeCloseTo(90.7);
  expectFresh(outer);
});

test.each(WATCHING)("a cycle follows a signal that was read only in one of its earlier rounds, %s", (_, watch) => {
  const [narrow, wide] = [signal(60), signal(50)];
  const make = () =>
    new RectTransform({
      components: [
        new MeasuredElement({ preferredHeight: (width) => (width > 180 ? wide : narrow).value }),
        fitHeight(),
        new AspectRatioFitter({ aspectMode: "heightControlsWidth", aspectRatio: 2 }),
      ],
    });
  const node = make();
  watch(node);
  expect(node.height.value).toBe(60);
  for (const [source, value] of [
    [wide, 190],
    [wide, 50],
    [narrow, 70],
    [narrow, 95],
    [wide, 300],
  ]) {
    source.value = value;
    expect(node.height.value).toBe(make().height.value);
  }
  expect(node.height.value).toBe(300);
});

describe("toJSON", () => {
  test("saves a component's type and options", () => {
    const node = row();
    elementOf(node).minWidth.value = 5;
    const expected = [{ type: "LayoutElement", minWidth: 5, preferredHeight: 30 }];
    expect(toJSON(fromJSON(toJSON(node))).root.components).toEqual(expected);
  });

  test("saves a component made of functions as the entry that it was made from", () => {
    const scene = { version: 1, root: { components: [{ type: "Wrap", length: 300, lineHeight: 20 }] } };
    expect(toJSON(load(scene))).toEqual(scene);
  });

  test("throws rather than drop one that came from no scene", () => {
    const node = new RectTransform({ name: "Label", components: [new MeasuredElement({ minWidth: () => 1 })] });
    expect(refusalOf(() => toJSON(node))).toMatchObject({ code: "not-serializable", path: "Label" });
  });
});

test("a cycle beneath a member is gone once its group lets it go", () => {
  const picture = new RectTransform({ components: [new AspectRatioFitter({ aspectMode: "envelopeParent" })] });
  const options = { padding: { left: 10, top: 10 }, childControlWidth: false, childControlHeight: false };
  const member = new RectTransform({ components: [new HorizontalLayoutGroup(options)], children: [picture] });
  const group = new VerticalLayoutGroup();
  const root = new RectTransform({ components: [group], children: [member] });
  void picture.width.value;
  group.enabled.value = false;
  expectFresh(root);
});
