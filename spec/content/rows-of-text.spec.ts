import { signal } from "@preact/signals-core";
import fc from "fast-check";
import * as core from "rect-signals";
import { profile } from "rect-signals/profile";
import { anyEdits, applyEdit, layoutDifference } from "rect-signals/testing";
import { describe, expect, test } from "vitest";
import { container, element, near, nodeWith, v } from "../support/examples.js";

const { box, column, fromJSON, label, row, table, Text, toJSON } = core;

const linesOf = (node) =>
  node
    .getComponent(Text)
    .getLines()
    .map((line) => line.text);
const rects = (node) => node.children.value.map((child) => Object.values(child.layoutRect.value));
const ABOUT = "Ein altes Schwert mit einer sehr langen Geschichte, die hier ganz erzählt werden soll. ".repeat(3);
const LONG = "x".repeat(60);

describe("words", () => {
  const containers = {
    "a horizontal group": (children) => container(v(240), new core.HorizontalLayoutGroup(), children),
    "a row": (children) => row({ width: 240 }, children),
    "nested groups": (children) =>
      row(
        { width: 240 },
        children.map((child) => column({ padding: 4 }, row({}, child))),
      ),
    "flows in a row": (children) =>
      row(
        { width: 240 },
        children.map((child) => container(v(0), new core.FlowLayoutGroup(), [child])),
      ),
    "a table in a row": (children) => row({ width: 240 }, table({}, children[0]), children[1]),
    "auto columns": (children) => table({ width: 240, columns: ["auto", "auto"] }, children),
    "fr columns": (children) => table({ width: 240, columns: ["1fr", "9fr"] }, children),
  };

  test.each(Object.entries(containers))("in %s, a short one stays whole and a long one stays inside", (_, contain) => {
    for (const other of [ABOUT, LONG]) {
      const [buy, about] = ["Kaufen", other].map((text) => nodeWith(new Text({ text })));
      contain([buy, about]);
      expect(linesOf(buy)).toEqual(["Kaufen"]);
      expect(about.screenRect.value.x + about.width.value).toBeLessThanOrEqual(240 + 1e-9);
      expect(linesOf(about).join(other === LONG ? "" : " ")).toBe(other.trim());
    }
  });

  test("one of 60 letters breaks in a column of 200", () => {
    const word = label(LONG);
    column({ width: 200 }, word);
    expect([word.width.value, linesOf(word).length]).toEqual([200, 3]);
  });

  test("a measurer that does not give its longest word is asked for it", () => {
    const measurer = { prepare: (text) => Object.assign(core.monospace().prepare(text), { wordWidth: undefined }) };
    const buy = label("Jetzt kaufen", { measurer });
    row({ width: 150 }, buy, label(ABOUT, { measurer }));
    expect(linesOf(buy)).toEqual(["Jetzt", "kaufen"]);
  });

  test("a scene saved without keepWords keeps its numbers", () => {
    const children = ["Kaufen", "a ".repeat(57)].map((text) => ({ components: [{ type: "Text", text }] }));
    const root = fromJSON({
      version: 1,
      root: { sizeDelta: v(320), components: [{ type: "HorizontalLayoutGroup" }], children },
    });
    expect(linesOf(root.children.value[0])).toEqual(["Ka", "uf", "en"]);
  });
});

describe("baselines", () => {
  const sized = (lineHeight, text = "Ag") =>
    label(text, { measurer: core.monospace({ lineHeight, ascent: lineHeight * 0.75 }) });

  test("are aligned across a row, on which a member with no text stands", () => {
    const node = row({ align: "baseline", padding: 2 }, sized(40), sized(20, "a\nb"), box({ width: 10, height: 10 }));
    expect(rects(node).map(([, y]) => y)).toEqual([2, 17, 22]);
    expect(node.height.value).toBe(59);
  });

  test.each([
    ["a padded box", (text) => box({ padding: 7 }, text)],
    ["a centring box of some height", (text) => box({ height: 90, justify: "center" }, text)],
    ["a row with an icon first", (text) => row({ align: "center" }, box({ width: 9, height: 70 }), text)],
    ["a column with an icon first", (text) => column({ spacing: 3 }, box({ width: 9, height: 50 }), text, sized(8))],
    ["another such row", (text) => row({ align: "baseline" }, sized(60), text)],
  ])("reach through %s", (_, wrap) => {
    const [large, small] = [sized(40), sized(20)];
    row({ align: "baseline" }, large, wrap(small));
    expect(small.screenRect.value.y + 15).toBe(large.screenRect.value.y + 30);
  });
});

describe("a linear group", () => {
  const tile = () => element({ preferredWidth: 10, preferredHeight: 10 });

  test.each([
    ["between", [0, 45, 90]],
    ["around", [35 / 3, 45, 235 / 3]],
    ["evenly", [17.5, 45, 72.5]],
  ])("spreads its spare room: %s", (spread, starts) => {
    const direction = signal("row");
    const node = container(v(100), new core.LinearLayoutGroup({ spread, direction }), [tile(), tile(), tile()]);
    expect(rects(node)).toEqual(near(starts.map((x) => [x, 0, 10, 100])));
    direction.value = "column";
    expect(rects(node)).toEqual(near(starts.map((y) => [0, y, 100, 10])));
  });

  test("a box turns by a signal, and what grows follows it", () => {
    const direction = signal("row");
    const node = box({ direction, width: 100, height: 60 }, box({ width: 10, height: 10, grow: 1 }), label("a"));
    expect(rects(node)).toEqual([
      [0, 0, 92, 10],
      [92, 0, 8, 16],
    ]);
    direction.value = "column";
    expect(rects(node)).toEqual([
      [0, 0, 10, 44],
      [0, 44, 8, 16],
    ]);
  });

  test("an edit to a long row of text places only that member", () => {
    const labels = Array.from({ length: 1000 }, () => label("one two"));
    void row({ align: "baseline" }, labels).rect.value;
    expect(profile(() => (labels[999].getComponent(Text).text.value = "three")).placed).toBeLessThanOrEqual(2);
  });

  test("edited rows of text match ones built afresh", () => {
    const edits = anyEdits({ types: ["Text", "LinearLayoutGroup", "FlexElement", "LayoutElement"], maxEdits: 12 });
    const law = fc.property(edits, fc.nat(500), fc.constantFrom("baseline", "center"), (list, width, align) => {
      const button = () => box({ height: 40, padding: 3, justify: "center" }, label("Kaufen"));
      const root = box(
        { direction: "row", width, align, justify: "between" },
        button(),
        label(ABOUT),
        label(LONG),
        button(),
      );
      for (const edit of list) {
        applyEdit(root, edit);
        expect(layoutDifference(root, fromJSON(toJSON(root)))).toBeNull();
      }
    });
    fc.assert(law, { seed: 1, numRuns: 100 });
  });
});

test("Infinity is no maximum, and a shorthand with no size takes the screen's", () => {
  const root = column({ maxWidth: Infinity }, label("Play", { maxWidth: Infinity }), box());
  expect(fromJSON(JSON.parse(JSON.stringify(toJSON(root)))).width.value).toBe(32);
  expect(core.diagnose(root)).toEqual([]);
  core.setScreenSize(root, v(400, 300));
  expect([root.width.value, root.height.value]).toEqual([400, 300]);
});
