import { FlowLayoutGroup, getPreferredSize, LayoutDirection, RectTransform, Text } from "rect-signals";
import { expect, test } from "vitest";
import { box, container, element, nodeWith, v } from "../support/examples.js";

const tags = () => [40, 40, 40].map((width, i) => element({ preferredWidth: width, preferredHeight: i ? 10 : 20 }));
const flow = (options, members = tags()) =>
  container(
    v(100),
    new FlowLayoutGroup({ spacing: v(10, 4), padding: { left: 2, right: 4, top: 6 }, ...options }),
    members,
  );
const corners = (node) => node.children.value.map(({ layoutRect: { value } }) => [value.x, value.y]);

test.each([
  [
    "upperLeft",
    [
      [2, 6],
      [52, 6],
      [2, 30],
    ],
  ],
  [
    "middleCenter",
    [
      [4, 36],
      [54, 41],
      [29, 60],
    ],
  ],
  [
    "lowerRight",
    [
      [6, 66],
      [56, 76],
      [56, 90],
    ],
  ],
])("%s aligns each line", (childAlignment, expected) => expect(corners(flow({ childAlignment }))).toEqual(expected));

test("it prefers one line, and its height follows its width and its members", () => {
  const node = flow();
  expect([getPreferredSize(node, 0), getPreferredSize(node, 1)]).toEqual([146, 40]);
  node.width.value = 146;
  expect(getPreferredSize(node, 1)).toBe(26);
  node.addChild(element({ preferredWidth: 1, preferredHeight: 5 }));
  expect(getPreferredSize(node, 1)).toBe(35);
});

test("a member too wide for a line is narrowed to it, and its text wraps", () => {
  const label = nodeWith(new Text({ text: "one two three four" }));
  flow({ childAlignment: "upperRight" }, [label]);
  expect(label.layoutRect.value).toEqual(box(2, 6, 94, 32));
});

test("members keep their own sizes where it does not control them", () => {
  const members = [60, 60].map((size) => new RectTransform({ sizeDelta: v(size) }));
  flow({ childControlWidth: false, childControlHeight: false }, members);
  expect(members[1].layoutRect.value).toEqual(box(2, 70, 60, 60));
});

test("a LayoutDirection above mirrors it, padding too, until a nearer one says otherwise", () => {
  const node = flow();
  nodeWith(new LayoutDirection()).addChild(node);
  expect(corners(node).map(([x]) => x)).toEqual([58, 8, 58]);
  const nearer = node.addComponent(new LayoutDirection({ direction: "leftToRight" }));
  expect(corners(node).map(([x]) => x)).toEqual([2, 52, 2]);
  nearer.enabled.value = false;
  node.width.value = 200;
  expect(corners(node).map(([x]) => x)).toEqual([158, 108, 58]);
});
