import { ContentSizeFitter, getMinSize, getPreferredSize, GridLayoutGroup } from "rect-signals";
import { expect, test } from "vitest";
import { box, container, element, v } from "../support/examples.js";

/** Room for three columns and three rows. */
function grid(options, count = 5) {
  const members = Array.from({ length: count }, () => element({ minWidth: 500 }));
  return container(v(30), new GridLayoutGroup({ cellSize: v(10), ...options }), members);
}

/** The members' indexes by row, with a dot for an empty cell. */
function picture(node) {
  const rows = [0, 1, 2].map(() => [".", ".", "."]);
  node.children.value.forEach(({ layoutRect: { value } }, i) => (rows[value.y / 10][value.x / 10] = String(i)));
  return rows.map((cells) => cells.join("")).join(" ");
}

test.each([
  [{}, "012 34. ..."],
  [{ startAxis: "vertical" }, "03. 14. 2.."],
  [{ startCorner: "upperRight" }, "210 .43 ..."],
  [{ startCorner: "lowerLeft" }, "34. 012 ..."],
  [{ childAlignment: "lowerRight" }, "... 012 34."],
  [{ constraint: "fixedColumnCount" }, "01. 23. 4.."],
  [{ constraint: "fixedRowCount", constraintCount: 3 }, "01. 23. 4.."],
])("five cells with %j", (options, expected) => {
  expect(picture(grid(options))).toBe(expected);
});

test("a fixed number of rows leaves none empty", () => {
  expect(picture(grid({ constraint: "fixedRowCount", constraintCount: 3 }, 4))).toBe("01. 2.. 3..");
});

test("cells allow for padding and spacing, and ignore what members ask for", () => {
  const node = grid({ padding: { left: 1, top: 2 }, spacing: v(3, 4) });
  expect(node.children.value[3].layoutRect.value).toEqual(box(14, 16, 10, 10));
});

test("a flexible grid needs one column, prefers a square, and is as tall as its width makes it", () => {
  const node = grid({});
  node.addComponent(new ContentSizeFitter({ verticalFit: "minSize" }));
  expect([getMinSize(node, "horizontal"), getPreferredSize(node, "horizontal"), node.height.value]).toEqual([
    10, 30, 20,
  ]);
  node.width.value = 19;
  expect(node.height.value).toBe(50);
});
