import fc from "fast-check";
import { HorizontalLayoutGroup, snappedScreenRect, snapRect, Text } from "rect-signals";
import { expect, test } from "vitest";
import { box, childOfPanel, container, nodeWith, refusalOf, v } from "../support/examples.js";

function snappedRow(width, count, ratio) {
  const cells = Array.from({ length: count }, () => nodeWith());
  container(v(width, 10), new HorizontalLayoutGroup(), cells);
  return cells.map((cell) => snappedScreenRect(cell, ratio));
}

test("thirds of 100 become 33, 34 and 33", () => {
  expect(snappedRow(100, 3)).toEqual([box(0, 0, 33, 10), box(33, 0, 34, 10), box(67, 0, 33, 10)]);
});

test("neighbours meet on a device pixel at any ratio", () => {
  const ratios = fc.constantFrom(0.5, 1, 1.25, 1.5, 2, 2.625, 3);
  const law = fc.property(fc.nat(999), fc.integer({ min: 2, max: 14 }), ratios, (width, count, ratio) => {
    let edge = 0;
    for (const rect of snappedRow(width, count, ratio)) {
      expect(rect.x).toBeCloseTo(edge, 9);
      edge = rect.x + rect.width;
      expect(edge * ratio).toBeCloseTo(Math.round(edge * ratio), 9);
    }
  });
  fc.assert(law, { seed: 1, numRuns: 300 });
});

test("text rounds outwards, but not for rounding noise", () => {
  const label = childOfPanel({ sizeDelta: v(40.4, 20), components: [new Text()] });
  expect(snappedScreenRect(label)).toEqual(box(179, 90, 42, 20));
  expect(snapRect(box(0, 0, (0.1 + 0.2) * 10, 1), 1, "outward").width).toBe(3);
});

test("a ratio of zero is refused", () => {
  expect(refusalOf(() => snapRect(box(0, 0, 1, 1), 0)).field).toBe("pixelRatio");
});
