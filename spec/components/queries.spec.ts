import { effect } from "@preact/signals-core";
import { ContentSizeFitter, forceRebuildLayoutImmediate, getFlexibleSize, getMaxSize, getMinSize } from "rect-signals";
import {
  getPreferredSize,
  HorizontalLayoutGroup,
  LayoutElement,
  markLayoutForRebuild,
  MeasuredElement,
} from "rect-signals";
import { describe, expect, test, vi } from "vitest";
import { childOfPanel, container, element, nodeWith, refusalOf, v } from "../support/examples.js";

const measureOf = (node, axis = "horizontal") =>
  [getMinSize, getPreferredSize, getFlexibleSize, getMaxSize].map((query) => query(node, axis));

describe("a node's min, preferred, flexible and max", () => {
  test.each([
    ["have defaults", [], [0, 0, 0, Infinity]],
    ["leave out a disabled element", [{ minWidth: 5, enabled: false }], [0, 0, 0, Infinity]],
    ["raise preferred and max to min", [{ minWidth: 50, preferredWidth: 10, maxWidth: 20 }], [50, 50, 0, 50]],
    ["cap preferred at max", [{ preferredWidth: 90, maxWidth: 20 }], [0, 20, 0, 20]],
    [
      "take the largest, but the smallest max",
      [
        { minWidth: 1, maxWidth: 8 },
        { minWidth: 2, maxWidth: 9 },
      ],
      [2, 2, 0, 8],
    ],
    [
      "each go to the highest priority that sets them",
      [
        { preferredWidth: 90, flexibleWidth: 2 },
        { preferredWidth: 0, layoutPriority: 2 },
      ],
      [0, 0, 2, Infinity],
    ],
  ])("%s", (_, elements, expected) => {
    expect(measureOf(nodeWith(...elements.map((options) => new LayoutElement(options))))).toEqual(expected);
  });

  test("come from its group, unless a LayoutElement overrides them", () => {
    const members = [element({ minWidth: 10, minHeight: 5, maxWidth: 10 }), element({ preferredWidth: 30 })];
    const node = container(v(1), new HorizontalLayoutGroup({ spacing: 2, padding: { top: 1 } }), members);
    expect([measureOf(node), measureOf(node, "vertical")]).toEqual([
      [12, 42, 2, Infinity],
      [6, 6, 1, Infinity],
    ]);
    node.addComponent(new LayoutElement({ preferredWidth: 20 }));
    expect(measureOf(node)).toEqual([12, 20, 2, Infinity]);
  });

  test("can be followed by an effect", () => {
    const member = element({ minWidth: 10 });
    const node = container(v(1), new HorizontalLayoutGroup(), [member]);
    const seen = [];
    effect(() => void seen.push(getMinSize(node, "horizontal")));
    member.getComponent(LayoutElement).minHeight.value = 5;
    member.getComponent(LayoutElement).minWidth.value = 15;
    expect(seen).toEqual([10, 15]);
  });
});

describe("MeasuredElement", () => {
  test("measures its height at the width that its group gave it", () => {
    const label = nodeWith(new MeasuredElement({ preferredHeight: (width) => 6000 / width }));
    const row = container(v(300), new HorizontalLayoutGroup(), [label, nodeWith()]);
    expect(getPreferredSize(row, "vertical")).toBe(40);
    row.width.value = 200;
    expect(getPreferredSize(row, "vertical")).toBe(60);
  });

  test.each([NaN, Infinity, "5"])("refuses a size of %o", (size) => {
    const node = childOfPanel({ name: "Label", components: [new MeasuredElement({ minWidth: () => size })] });
    expect(refusalOf(() => getMinSize(node, "horizontal"))).toMatchObject({
      code: "invalid-measure",
      path: "Panel/Label",
    });
  });
});

describe("content that is not a signal", () => {
  function staleLabel() {
    const minWidth = vi.fn(() => 10);
    const fitter = new ContentSizeFitter({ horizontalFit: "minSize" });
    const label = childOfPanel({ components: [new MeasuredElement({ minWidth }), fitter] });
    label.rect.peek();
    minWidth.mockClear().mockReturnValue(20);
    expect(label.width.value).toBe(10);
    return { label, minWidth, fitter };
  }

  test.each([
    [markLayoutForRebuild, 0],
    [forceRebuildLayoutImmediate, 1],
  ])("is measured again after %o on an ancestor, %i times before any read", (rebuild, calls) => {
    const { label, minWidth } = staleLabel();
    rebuild(label.parent.value);
    expect(minWidth).toHaveBeenCalledTimes(calls);
    expect(label.width.value).toBe(20);
  });

  test("is measured again by its fitter's setLayoutHorizontal", () => {
    const { label, fitter } = staleLabel();
    fitter.setLayoutHorizontal();
    expect(label.width.value).toBe(20);
  });
});
