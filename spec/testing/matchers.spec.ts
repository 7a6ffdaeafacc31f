import { LayoutElement, VerticalLayoutGroup } from "rect-signals";
import { formatTree, matchers, noOverlap, onScreen } from "rect-signals/testing";
import { expect, test } from "vitest";
import { at, panels, screenOf, v } from "./nodes.js";

expect.extend(matchers);

test("toHaveRect and toHaveScreenRect compare the numbers given, within a tolerance", () => {
  const right = panels(100 / 3)(v(400)).find("Right");
  expect(right).toHaveRect({ x: -33.333, width: 33.333 });
  expect(right).toHaveScreenRect({ x: 367, y: 0 }, 0.5);
  expect(right).not.toHaveScreenRect({ x: 367 });
  expect(() => expect(right).toHaveRect({ height: 90 })).toThrow(
    'Expected "Screen/Right" to have rect {"height":90}, but it has {"height":100}.',
  );
});

test("toObeyRules lists the findings", () => {
  const root = panels(180)(v(320));
  expect(root).toObeyRules([onScreen()]);
  expect(root).not.toObeyRules();
  expect(() => expect(root).toObeyRules([noOverlap()])).toThrow('"Screen/Left" overlaps "Screen/Right" by 40');
});

test("toRebuildWithin names the count that is over, and the write behind it", () => {
  const rows = Array.from({ length: 50 }, () => new LayoutElement({ minHeight: 20 }));
  const children = rows.map((row) => at("Row", 0, 0, 0, 0, { components: [row] }));
  screenOf(children, v(100), { components: [new VerticalLayoutGroup({ childForceExpandHeight: false })] }).rect.value;
  expect(() => (rows[49].minHeight.value = 30)).toRebuildWithin({ placed: 2 });
  expect(() => expect(() => (rows[0].minHeight.value = 30)).toRebuildWithin({ placed: 2 })).toThrow(
    /placed is 50, over 2.*minHeight of Screen\/Row\[0\]/s,
  );
});

test.each([
  [() => expect(null).not.toHaveRect({ x: 0 }), "must be a RectTransform"],
  [() => expect(screenOf([])).toHaveRect({}), "any of x, y"],
  [() => expect(screenOf([])).toHaveRect({ w: 1 }), 'unknown option "w"'],
  [() => expect(() => {}).toRebuildWithin({ work: undefined }), "work must be"],
  [() => expect(3).toRebuildWithin({ work: 1 }), "a function that makes edits"],
])("misuse %# fails rather than passes", (action, words) => expect(action).toThrow(words));

test("formatTree gives one line for each node", () => {
  const children = [
    at("", 0, 0, 100 / 3, 10, { rotation: 90, localScale: v(2, -1) }),
    at("two\nlines", 0, 0, 8, 8, { active: false }),
  ];
  expect(formatTree(screenOf(children, v(100), { components: [new VerticalLayoutGroup({ enabled: false })] })))
    .toMatchInlineSnapshot(`
    "Screen 100x100 at (0, 0) [VerticalLayoutGroup (disabled)]
      (unnamed) 33.33x10 at (33.33, 45) scale 2x-1 rotation 90
      "two\\nlines" 8x8 at (46, 46) inactive"
  `);
});
