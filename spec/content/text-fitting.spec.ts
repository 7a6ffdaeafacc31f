import { Canvas } from "@napi-rs/canvas";
import { effect } from "@preact/signals-core";
import fc from "fast-check";
import { fromJSON, getPreferredSize, monospace, Text, toJSON } from "rect-signals";
import { pretextMeasurer } from "rect-signals/text";
import { describe, expect, test, vi } from "vitest";
import { container, v } from "../support/examples.js";

vi.stubGlobal("OffscreenCanvas", Canvas);

const measurer = monospace({ charWidth: 10, lineHeight: 20 });
const real = pretextMeasurer({ font: "16px sans-serif", lineHeight: 20, letterSpacing: 1 });
const FOX = "the quick brown fox jumps";

function inBox(width, height, options) {
  const text = new Text({ text: FOX, measurer, ...options });
  container(v(width, height), text, []);
  return text;
}
const linesOf = (text) => text.getLines().map((line) => line.text);
const anyWords = fc.array(fc.constantFrom("a", "Play", "Kaufen", "Lautstärke", "設定", "👍🏽", "\n"), { maxLength: 12 });

describe("maxLines and ellipsis", () => {
  test.each([
    [{ maxLines: 2 }, 100, ["the quick", "brown fox"]],
    [{ maxLines: 2, overflow: "ellipsis" }, 100, ["the quick", "brown fox…"]],
    [{ maxLines: 2, overflow: "ellipsis" }, 90, ["the quick", "brown fo…"]],
    [{ maxLines: 3, overflow: "ellipsis" }, 90, ["the quick", "brown fox", "jumps"]],
    [{ wrap: false, overflow: "ellipsis" }, 110, ["the quick…"]],
    [{ wrap: false, overflow: "ellipsis" }, 250, [FOX]],
    [{ wrap: false, overflow: "ellipsis" }, 0, ["…"]],
    [{ wrap: false, overflow: "ellipsis", text: "👨‍👩‍👧👨‍👩‍👧" }, 39, ["👨‍👩‍👧…"]],
    [{ overflow: "ellipsis", text: "" }, 50, []],
  ])("%j at %d", (options, width, lines) => {
    const text = inBox(width, 100, options);
    expect([linesOf(text), getPreferredSize(text.node, "vertical")]).toEqual([lines, 20 * lines.length]);
  });

  test("an ellipsis also ends the last line that the node is high enough for", () => {
    expect([59, 5].map((height) => linesOf(inBox(100, height, { overflow: "ellipsis" })).at(-1))).toEqual([
      "brown fox…",
      "the quick…",
    ]);
  });

  test("cutting a long line measures little more than is shown", () => {
    const prepare = vi.fn((string) => measurer.prepare(string));
    inBox(100, 20, { text: "x".repeat(50_000), wrap: false, overflow: "ellipsis", measurer: { prepare } }).getLines();
    expect(prepare.mock.calls.slice(1).join("").length).toBeLessThan(100);
  });
});

describe("minScale", () => {
  test("a line shrinks just enough, and no further than it may", () => {
    const text = inBox(200, 100, { maxLines: 1, minScale: 0.5, overflow: "ellipsis" });
    const seen = [];
    effect(() => void seen.push([text.getScale(), text.getLineHeight(), text.getLines()]));
    text.node.width.value = 100;
    text.node.width.value = 300;
    expect(seen).toEqual([
      [0.8, 16, [{ text: FOX, width: 200 }]],
      [0.5, 10, [{ text: "the quick brown fox…", width: 100 }]],
      [1, 20, [{ text: FOX, width: 250 }]],
    ]);
  });

  test("a word shrinks before it is split", () => {
    const text = inBox(45, 100, { text: "Kaufen", minScale: 0.5 });
    expect([text.getScale(), linesOf(text), getPreferredSize(text.node, "vertical")]).toEqual([0.75, ["Kaufen"], 15]);
  });

  test.each([measurer, real])("the scale is the largest at which all of it fits: %#", (measurer) => {
    const size = fc.integer({ min: 0, max: 200 });
    const law = fc.property(anyWords, size, size, fc.nat(3), fc.boolean(), (words, width, height, maxLines, wrap) => {
      const string = words.join(" ").replaceAll(/ *\n */g, maxLines ? " " : "\n");
      const scale = inBox(width, height, { text: string, measurer, maxLines, wrap, minScale: 0.25 }).getScale();
      const prepared = measurer.prepare(string);
      const fits = (scale) => {
        const { lineCount } = prepared.measure(wrap ? width / scale + 1e-6 : Infinity);
        const isWhole = (wrap ? prepared.wordWidth : prepared.width) * scale <= width + 1e-6;
        return isWhole && lineCount <= (maxLines || Infinity) && lineCount * 20 * scale <= height + 1e-6;
      };
      expect(scale === 0.25 || fits(scale)).toBe(true);
      expect(scale === 1 || !fits(scale + 0.001)).toBe(true);
    });
    fc.assert(law, { seed: 1, numRuns: 1000 });
  });

  test("text that is given the height it asks for shrinks no further", () => {
    const law = fc.property(anyWords, fc.nat(200), fc.nat(3), (words, width, maxLines) => {
      const text = inBox(width, 1e4, { text: words.join(" "), maxLines, minScale: 0.3, overflow: "ellipsis" });
      const before = [text.getScale(), linesOf(text)];
      text.node.height.value = getPreferredSize(text.node, "vertical");
      expect([text.getScale(), linesOf(text)]).toEqual([expect.closeTo(before[0], 3), before[1]]);
    });
    fc.assert(law, { seed: 1, numRuns: 500 });
  });
});

test.each([measurer, real])("a measurer's wordWidth is the least that splits no word: %#", (measurer) => {
  const prepared = measurer.prepare("Jetzt (Kaufen!) well-known");
  const at = (width) => prepared.lines(width).map((line) => line.text);
  expect(at(prepared.wordWidth + 1e-6)).toContain("(Kaufen!)");
  expect(at(prepared.wordWidth - 0.5)).not.toContain("(Kaufen!)");
});

test("spaces before a newline take no room, except in a scene saved without keepWords", () => {
  const { node } = inBox(0, 0, { text: "ab   \r\nc" });
  const old = { version: 1, root: { components: [{ type: "Text", text: "ab   \r\nc" }] } };
  const widths = [node, fromJSON(toJSON(node)), fromJSON(old)].map((each) => getPreferredSize(each, "horizontal"));
  expect(widths).toEqual([20, 20, 40]);
  expect(toJSON(fromJSON(old))).toStrictEqual(old);
});
