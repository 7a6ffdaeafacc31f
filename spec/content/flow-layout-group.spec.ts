import fc from "fast-check";
import {
  FlowLayoutGroup,
  fromJSON,
  getPreferredSize,
  LayoutDirection,
  LayoutElement,
  RectTransform,
  Text,
  toJSON,
} from "rect-signals";
import { profile } from "rect-signals/profile";
import { anyEdits, applyEdit, layoutDifference } from "rect-signals/testing";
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

const tiles = (count) => Array.from({ length: count }, () => element({ preferredWidth: 30, preferredHeight: 10 }));

test.each([
  ["appending", (node) => node.addChild(tiles(1)[0])],
  ["removing the last member", (node) => node.children.value.at(-1).setParent(null)],
  ["widening a member", (node) => (node.children.value[9].getComponent(LayoutElement).preferredWidth.value = 35)],
  ["lowering a member", (node) => (node.children.value[9].getComponent(LayoutElement).preferredHeight.value = 5)],
])("%s places only the lines that it reaches", (_, edit) => {
  const [small, large] = [20, 2000].map((count) => flow({}, tiles(count))).map((node) => profile(() => edit(node)));
  expect(large.placed).toBe(small.placed);
  expect(large.placed).toBeLessThanOrEqual(8);
});

test("an edited flow of many lines matches one built afresh", () => {
  const sizes = fc.record({ preferredWidth: fc.integer({ min: 0, max: 70 }), preferredHeight: fc.nat(30) });
  const edits = anyEdits({ types: ["LayoutElement", "FlowLayoutGroup", "LayoutDirection"], maxEdits: 20 });
  const alignment = fc.constantFrom("upperLeft", "middleCenter", "lowerRight");
  const law = fc.property(
    fc.array(sizes, { maxLength: 20, size: "max" }),
    alignment,
    edits,
    (all, childAlignment, edits) => {
      const root = flow(
        { childAlignment },
        all.map((size) => element(size)),
      );
      for (const edit of edits) {
        applyEdit(root, edit);
        expect(layoutDifference(root, fromJSON(toJSON(root)))).toBeNull();
      }
    },
  );
  fc.assert(law, { seed: 1, numRuns: 100 });
});

test.each([
  ["between", [2, 56, 2]],
  ["around", [3, 55, 29]],
  ["evenly", [2 + 4 / 3, 52 + 8 / 3, 29]],
])("spread: %s shares each line's spare room", (spread, lefts) => {
  expect(corners(flow({ spread })).map(([x]) => x)).toEqual(lefts.map((x) => expect.closeTo(x, 9)));
});
