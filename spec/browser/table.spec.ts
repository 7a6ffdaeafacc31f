import fc from "fast-check";
import * as core from "rect-signals";
import { expect, test } from "vitest";
import { anySpans, anyTable } from "../support/tables.js";
import { useBrowser } from "./harness.js";

const open = useBrowser();

/** Chromium rounds each track down to a 64th of a pixel. So it lays out a larger copy, whose words may overhang a little. */
const ZOOM = 64;
const SLACK = 0.005;

/** Boxes that wrap as words do, and that need no font to be the same in both engines. */
class Words extends core.LayoutSource {
  constructor(private cell) {
    super();
  }
  measure(axis, width) {
    const { words, lineHeight, least } = this.cell;
    if (axis === 0) return { [least]: Math.max(...words), preferred: words.reduce((a, b) => a + b) };
    let [lines, used] = [0, Infinity];
    for (const word of words) [lines, used] = used + word > width + SLACK ? [lines + 1, word] : [lines, used + word];
    return { min: 0, preferred: lines * lineHeight };
  }
}

const anyCell = fc.record({
  spans: anySpans,
  least: fc.constantFrom("min", "softMin"),
  words: fc.array(fc.integer({ min: 5, max: 70 }), { minLength: 1, maxLength: 5 }),
  lineHeight: fc.integer({ min: 5, max: 30 }),
});

const anyCase = fc.record({
  table: anyTable,
  cells: fc.array(anyCell, { maxLength: 12, size: "max" }),
  width: fc.option(fc.integer({ min: 100, max: 900 }), { freq: 4 }),
  height: fc.option(fc.integer({ min: 50, max: 600 }), { freq: 2 }),
  direction: fc.constantFrom("ltr", "ltr", "rtl"),
});

function layOut({ table, cells, width, height, direction }) {
  const fit = (size) => (size === null ? "preferredSize" : "unconstrained");
  const root = new core.RectTransform({
    sizeDelta: { x: width ?? 0, y: height ?? 0 },
    components: [
      new core.TableLayoutGroup(table),
      new core.ContentSizeFitter({ horizontalFit: fit(width), verticalFit: fit(height) }),
      new core.LayoutDirection({ enabled: direction === "rtl" }),
    ],
    children: cells.map(
      (cell) => new core.RectTransform({ components: [new Words(cell), new core.TableCell(cell.spans)] }),
    ),
  });
  return [root, ...root.children.value].map((node) => Object.values(node.layoutRect.value));
}

function toHtml({ table: { columns, rows, spacing, padding }, cells, width, height, direction }) {
  const px = (...sizes) => sizes.map((size) => (typeof size === "number" ? `${size * ZOOM}px` : size)).join(" ");
  const template = columns.autoFill ? `repeat(auto-fill, minmax(${px(columns.autoFill)}, 1fr))` : px(...columns);
  const items = cells.map(({ spans, words, lineHeight, least }) => {
    const boxes = words.map((word) => `<i style="flex: none; width: ${px(word)}; height: ${px(lineHeight)}"></i>`);
    const text = `<div style="display: flex; flex-wrap: wrap; width: calc(100% + ${px(SLACK)})">${boxes.join("")}</div>`;
    const area = `grid-area: span ${spans.rowSpan} / span ${spans.columnSpan}`;
    return `<div style="${area}; min-width: ${px(least === "min" ? Math.max(...words) : "auto")}">${text}</div>`;
  });
  // "auto auto auto" means the same as the default, "auto". With that, Chromium sizes a run of added columns as one,
  // and can leave room unshared where the specification shares it.
  const style = `display: grid; justify-content: start; box-sizing: border-box; direction: ${direction};
    width: ${px(width ?? "max-content")}; height: ${px(height ?? "auto")}; gap: ${px(spacing.y, spacing.x)};
    padding-block: ${px(padding.top, padding.bottom)}; padding-inline: ${px(padding.left, padding.right)};
    grid-template: ${px(...rows) || "none"} / ${template || "none"}; grid-auto-columns: auto auto auto`;
  return `<div style="${style}">${items.join("")}</div>`;
}

test("tables are laid out as Chromium's grids are", async () => {
  // Where a table is too narrow for whole words, it splits them and CSS overflows. There, words are made minimums.
  const cases = fc.sample(anyCase, { seed: 1, numRuns: 3000 }).map((given) => {
    const isRoomy = given.width === null ? !given.table.columns.autoFill : given.width >= 820;
    return isRoomy ? given : { ...given, cells: given.cells.map((cell) => ({ ...cell, least: "min" })) };
  });
  const { page } = await open("spec/browser/pages/blank.html");
  const answers = await page.evaluate(
    (pages) =>
      pages.map((html) => {
        document.body.innerHTML = html;
        const grid = document.body.firstElementChild;
        const origin = grid.getBoundingClientRect();
        return [grid, ...grid.children]
          .map((element) => element.getBoundingClientRect())
          .map(({ x, y, width, height }) => [x - origin.x, y - origin.y, width, height]);
      }),
    cases.map(toHtml),
  );
  const differs = (ours, theirs) => ours.flat().some((each, i) => Math.abs(each - theirs.flat()[i] / ZOOM) > 0.01);
  const wrong = cases
    .map((given, i) => ({ given, ours: layOut(given), chromium: answers[i] }))
    .filter(({ ours, chromium }) => differs(ours, chromium))
    .map((each) => JSON.stringify(each))
    .sort((a, b) => a.length - b.length);
  expect(wrong.length, wrong.slice(0, 4).join("\n")).toBe(0);
});
