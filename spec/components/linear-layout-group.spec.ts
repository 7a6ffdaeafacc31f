import { DrivenTransformProperties as Driven, HorizontalLayoutGroup, LayoutDirection } from "rect-signals";
import { LayoutElement, RectTransform, VerticalLayoutGroup } from "rect-signals";
import { describe, expect, test } from "vitest";
import { box, container, element, near, v } from "../support/examples.js";

const TIGHT = { childForceExpandWidth: false, childForceExpandHeight: false };
const row = (options, children, width = 300) => container(v(width, 100), new HorizontalLayoutGroup(options), children);
const rectsOf = (node) => node.children.value.map((child) => child.layoutRect.value);
const spansOf = (node) => rectsOf(node).map(({ x, width }) => [x, width]);
const tiles = () => [20, 40].map((preferredWidth) => element({ preferredWidth, preferredHeight: 10 }));

test.each([
  ["overflow below their minimums", 20, [10, 30]],
  ["grow in step towards their preferred sizes", 100, [60, 40]],
  ["share spare room by flexibility", 200, [120, 80]],
])("members %s", (_, width, [first, second]) => {
  const members = [
    element({ minWidth: 10, preferredWidth: 110, flexibleWidth: 1 }),
    element({ minWidth: 30, preferredWidth: 50, flexibleWidth: 3 }),
  ];
  expect(spansOf(row(TIGHT, members, width)).flat()).toEqual([0, first, first, second]);
});

test.each([
  [{}, box(0, 0, 140, 100), box(140, 0, 160, 100)],
  [{ ...TIGHT, padding: { left: 5, top: 7 }, spacing: 3 }, box(5, 7, 20, 10), box(28, 7, 40, 10)],
  [{ ...TIGHT, childAlignment: "middleCenter" }, box(120, 45, 20, 10), box(140, 45, 40, 10)],
  [{ ...TIGHT, childAlignment: "lowerRight" }, box(240, 90, 20, 10), box(260, 90, 40, 10)],
  [{ ...TIGHT, reverseArrangement: true }, box(40, 0, 20, 10), box(0, 0, 40, 10)],
  [{ childControlWidth: false, childAlignment: "upperCenter" }, box(25, 0, 100, 100), box(175, 0, 100, 100)],
])("a row with %j, given at the start or written later", (options, ...rects) => {
  expect(rectsOf(row(options, tiles()))).toEqual(rects);
  const edited = row({ childControlWidth: options.childControlWidth }, tiles());
  edited.rect.peek();
  for (const [name, value] of Object.entries(options)) edited.getComponent(HorizontalLayoutGroup)[name].value = value;
  expect(rectsOf(edited)).toEqual(rects);
});

test("a column stacks from the top", () => {
  const column = container(v(300, 100), new VerticalLayoutGroup({ ...TIGHT, spacing: 5 }), tiles());
  expect(rectsOf(column)).toEqual([box(0, 0, 20, 10), box(0, 15, 40, 10)]);
});

test("a member's scale takes up room only with childScaleWidth", () => {
  const node = row(TIGHT, tiles());
  const [first, second] = node.children.value;
  first.localScale.value = v(3);
  expect(second.layoutRect.value.x).toBe(20);
  node.getComponent(HorizontalLayoutGroup).childScaleWidth.value = true;
  expect([first.screenRect.value.x, second.layoutRect.value.x]).toEqual([0, 60]);
});

describe("maximum sizes", () => {
  const capped = (...caps) => caps.map((maxWidth) => element({ flexibleWidth: 1, maxWidth }));

  test.each([
    ["the other member takes the rest", [80, -1], [0, 80, 80, 220]],
    ["what is passed on can cap another", [50, 110, -1], [0, 50, 50, 110, 160, 140]],
    ["alignment places what none can take", [80, 20], [100, 80, 180, 20]],
  ])("%s", (_, caps, spans) => {
    expect(spansOf(row({ childAlignment: "upperCenter" }, capped(...caps))).flat()).toEqual(near(spans));
  });

  test("across the group, one member's cap does not limit another", () => {
    const column = container(v(300), new VerticalLayoutGroup({ childAlignment: "upperRight" }), capped(80, -1));
    expect(spansOf(column).flat()).toEqual([220, 80, 0, 300]);
  });
});

describe("members", () => {
  test("have their placement claimed, and their size where the group controls it", () => {
    const node = row({ childControlHeight: false }, tiles());
    const [member] = node.children.value;
    expect(member.drivenProperties.value).toBe(Driven.Anchors | Driven.AnchoredPosition | Driven.SizeDeltaX);
    expect(member.driverOf(Driven.SizeDeltaX)).toBe(node.getComponent(HorizontalLayoutGroup));
    expect(node.drivenProperties.value).toBe(Driven.None);
  });

  test.each([
    ["is deactivated", (member) => (member.active.value = false)],
    ["ignores layout", (member) => (member.getComponent(LayoutElement).ignoreLayout.value = true)],
    ["is detached", (member) => member.setParent(null)],
  ])("close up when one %s, which has its stored size again", (_, leave) => {
    const [first, second] = row(TIGHT, tiles()).children.value;
    leave(first);
    expect(second.layoutRect.value.x).toBe(0);
    expect([first.drivenProperties.value, first.sizeDelta.value]).toEqual([Driven.None, v(100)]);
  });

  test.each([
    [[{ ignoreLayout: true, enabled: false }], false],
    [[{ ignoreLayout: true }, { enabled: false }], true],
  ])("a child with the elements %j is one: %s", (elements, isMember) => {
    const child = new RectTransform({ components: elements.map((options) => new LayoutElement(options)) });
    row({}, [child]);
    expect(child.drivenProperties.value !== Driven.None).toBe(isMember);
  });
});

test("LayoutDirection mirrors the groups beneath it, padding too, down to the next one", () => {
  const node = row({ ...TIGHT, padding: { left: 5 } }, tiles());
  container(v(500), new LayoutDirection(), [node]);
  expect(spansOf(node).flat()).toEqual([275, 20, 235, 40]);
  node.addComponent(new LayoutDirection({ direction: "leftToRight" }));
  expect(spansOf(node).flat()).toEqual([5, 20, 25, 40]);
});
